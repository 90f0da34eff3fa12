package io.splitwright.formattests.output;

import static io.splitwright.formattests.output.Outputs.blobs;
import static io.splitwright.formattests.output.Outputs.contents;
import static io.splitwright.formattests.output.Outputs.entries;
import static io.splitwright.formattests.output.Outputs.failureOf;
import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Partition;
import io.splitwright.formattests.output.FaultyStore.Operation;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.RejectedRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs that add files to an output. {@link StoppedAddingTest} has those that die. */
class AddingTest {
    static final String ADD = "splitwright.output.add";

    @DelimitedInput
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Visit(@Partition String day, int count) {}

    @TempDir
    Path scratch;

    private Path out;

    @BeforeEach
    void fillOutput() throws IOException {
        out = Outputs.input(scratch.resolve("out"), "old", "1", "d/old", "1");
    }

    /** A job that has been submitted and set up. */
    static SteppedJob<Blob> adding(Configuration conf, org.apache.hadoop.fs.Path output) throws Exception {
        conf.setBoolean(ADD, true);
        conf.set(FileOutputFormat.OUTDIR, output.toString());
        Job job = Job.getInstance(conf);
        new BlobOutputFormat<>().checkOutputSpecs(job);
        return new SteppedJob<>(BlobOutputFormat::new, job.getConfiguration(), output);
    }

    private SteppedJob<Blob> adding(Committer committer) throws Exception {
        return adding(committer.configuration(scratch), hadoopPath(out));
    }

    private SteppedJob<Blob> addingRemotely() throws Exception {
        Configuration conf = LocalJobs.configuration(scratch);
        conf.setInt("splitwright.write.threads", 1);
        return adding(conf, FaultyStore.mount(conf, out));
    }

    private void assertUntouched() throws IOException {
        assertThat(entries(out)).containsExactlyInAnyOrder("old", "d");
        assertThat(entries(out.resolve("d"))).containsExactly("old");
        assertThat(contents(out)).isEqualTo(Map.of("old", "1", "d/old", "1"));
    }

    private List<String> readOnHadoop() throws Exception {
        return Tasks.read(new BlobInputFormat(), new Configuration(), out).stream()
                .map(Blob::path)
                .toList();
    }

    private List<String> readPlainly() throws IOException {
        try (Stream<Blob> blobs = BlobFiles.read(out)) {
            return blobs.map(Blob::path).toList();
        }
    }

    @ParameterizedTest
    @EnumSource
    void wholeFilesJoinTheOlderOnesUnderTheirOwnNames(Committer committer) throws Exception {
        SteppedJob<Blob> job = adding(committer);
        job.run(0, blobs("new", "d/new"));
        job.run(1, blobs("e/f/new", "part-m-00000"));
        assertThat(readOnHadoop()).containsExactlyInAnyOrder("d/old", "old");
        assertThat(readPlainly()).containsExactly("d/old", "old");
        job.commit();
        job.abort();

        assertThat(LocalJobs.filesBelow(out))
                .containsExactly("d/new", "d/old", "e/f/new", "new", "old", "part-m-00000");
        assertThat(entries(out)).filteredOn(name -> name.startsWith("_")).isSubsetOf("_SUCCESS");
    }

