package io.splitwright.formattests.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FileTrailer;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.PatternInput;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.StepContext;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Records that hold a trailer, and records of a pattern, go through small splits and the shuffle. */
class TrailerJobTest {
    @FixedWidthInput
    record Totals(
            @Width(4) String mark,
            @Width(value = 3, pad = '0') long count) {}

    @PatternInput(value = "(?<name>\\w+)=(?<size>\\d+)", template = "${name}=${size}", fileTrailerLines = 1)
    record Item(
            String name,
            int size,
            @FileTrailer(count = "count") Totals totals) {}

    @DelimitedInput(fileTrailerLines = 1)
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Row(int size) {}

    @FormatJob
    static class Largest {
        @MapStep
        Item map(Item item) {
            return item;
        }

        @GroupBy
        String key(Item item) {
            return item.name();
        }

        @ReduceStep
        Item reduce(String name, List<Item> items) {
            return Collections.max(items, Comparator.comparing(Item::size));
        }
    }

    @TempDir
    Path folder;

    @Test
    void theOutputEndsInItsOwnCount() throws Exception {
        assertThat(new Runs(folder)
                        .with("a", "x=1\ny=2\nx=3\nEND 003\n", "b", "y=1\nEND 001\n")
                        .succeed(
                                new TrailerJobTest_LargestDriver(),
                                "-Dsplitwright.split.max.size=5",
                                "-Dmapreduce.job.reduces=1"))
                .containsExactly(Map.entry("part-r-00000.log", "x=3\ny=2\nEND 002\n"));
    }

    @FormatJob
    static class Sift {
        @MapStep
        Row map(Row row) {
            return row;
        }

        @GroupBy
        Integer key(Row row) {
            return row.size();
        }

        @ReduceStep
        Row reduce(Integer size, List<Row> rows, StepContext context) {
            if (size == 2) {
                context.reject(rows.get(0), "even");
            }
            return rows.get(0);
        }
    }

    @Test
    void theSummaryCountsTrailersAndARejectedRecordHasNone() throws Exception {
        Runs runs = new Runs(folder).with("a", "size\n1\n2\ntotal\n");
        assertThat(runs.run(new TrailerJobTest_SiftDriver()).errors()).contains("passed over 1 file trailer");
        assertThat(runs.rejected())
                .singleElement()
                .satisfies(kept -> assertThat(kept.bytes()).asString(UTF_8).isEqualTo("2\n"));
    }
}
