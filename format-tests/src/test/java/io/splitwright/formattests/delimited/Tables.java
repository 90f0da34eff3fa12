package io.splitwright.formattests.delimited;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;

/** The declarations that several tests share. */
final class Tables {
    private Tables() {}

    @DelimitedInput
    record Trip(
            long id,
            String homeCity,
            @Column(name = "Fare (EUR)") BigDecimal fare,
            Optional<LocalDate> paid) {}

    @DelimitedInput
    record Note(int id, String text) {}

    @DelimitedInput(header = false)
    record Bare(int id, String text) {}

    @DelimitedInput
    record Single(String h) {}

    @DelimitedInput(maxRecordSize = "100", maxQuotedSize = "200")
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Lenient(int id, String text) {}

    @DelimitedInput
    record Placed(@FilePath String path, @Offset long offset, int id) {}
}