    @Test
    void partitionsAndRejectedRecordsMerge() throws Exception {
        Path visits = scratch.resolve("visits");
        for (int run = 1; run <= 3; run++) {
            Path in = Outputs.input(
                    scratch.resolve("in" + run),
                    "day=mon/a.csv",
                    "count\n" + run + "\nbad\n",
                    "day=d" + run + "/a.csv",
                    "count\n" + run + "\n");
            Job job = LocalJobs.newJob(scratch);
            job.getConfiguration().setBoolean(ADD, true);
            AddingTest_VisitJobs.read(job, hadoopPath(in));
            AddingTest_VisitJobs.write(job, hadoopPath(visits));
            job.setNumReduceTasks(0);
            LocalJobs.succeed(job);
        }

        try (Stream<Visit> read = AddingTest_VisitFiles.read(visits)) {
            assertThat(read.map(visit -> visit.day() + visit.count()))
                    .containsExactlyInAnyOrder("mon1", "mon2", "mon3", "d11", "d22", "d33");
        }
        assertThat(entries(visits.resolve("day=mon")))
                .hasSize(3)
                .allMatch(name -> name.matches("part-m-0000\\d-\\d{8}T\\d{6}Z-\\p{XDigit}{12}.*\\.csv"));
        Path rejected = visits.resolve(RejectedRecord.DIRECTORY);
        assertThat(RejectedRecord.readAll(new Configuration(), hadoopPath(rejected)))
                .hasSize(3);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(rejected)))
                .isEqualTo("rwx------");
        assertThat(entries(visits))
                .containsExactlyInAnyOrder("day=mon", "day=d1", "day=d2", "day=d3", "_rejected", "_SUCCESS");
    }

    @Test
    void theFilesOfStockWritersArriveUnderNewNamesToo() throws Exception {
        for (String name : List.of("x", "y")) {
            Job job = LocalJobs.newJob(scratch);
            job.getConfiguration().setBoolean(ADD, true);
            HadoopCompanyTest_SourceJobs.read(job, hadoopPath(Outputs.input(scratch.resolve("in"), "1", name)));
            BlobJobs.write(job, hadoopPath(out));
            job.setMapperClass(HadoopCompanyTest.ToNamedOutputs.class);
            job.setNumReduceTasks(0);
            LazyOutputFormat.setOutputFormatClass(job, BlobOutputFormat.class);
            MultipleOutputs.addNamedOutput(job, "small", BlobOutputFormat.class, Text.class, Blob.class);
            MultipleOutputs.addNamedOutput(job, "large", BlobOutputFormat.class, Text.class, Blob.class);
            MultipleOutputs.addNamedOutput(job, "log", TextOutputFormat.class, Text.class, NullWritable.class);
            LocalJobs.succeed(job);
        }

        assertThat(LocalJobs.filesBelow(out))
                .contains("small/x", "small/y", "sizes/large/x", "sizes/large/y")
                .filteredOn(name -> name.startsWith("log-m-00000-"))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"old", "d/old", "d", "old/below"})
    void aNameThatExistsIsAClashAndNothingIsAdded(String name) throws Exception {
        SteppedJob<Blob> job = adding(Committer.DEFAULT);
        job.run(0, blobs("a", "e/new", name));

        assertThatThrownBy(job::commit)
                .hasMessageContaining("already holds \"" + name.replace("/below", "") + "\". A job that adds");
        assertUntouched();
        job.abort();
        assertUntouched();
    }

    @ParameterizedTest
    @EnumSource
    void aFailedJobTakesAwayOnlyItsOwn(Committer committer) throws Exception {
        Job job = Job.getInstance(committer.configuration(scratch));
        job.getConfiguration().setBoolean(ADD, true);
        HadoopCompanyTest_SourceJobs.read(
                job, hadoopPath(Outputs.input(scratch.resolve("in"), "1", "old d/new", "2", "b !")));
        BlobJobs.write(job, hadoopPath(out));
        job.setMapperClass(HadoopCompanyTest.FileForEachWord.class);
        job.setNumReduceTasks(0);

        assertThat(job.waitForCompletion(false)).isFalse();
        assertUntouched();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/out/a", "/out/d/new", "/out/e/f/new", "/out/_SUCCESS"})
    void aCommitThatFailsMidwayTakesAwayOnlyItsOwn(String failing) throws Exception {
        SteppedJob<Blob> job = addingRemotely();
        job.run(0, blobs("a", "d/new", "e/f/new"));
        FaultyStore.fail(Operation.RENAME, failing);

        assertThatThrownBy(job::commit).hasStackTraceContaining("No space left");
        assertUntouched();
    }

    @Test
    void aFileThatAppearsDuringTheCommitIsNeitherReplacedNorTakenAway() throws Exception {
        SteppedJob<Blob> job = addingRemotely();
        job.run(0, blobs("a", "e/new"));
        FaultyStore.hook((operation, path) -> {
            if (operation == Operation.RENAME && path.endsWith("/out/a")) {
                Outputs.input(out, "e/new", "theirs");
            }
        });

        assertThatThrownBy(job::commit).hasMessageContaining("already holds \"e/new\"");
        assertThat(contents(out)).isEqualTo(Map.of("old", "1", "d/old", "1", "e/new", "theirs"));
    }

    @Test
    void readersAreRefusedOnlyWhileTheFilesMoveIn() throws Exception {
        SteppedJob<Blob> job = addingRemotely();
        job.run(0, blobs("a", "d/new"));
        List<String> tried = new ArrayList<>();
        FaultyStore.hook((operation, path) -> {
            if (operation == Operation.RENAME && path.endsWith("/out/d/new")) {
                assertThatThrownBy(this::readOnHadoop).hasMessageContaining("a job that adds to it");
                assertThatThrownBy(this::readPlainly).hasMessageContaining("a job that adds to it");
                assertThatThrownBy(() -> Tasks.read(new BlobInputFormat(), new Configuration(), out.resolve("d")))
                        .hasMessageContaining("a job that adds to it");
                tried.add(path);
            }
        });
        job.commit();

        assertThat(tried).hasSize(1);
        assertThat(readOnHadoop()).hasSize(4).containsExactlyInAnyOrderElementsOf(readPlainly());
    }

    @ParameterizedTest
    @EnumSource
    void jobsThatAddAtOnceDoNotHarmOneAnother(Committer committer) throws Exception {
        SteppedJob<Blob> slow = adding(committer);
        SteppedJob<Blob> failing = adding(committer);
        slow.run(0, blobs("d/slow"));
        failing.run(1, blobs("d/failing"));
        SteppedJob<Blob> quick = adding(committer);
        quick.run(2, blobs("d/quick"));
        quick.commit();
        failing.abort();
        slow.commit();

        assertThat(LocalJobs.filesBelow(out)).containsExactly("d/old", "d/quick", "d/slow", "old");
    }

    @Test
    void ofJobsThatCommitOneNameTogetherExactlyOneAddsItsFiles() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            for (int round = 0; round < 15; round++) {
                out = scratch.resolve("race" + round);
                CyclicBarrier together = new CyclicBarrier(3);
                List<Callable<List<String>>> jobs = new ArrayList<>();
                for (List<Blob> files : List.of(blobs("d/a", "x"), blobs("d/b", "x"), blobs("d/c"))) {
                    jobs.add(() -> {
                        SteppedJob<Blob> job = adding(Committer.DEFAULT);
                        job.run(0, files);
                        together.await();
                        try {
                            job.commit();
                            return files.stream().map(Blob::path).toList();
                        } catch (FileAlreadyExistsException e) {
                            job.abort();
                            return List.of();
                        }
                    });
                }
                List<String> added = new ArrayList<>();
                for (Future<List<String>> job : threads.invokeAll(jobs)) {
                    added.addAll(job.get());
                }
                assertThat(LocalJobs.filesBelow(out)).hasSize(3).containsExactlyInAnyOrderElementsOf(added);
                assertThat(entries(out)).containsExactlyInAnyOrder("d", "x", "_SUCCESS");
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void aRestartedMasterStartsAfresh() throws Exception {
        SteppedJob<Blob> old = adding(Committer.DEFAULT);
        old.run(0, blobs("a", "lost"));
        Configuration conf = new Configuration(old.context().getConfiguration());
        conf.setInt(MRJobConfig.APPLICATION_ATTEMPT_ID, 2);
        SteppedJob<Blob> restarted = new SteppedJob<>(BlobOutputFormat::new, conf, out);
        old.abort();
        restarted.start(0, 1000).write(blobs("a")).commit();
        restarted.commit();

        assertThat(LocalJobs.filesBelow(out)).containsExactly("a", "d/old", "old");
    }

    @Test
    void anOutputThatALivingJobHasClaimedIsRefused() throws Exception {
        out = scratch.resolve("claimed");
        SteppedJob<Blob> owner = new SteppedJob<>(BlobOutputFormat::new, LocalJobs.configuration(scratch), out);
        owner.run(0, blobs("a"));

        assertThatThrownBy(() -> adding(Committer.DEFAULT)).hasMessageContaining("another job has claimed it");
        owner.commit();
        assertThat(entries(out)).containsExactlyInAnyOrder("a", "_SUCCESS");
    }

    @Test
    void theCopyOfAnAddingJobsConfigurationCanMakeAnOrdinaryJob() throws Exception {
        SteppedJob<Blob> first = adding(Committer.DEFAULT);
        first.commit();
        Job job = Job.getInstance(first.context().getConfiguration());
        job.getConfiguration().setBoolean(ADD, false);
        HadoopCompanyTest_SourceJobs.read(job, hadoopPath(Outputs.input(scratch.resolve("in"), "1", "x x")));
        job.setNumReduceTasks(0);
        job.setMapperClass(HadoopCompanyTest.FileForEachWord.class);
        BlobJobs.write(job, hadoopPath(out));
        assertThatThrownBy(Job.getInstance(job.getConfiguration())::submit).hasMessageContaining(ADD + "=true");

        BlobJobs.write(job, hadoopPath(scratch.resolve("other")));
        assertThat(failureOf(job)).hasMessageContaining("Two records have the path \"x\"");
    }

    @Test
    void whatCannotAddIsRefused() throws Exception {
        assertThatThrownBy(() -> adding(LocalJobs.configuration(scratch), hadoopPath(out.resolve("old"))))
                .hasMessageContaining("it is a file");

        Configuration unchecked = LocalJobs.configuration(scratch);
        unchecked.setBoolean(ADD, true);
        assertThatThrownBy(() -> new SteppedJob<>(BlobOutputFormat::new, unchecked, out))
                .hasMessageContaining("needs an engine that has the output format check");
        assertUntouched();
    }
}
