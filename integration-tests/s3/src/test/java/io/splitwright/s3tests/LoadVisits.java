package io.splitwright.s3tests;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Partition;

/** The job of the manual's page on S3. */
@FormatJob
class LoadVisits {
    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Line(String day, int count) {}

    @DelimitedInput
    record Visit(@Partition String day, int count) {}

    @MapStep
    Visit file(Line line) {
        return new Visit(line.day(), line.count());
    }
}
