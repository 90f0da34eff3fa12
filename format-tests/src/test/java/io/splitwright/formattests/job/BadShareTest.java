package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.StepContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The share of bad records is the job's. */
class BadShareTest {
    private static final String CUT = "-D" + FileInputFormat.SPLIT_MAXSIZE + "=";
    private static final String BAD = "bad\n";
    private static final String GOOD = "777\n";

    @DelimitedInput(header = false)
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Row(int id) {}

    @FormatJob
    static class Copy {
        @MapStep
        Row same(Row row) {
            return row;
        }
    }

    private Runs runs;
    private Path in;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        runs = new Runs(folder);
        in = folder.resolve("in");
    }

    @ParameterizedTest
    @CsvSource({"71, 0, 9999", "71, 0, 40", "70, 1, 100", "1, 0, 9999", "11, 10, 40", "101, 1918, 2000"})
    void tooManyFailTheJobWhereverTheCutsFall(int bad, int good, int splitSize) throws Exception {
        runs.with("a.csv", GOOD.repeat(good) + BAD.repeat(bad));

        assertThat(runs.fail(new BadShareTest_CopyDriver(), CUT + splitSize))
                .contains(bad + " of the job's " + (bad + good) + " records are bad", "a.csv at offset", "maxShare");
        assertThat(runs.out()).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"1, 4, 4", "100, 100, 200", "101, 1919, 404", "101, 1919, 99999", "2000, 40000, 40000"})
    void aRunOfBadRowsPassesWhereverTheCutsFall(int bad, int good, int splitSize) throws Exception {
        runs.with("a.csv", BAD.repeat(bad) + GOOD.repeat(good));

        assertThat(String.join(
                        "",
                        runs.succeed(new BadShareTest_CopyDriver(), CUT + splitSize)
                                .values()))
                .isEqualTo(GOOD.repeat(good));
        assertThat(runs.rejected()).hasSize(bad);
    }

    @Test
    void sixHundredBadFilesFailTheJobThoughNoTaskHasAHundred() throws Exception {
        for (int i = 0; i < 600; i++) {
            runs.with("file" + i, "refuse");
        }

        assertThat(runs.fail(new RejectingStepsTest_CheckDriver(), "-Dsplitwright.split.parallelism=8"))
                .contains("600 of the job's 600 records are bad", "refused");
    }

    @Test
    void aTaskStopsOnceItsJobCannotPass() throws Exception {
        runs.with("a.csv", BAD.repeat(10_000));
        Path kept = runs.folder().resolve("kept");

        assertThat(runs.fail(new BadShareTest_CopyDriver(), "-Dsplitwright.rejected.dir=" + kept))
                .contains("2001 of the job's at most 40000 records");
        assertThat(RejectedRecord.readAll(new Configuration(), hadoopPath(kept)))
                .hasSize(2001);
    }

    @Test
    void aShareOfOneAllowsAll() throws Exception {
        runs.with("a.csv", BAD.repeat(200))
                .succeed(new BadShareTest_CopyDriver(), "-Dsplitwright.rejected.max.share=1");

        assertThat(runs.rejected()).hasSize(200);
    }

    private Job stockJob(boolean multipleInputs) throws IOException {
        Job job = LocalJobs.newJob(runs.folder());
        if (multipleInputs) {
            MultipleInputs.addInputPath(job, hadoopPath(in), BadShareTest_RowInputFormat.class);
        } else {
            BadShareTest_RowJobs.read(job, hadoopPath(in));
        }
        job.setNumReduceTasks(0);
        FileInputFormat.setMaxInputSplitSize(job, 100);
        FileOutputFormat.setOutputPath(job, hadoopPath(runs.out()));
        return job;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHandWrittenJobWithAStockCommitterFailsToo(boolean multipleInputs) throws Exception {
        runs.with("a.csv", GOOD + BAD.repeat(70));
        Job job = stockJob(multipleInputs);

        try (LocalFailures failures = LocalFailures.watch(job.getConfiguration())) {
            assertThat(job.waitForCompletion(false)).isFalse();
            assertThat(failures.first().orElseThrow()).hasMessageContaining("70 of the job's 71");
        }
    }

    @Test
    void aStockCommitterLeavesNothingOfAJobThatFails() throws Exception {
        runs.with("a.csv", GOOD + BAD.repeat(70));

        assertThat(stockJob(false).waitForCompletion(false)).isFalse();

        assertThat(runs.out()).isEmptyDirectory();
    }

    @Test
    void recoveryIsOffUnderMultipleInputs() throws Exception {
        runs.with("a.csv", GOOD + BAD);
        Job job = stockJob(true);

        LocalJobs.succeed(job);

        assertThat(job.getConfiguration().get(MRJobConfig.MR_AM_JOB_RECOVERY_ENABLE))
                .isEqualTo("false");
        assertThat(runs.rejected()).hasSize(1);
    }

    @Test
    void withoutACommitterTheLastSplitFailsAndSoDoesItsRetry() throws Exception {
        runs.with("a.csv", BAD.repeat(71));
        Configuration conf = LocalJobs.configuration(runs.folder());
        conf.set("splitwright.rejected.dir", runs.folder().resolve("kept").toString());
        conf.setInt(FileInputFormat.SPLIT_MAXSIZE, 100);
        JobContext job = Tasks.reading(conf, in);
        BadShareTest_RowInputFormat format = new BadShareTest_RowInputFormat();
        List<InputSplit> splits = format.getSplits(job);
        assertThat(splits).hasSize(3);

        for (int split : new int[] {2, 2, 0}) {
            assertThat(Tasks.read(format, splits.get(split), Tasks.attempt(job.getConfiguration(), split, 0)))
                    .isEmpty();
        }
        for (int retry = 0; retry < 2; retry++) {
            assertThatThrownBy(() -> Tasks.read(format, splits.get(1), Tasks.attempt(job.getConfiguration(), 1, 0)))
                    .hasMessageContaining("71 of the job's 71");
        }
    }

    @FormatJob
    static class Picky {
        @MapStep
        Row same(Row row) {
            return row;
        }

        @GroupBy
        int id(Row row) {
            return row.id();
        }

        @ReduceStep
        List<Row> onlyPositive(int id, List<Row> rows, StepContext context) {
            if (id > 0) {
                return rows;
            }
            rows.forEach(row -> context.reject(row, "not positive"));
            return List.of();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void reducersAreJudgedTogether(int reducers) throws Exception {
        String option = "-Dmapreduce.job.reduces=" + reducers;
        runs.with("a.csv", "0\n".repeat(150) + GOOD.repeat(3000)).succeed(new BadShareTest_PickyDriver(), option);
        assertThat(runs.rejected()).hasSize(150);

        assertThat(new Runs(runs.folder().resolve("worse"))
                        .with("a.csv", "0\n-1\n-2\n-3\n".repeat(10) + GOOD)
                        .fail(new BadShareTest_PickyDriver(), option))
                .contains("40 of the job's 41", "not positive");
    }
}
