package io.splitwright.formattests.output;

import static io.splitwright.formattests.output.Outputs.blobs;
import static io.splitwright.formattests.output.Outputs.contents;
import static io.splitwright.formattests.output.Outputs.contentsOf;
import static io.splitwright.formattests.output.Outputs.entries;
import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.output.FaultyStore.Operation;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds under each committer. */
class CommitTest {
    @TempDir
    Path scratch;

    private Path out;

    @BeforeEach
    void chooseOutput() {
        out = scratch.resolve("out");
    }

    private SteppedJob<Blob> job(Committer committer) throws Exception {
        return new SteppedJob<>(BlobOutputFormat::new, committer.configuration(scratch), out);
    }

    @ParameterizedTest
    @EnumSource
    void filesOfAllTasksArriveWithNothingElse(Committer committer) throws Exception {
        SteppedJob<Blob> job = job(committer);
        job.run(0, blobs("a/x", "b/x", "50%20 [1],#"));
        job.run(1, blobs("a/y", "z"));
        job.run(2, blobs());
        job.commit();

        assertThat(contents(out)).isEqualTo(contentsOf(blobs("a/x", "b/x", "50%20 [1],#", "a/y", "z")));
        assertThat(entries(out)).doesNotContain("_temporary", "_splitwright");
    }

