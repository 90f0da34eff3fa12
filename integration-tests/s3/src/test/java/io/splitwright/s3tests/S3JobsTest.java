package io.splitwright.s3tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.s3tests.Layouts.Note;
import io.splitwright.s3tests.LoadVisits.Visit;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs from S3 to S3, under each of S3A's committers. */
class S3JobsTest {
    private static final String MAGIC = "magic";

    /** A task's input. */
    @WholeFileInput
    @SplitPolicy(pack = false)
    record Names(@FilePath String path, @Content String text) {}

    /** Writes a file for each word. The word {@code !} fails the task, after it has written the earlier ones. */
    @FormatJob
    static class Scatter {
        @MapStep
        Stream<Note> files(Names names) {
            return Stream.of(names.text().split(" ", -1))
                    .filter(word -> !word.isEmpty())
                    .map(word -> {
                        if (word.equals("!")) {
                            throw new IllegalStateException("this task is meant to fail");
                        }
                        return new Note(word, word + " from " + names.path());
                    });
        }
    }

    private final Path out = S3.newFolder();

    private Job job(JobDriver driver, String committer, boolean adds, Path in) throws IOException {
        Configuration conf = S3.configuration();
        conf.set("fs.s3a.committer.name", committer);
        driver.setConf(conf);
        return adds ? driver.createAddingJob(List.of(in), out) : driver.createJob(List.of(in), out);
    }

    private Job scatter(String committer, boolean adds, String... tasks) throws IOException {
        Path in = S3.newFolder();
        for (int i = 0; i < tasks.length; i++) {
            S3.put(in, "task" + i, tasks[i].getBytes(UTF_8));
        }
        Job job = job(new S3JobsTest_ScatterDriver(), committer, adds, in);
        job.getConfiguration().setBoolean("fs.s3a.committer.staging.unique-filenames", false);
        return job;
    }

    /** Runs the job, and gives why it failed. */
    private static Optional<Throwable> run(Job job) throws Exception {
        try (LocalFailures failures = LocalFailures.watch(job.getConfiguration())) {
            return job.waitForCompletion(false)
                    ? Optional.empty()
                    : Optional.of(failures.first().orElseThrow());
        }
    }

