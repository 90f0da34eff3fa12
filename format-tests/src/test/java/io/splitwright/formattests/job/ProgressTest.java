package io.splitwright.formattests.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.StepContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A task that stays on one record still gives signs of life. */
class ProgressTest {
    private static final int BLOCKS = 64;
    private static final AtomicInteger SIGNS = new AtomicInteger();

    @WholeFileInput
    record Large(@FilePath String path, @Content FileContent content) {}

    private Runs runs;

    @BeforeEach
    void writeInput(@TempDir Path folder) throws IOException {
        runs = new Runs(folder).with("large", "x".repeat(BLOCKS << 16));
    }

    /** How many signs of life the reading gave. */
    private static int stream(Large large) throws IOException {
        int before = SIGNS.get();
        try (InputStream in = large.content().open()) {
            for (int i = 0; i < BLOCKS; i++) {
                assertThat(in.readNBytes(1 << 16)).hasSize(1 << 16);
            }
        }
        return SIGNS.get() - before;
    }

    @Test
    void streamingAFileThatAReaderGaveIsProgress() throws Exception {
        Job job = LocalJobs.newJob(runs.folder());
        ProgressTest_LargeJobs.read(job, LocalJobs.hadoopPath(runs.folder().resolve("in")));
        InputSplit split = new ProgressTest_LargeInputFormat().getSplits(job).get(0);
        TaskAttemptContextImpl task = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID()) {
            @Override
            public void progress() {
                SIGNS.incrementAndGet();
            }
        };

        try (RecordReader<Text, Large> reader = new ProgressTest_LargeRecordReader()) {
            reader.initialize(split, task);
            assertThat(reader.nextKeyValue()).isTrue();
            assertThat(stream(reader.getCurrentValue())).isGreaterThanOrEqualTo(BLOCKS);
        }
    }

    @FormatJob
    static class Slow {
        @MapStep
        Large same(Large large) {
            return large;
        }

        @GroupBy
        String path(Large large) {
            return large.path();
        }

        @ReduceStep
        StepsTest.Nameless stream(String path, List<Large> files, StepContext context) throws IOException {
            int before = SIGNS.get();
            context.progress();
            assertThat(SIGNS).hasValue(before + 1);
            return new StepsTest.Nameless(String.valueOf(ProgressTest.stream(files.get(0))));
        }
    }

    /** Runs the generated reducer on the real task, and counts what it tells that. */
    static final class Watched extends Reducer<Object, Object, Object, Object> {
        @Override
        public void run(Reducer<Object, Object, Object, Object>.Context task) throws IOException, InterruptedException {
            new ProgressTest_SlowReducer().run(new WrappedReducer<Object, Object, Object, Object>().new Context(task) {
                @Override
                public void progress() {
                    SIGNS.incrementAndGet();
                }
            });
        }
    }

    @Test
    void aReduceStepReportsByStreamingAndByCall() throws Exception {
        JobDriver driver = new ProgressTest_SlowDriver();
        driver.setConf(LocalJobs.configuration(runs.folder()));
        Job job = driver.createJob(
                List.of(LocalJobs.hadoopPath(runs.folder().resolve("in"))), LocalJobs.hadoopPath(runs.out()));
        job.setReducerClass(Watched.class);
        job.setNumReduceTasks(1);

        LocalJobs.succeed(job);

        assertThat(Integer.parseInt(Files.readString(runs.out().resolve("large"))))
                .isGreaterThanOrEqualTo(BLOCKS);
    }
}
