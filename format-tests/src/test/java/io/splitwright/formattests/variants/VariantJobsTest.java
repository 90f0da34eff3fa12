package io.splitwright.formattests.variants;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.support.LocalJobs;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantJobsTest {
    @TempDir
    Path folder;

    @DelimitedInput
    record Total(String type, int count, BigDecimal sum) {}

    @FormatJob
    static final class Totals {
        @MapStep
        Ledger map(Ledger record) {
            return record;
        }

        @GroupBy
        String type(Ledger record) {
            return record instanceof Ledger.Entry entry
                    ? "batch " + entry.batch().id()
                    : "other";
        }

        @ReduceStep
        Total add(String type, List<Ledger> group) {
            return total(type, group);
        }
    }

    private static Total total(String type, List<Ledger> group) {
        return new Total(
                type,
                group.size(),
                group.stream()
                        .map(each -> each instanceof Ledger.Entry entry ? entry.amount() : BigDecimal.ZERO)
                        .reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    @Test
    void aJobReadsThemInSplitsAndShufflesThemWithTheirParents() throws Exception {
        List<Ledger> records = Ledgers.seeded(300, 40);
        LedgerFiles.write(folder.resolve("in"), records);
        String[] arguments = {
            "-Dsplitwright.split.max.size=500",
            folder.resolve("in").toString(),
            folder.resolve("out").toString()
        };
        assertThat(ToolRunner.run(LocalJobs.configuration(folder), new VariantJobsTest_TotalsDriver(), arguments))
                .isZero();
        try (Stream<Total> totals = VariantJobsTest_TotalFiles.read(folder.resolve("out"))) {
            assertThat(totals)
                    .containsExactlyInAnyOrderElementsOf(
                            records.stream().collect(Collectors.groupingBy(new Totals()::type)).entrySet().stream()
                                    .map(group -> total(group.getKey(), group.getValue()))
                                    .toList());
        }
    }

    @FixedWidthInput
    sealed interface Mark {
        @When("a")
        record A(@Gap(1) @Width(1) int id) implements Mark {}

        @When("b")
        record B(@Gap(1) @Width(1) int id) implements Mark {}
    }

    static final class ToKeys extends Mapper<LongWritable, Mark, Mark, Mark> {
        @Override
        protected void map(LongWritable offset, Mark mark, Mapper<LongWritable, Mark, Mark, Mark>.Context context)
                throws IOException, InterruptedException {
            context.write(mark, mark);
        }
    }

    static final class First extends Reducer<Mark, Mark, Mark, Mark> {
        @Override
        protected void reduce(Mark key, Iterable<Mark> marks, Reducer<Mark, Mark, Mark, Mark>.Context context)
                throws IOException, InterruptedException {
            context.write(key, marks.iterator().next());
        }
    }

    @Test
    void aHandWiredJobHasThemAsKeysAndValues() throws Exception {
        Job job = LocalJobs.newJob(folder);
        VariantJobsTest_MarkJobs.read(job, hadoopPath(Files.writeString(folder.resolve("in"), "a1\nb1\na1\nb2\nb1\n")));
        VariantJobsTest_MarkJobs.shuffleKeys(job);
        VariantJobsTest_MarkJobs.shuffleValues(job);
        VariantJobsTest_MarkJobs.write(job, hadoopPath(folder.resolve("out")));
        job.setMapperClass(ToKeys.class);
        job.setReducerClass(First.class);
        job.setNumReduceTasks(2);
        LocalJobs.succeed(job);
        try (Stream<Mark> marks = VariantJobsTest_MarkFiles.read(folder.resolve("out"))) {
            assertThat(marks).containsExactlyInAnyOrder(new Mark.A(1), new Mark.B(1), new Mark.B(2));
        }
    }
}