    private void assertHoldsOnly(String... keys) {
        assertThat(S3.keys(out)).containsExactlyInAnyOrder(keys);
        assertThat(S3.pendingUploads(out)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {MAGIC, "file", "directory"})
    void wholeFilesArriveUnderTheirNames(String committer) throws Exception {
        assertThat(run(scatter(committer, false, "a.txt d/b+%20.txt", "d/e/東京.txt")))
                .isEmpty();

        assertHoldsOnly("a.txt", "d/b+%20.txt", "d/e/東京.txt", "_SUCCESS");
        assertThat(S3.text(out, "d/e/東京.txt")).isEqualTo("d/e/東京.txt from task1");
        assertThatThrownBy(scatter(committer, false, "x")::submit).hasMessageContaining("already exists");
    }

    @Test
    void theMagicCommitterCopiesNoFileAndTakesFewRequestsForEach() throws Exception {
        List<String> names = IntStream.range(0, 40)
                .mapToObj(i -> "d" + i % 4 + "/_f" + i + ".jpg")
                .toList();
        Job job = scatter(MAGIC, false, String.join(" ", names));

        Requests requests = Requests.during(() -> assertThat(run(job)).isEmpty());

        assertThat(S3.keys(out)).containsAll(names).hasSize(names.size() + 1);
        // Without retries. The seven are the committer's own, and one more sees that hidden names arrive.
        List<Requests.Request> distinct = requests.all().stream().distinct().toList();
        assertThat(distinct)
                .filteredOn(request -> request.path().contains(".jpg"))
                .noneMatch(request -> request.operation().equals("CopyObject"))
                .hasSizeLessThanOrEqualTo(7 * names.size() + 1);
        assertThat(requests.all()).as(requests.toString()).hasSizeLessThan(7 * names.size() + 300);
    }

    @Test
    void manySmallFilesFitTheHeapWhereUploadsAreBufferedInIt() throws Exception {
        Job job = scatter(
                MAGIC,
                false,
                String.join(" ", IntStream.range(0, 20).mapToObj(i -> "f" + i).toList()));
        job.getConfiguration().set("fs.s3a.fast.upload.buffer", "array");
        FileOutputFormat.setOutputPath(job, new Path("s3a://" + S3.newBucket() + "/out"));

        assertThat(run(job)).isEmpty();
        assertThat(S3.keys(FileOutputFormat.getOutputPath(job))).hasSize(21);
    }

    @ParameterizedTest
    @ValueSource(strings = {MAGIC, "file"})
    void aTaskMayWriteNothing(String committer) throws Exception {
        assertThat(run(scatter(committer, false, "a", ""))).isEmpty();

        assertHoldsOnly("a", "_SUCCESS");
    }

    @ParameterizedTest
    @ValueSource(strings = {MAGIC, "file", "directory"})
    void aFailedJobLeavesNoObjectAndNoUpload(String committer) throws Exception {
        assertThat(run(scatter(committer, false, "a.txt first/task.txt", "b.txt !")))
                .get()
                .satisfies(failure -> assertThat(failure).hasStackTraceContaining("meant to fail"));

        assertHoldsOnly();
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.png", "x.png/below"})
    void aClashFailsTheJobByName(String other) throws Exception {
        assertThat(run(scatter(MAGIC, false, "a x.png", other + " b")).orElseThrow())
                .hasMessageContaining("\"x.png\"");

        assertHoldsOnly();
    }

    @Test
    void aJobThatAddsReplacesNothingAndTakesAwayOnlyItsOwn() throws Exception {
        S3.put(out, "d/old", "old".getBytes(UTF_8));

        assertThat(run(scatter(MAGIC, true, "a d/new", "d/old")).orElseThrow())
                .hasMessageContaining("already holds \"d/old\"");
        assertThat(run(scatter(MAGIC, true, "a d/new !"))).isPresent();
        assertHoldsOnly("d/old");

        assertThat(run(scatter(MAGIC, true, "a d/new"))).isEmpty();
        assertHoldsOnly("a", "d/new", "d/old", "_SUCCESS");
        assertThat(S3.text(out, "d/old")).isEqualTo("old");
    }

    @ParameterizedTest
    @ValueSource(strings = {MAGIC, "file", "partitioned"})
    void partitionsAndRejectedRecordsAreWrittenAndAddedTo(String committer) throws Exception {
        for (int run = 1; run <= 2; run++) {
            Path in = S3.newFolder();
            S3.put(
                    in,
                    "a.csv",
                    "day,count\nmon,%1$d\nmon,bad\nd:%1$d,%1$d\n".formatted(run).getBytes(UTF_8));
            Job job = job(new LoadVisitsDriver(), committer, run > 1, in);
            job.getConfiguration().setDouble("splitwright.rejected.max.share", 0.5);
            // On its own, the partitioned committer would now delete the older files of each partition.
            job.getConfiguration().set("fs.s3a.committer.staging.conflict-mode", run > 1 ? "replace" : "append");
            assertThat(run(job)).isEmpty();
        }

        assertThat(Splits.plan(new LoadVisits_VisitInputFormat(), out, 1 << 20).readAll())
                .containsExactlyInAnyOrder(
                        new Visit("mon", 1), new Visit("mon", 2), new Visit("d:1", 1), new Visit("d:2", 2));
        assertThat(RejectedRecord.readAll(S3.configuration(), new Path(out, RejectedRecord.DIRECTORY)))
                .hasSize(2);
        assertThat(S3.keys(out))
                .filteredOn(key -> key.matches("_(?!rejected/).*"))
                .containsExactly("_SUCCESS");
        assertThat(S3.pendingUploads(out)).isEmpty();
    }
}