    @ParameterizedTest
    @EnumSource
    void twoTasksWithOnePathFailTheJob(Committer committer) throws Exception {
        SteppedJob<Blob> job = job(committer);
        job.run(0, blobs("a", "d/x.png"));
        job.run(1, blobs("b"));
        job.run(2, blobs("d/x.png", "c"));

        assertThatThrownBy(job::commit).hasMessageContainingAll("\"d/x.png\"", "m_000000", "m_000002");
        job.abort();
        assertThat(out).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource
    void aFileAgainstADirectoryFailsTheJob(Committer committer) throws Exception {
        for (int first = 0; first < 2; first++) {
            out = scratch.resolve("out" + first);
            SteppedJob<Blob> job =
                    new SteppedJob<>(BlobOutputFormat::new, committer.configuration(scratch.resolve("s" + first)), out);
            job.run(first, blobs("x"));
            job.run(1 - first, blobs("x/y"));

            assertThatThrownBy(job::commit).hasMessageContainingAll("\"x\"", "\"x/y\"");
            job.abort();
            assertThat(out).isEmptyDirectory();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFailedJobLeavesNothing(Committer committer) throws Exception {
        SteppedJob<Blob> job = job(committer);
        job.run(0, blobs("a/x", "b"));
        job.start(1, 0).write(blobs("c")).close();
        job.abort();

        assertThat(out).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource(names = {"SUBCLASS", "DEFAULT"})
    void nothingIsVisibleBeforeTheJobCommits(Committer committer) throws Exception {
        // Under the same settings, Hadoop's own formats run algorithm 2, and publish at once.
        Path stock = scratch.resolve("stock");
        new SteppedJob<Blob>(TextOutputFormat::new, committer.configuration(scratch), stock).run(0, blobs("a"));
        assertThat(entries(stock)).contains("part-m-00000");

        job(committer).run(0, blobs("a/x", "b"));

        assertThat(entries(out)).containsExactlyInAnyOrder("_temporary", "_splitwright");
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheAttemptThatCommitsCounts(Committer committer) throws Exception {
        SteppedJob<Blob> job = job(committer);
        job.start(0, 0).write(List.of(Blob.of("a", "died without a word"), Blob.at("died")));
        job.start(0, 1).write(blobs("a", "b", "aborted")).close().abort();
        SteppedJob<Blob>.Attempt winner = job.start(0, 2).write(blobs("a"));
        SteppedJob<Blob>.Attempt twin = job.start(0, 3).write(List.of(Blob.of("a", "twin"), Blob.at("b")));
        winner.commit();
        twin.close();
        job.run(1, blobs("b"));
        job.commit();

        assertThat(contents(out)).isEqualTo(contentsOf(blobs("a", "b")));
    }

    @ParameterizedTest
    @EnumSource(names = "UPLOADING", mode = EnumSource.Mode.EXCLUDE)
    void aTaskThatRunsAgainAfterItsCommitReplacesItsFiles(Committer committer) throws Exception {
        SteppedJob<Blob> job = job(committer);
        job.run(0, blobs("a", "old"));
        job.start(0, 1).write(blobs("a", "new")).commit();
        job.run(1, blobs("gone"));
        job.start(1, 1).commit();
        job.run(2, blobs("old"));
        job.commit();

        assertThat(LocalJobs.filesBelow(out)).containsExactly("a", "new", "old");
    }

    @ParameterizedTest
    @EnumSource
    void aWriterThatWasNeverClosedCannotCommit(Committer committer) throws Exception {
        SteppedJob<Blob>.Attempt attempt = job(committer).start(0, 0).write(blobs("a"));

        assertThatThrownBy(attempt::commitUnclosed).hasMessageContaining("never closed");
    }

    @ParameterizedTest
    @EnumSource(names = "UPLOADING", mode = EnumSource.Mode.EXCLUDE)
    void hiddenNamesArrive(Committer committer) throws Exception {
        SteppedJob<Blob> job = job(committer);
        job.run(0, blobs("_DSC1.JPG", ".env", "_a/x", ".b/x"));
        job.commit();

        assertThat(LocalJobs.filesBelow(out)).containsExactly(".b/x", ".env", "_DSC1.JPG", "_a/x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"_DSC1.JPG", "a/.env"})
    void aCommitterThatDropsAHiddenNameFailsTheJob(String name) throws Exception {
        SteppedJob<Blob> job = job(Committer.UPLOADING);
        job.run(0, blobs("_a/x", "b", name));

        assertThatThrownBy(job::commit).hasMessageContaining("dropped \"" + name + "\"");
        job.abort();
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void aColonIsRefusedWhereTheCommitterCannotMoveIt() throws Exception {
        SteppedJob<Blob>.Attempt attempt = job(Committer.MANIFEST).start(0, 0);

        assertThatThrownBy(() -> attempt.write(blobs("10:30.png"))).hasMessageContainingAll("10:30.png", "colon");
    }

    @ParameterizedTest
    @EnumSource(names = "UPLOADING", mode = EnumSource.Mode.EXCLUDE)
    void aJobCommitThatFailsMidwayTakesItsFilesBack(Committer committer) throws Exception {
        Configuration conf = committer.configuration(scratch);
        SteppedJob<Blob> job = new SteppedJob<>(BlobOutputFormat::new, conf, FaultyStore.mount(conf, out));
        job.run(0, blobs("a", "d/b", "c"));
        job.run(1, blobs("e", "doomed", "d/f"));
        FaultyStore.fail(Operation.RENAME, "out/doomed");

        assertThatThrownBy(job::commit).hasStackTraceContaining("No space left");
        job.abort();
        assertThat(out).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource
    void committingAnAttemptTwiceChangesNothing(Committer committer) throws Exception {
        SteppedJob<Blob> job = job(committer);
        SteppedJob<Blob>.Attempt attempt = job.start(0, 0).write(blobs("a"));
        attempt.commit();
        attempt.commit();
        job.commit();

        assertThat(LocalJobs.filesBelow(out)).containsExactly("a");
    }

    @Test
    void workThatAnotherJobCleansAwayIsMissed() throws Exception {
        SteppedJob<Blob> job = job(Committer.DEFAULT);
        job.run(0, blobs("a"));
        SteppedJob<Blob>.Attempt attempt = job.start(1, 0).write(blobs("b")).close();
        FileUtil.fullyDelete(out.resolve("_temporary").toFile());

        assertThatThrownBy(attempt::commit).hasMessageContaining("vanished");
        assertThatThrownBy(job::commit).hasMessageContaining("vanished");
    }

    private SteppedJob<Blob> underMaster(int number, Committer committer) throws Exception {
        Configuration conf = committer.configuration(scratch);
        conf.setInt(MRJobConfig.APPLICATION_ATTEMPT_ID, number);
        if (number > 1) {
            TaskAttemptContext context = Tasks.attempt(conf, 0, 0);
            context.getConfiguration()
                    .set(FileOutputFormat.OUTDIR, hadoopPath(out).toString());
            OutputCommitter master = new BlobOutputFormat<>().getOutputCommitter(context);
            assertThat(master.isRecoverySupported(context)).isFalse();
            master.abortJob(context, JobStatus.State.FAILED);
        }
        return new SteppedJob<>(BlobOutputFormat::new, conf, out);
    }

    @ParameterizedTest
    @EnumSource
    void aRestartedMasterStartsAfreshAndTheOldOnesExitDoesNoHarm(Committer committer) throws Exception {
        SteppedJob<Blob> old = underMaster(1, committer);
        old.run(0, blobs("a", "old"));
        SteppedJob<Blob> restarted = underMaster(2, committer);
        restarted.start(0, 1000).write(blobs("a")).commit();
        old.abort();
        restarted.start(1, 1000).write(blobs("b")).commit();
        restarted.commit();
        restarted.abort();

        assertThat(LocalJobs.filesBelow(out)).containsExactly("a", "b");
    }

    @ParameterizedTest
    @EnumSource
    void aJobThatWasCleanedUpMidwayCannotCommitItsRest(Committer committer) throws Exception {
        SteppedJob<Blob> job = job(committer);
        job.run(0, blobs("a"));
        job.abort();
        job.run(1, blobs("b"));

        assertThatThrownBy(job::commit).hasMessageContaining("vanished");
    }

    @Test
    void anAbortAfterTheCommitKeepsTheFilesEvenIfTheLedgerRemains() throws Exception {
        Configuration conf = LocalJobs.configuration(scratch);
        SteppedJob<Blob> job = new SteppedJob<>(BlobOutputFormat::new, conf, FaultyStore.mount(conf, out));
        job.run(0, blobs("a"));
        FaultyStore.hook((operation, path) -> {
            if (operation == Operation.DELETE && path.endsWith("_splitwright")) {
                throw new IOException("the store is busy");
            }
        });
        job.commit();
        assertThat(entries(out)).contains("_splitwright");
        FaultyStore.mend();
        job.abort();

        assertThat(entries(out)).containsExactlyInAnyOrder("a", "_SUCCESS");
    }

    @Test
    void anEngineThatWritesIntoAnExistingDirectoryLosesNoOlderFileWhenItFails() throws Exception {
        Outputs.input(out, "old", "1", "a", "1");
        SteppedJob<Blob> failing = job(Committer.DEFAULT);
        failing.run(0, blobs("a"));
        failing.abort();
        assertThat(contents(out)).isEqualTo(Map.of("old", "1", "a", "1"));

        SteppedJob<Blob> job = job(Committer.DEFAULT);
        job.run(0, blobs("a"));
        job.commit();
        assertThat(contents(out)).isEqualTo(Map.of("old", "1", "a", "a"));
    }
}
