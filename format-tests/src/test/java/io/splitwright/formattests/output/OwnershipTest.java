package io.splitwright.formattests.output;

import static io.splitwright.formattests.output.Outputs.blobs;
import static io.splitwright.formattests.output.Outputs.entries;
import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.output.FaultyStore.Operation;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An output belongs to one job, and says so until that job has ended. */
class OwnershipTest {
    @TempDir
    Path scratch;

    private Path out;

    @BeforeEach
    void chooseOutput() {
        out = scratch.resolve("outputs/out");
    }

    /** A job that has passed the check at submission. All have one id, as those of two Spark programs may. */
    private final class Submitted {
        final TaskAttemptContext context;
        final OutputCommitter committer;

        Submitted(Committer kind) throws IOException {
            context = Tasks.attempt(kind.configuration(scratch), 0, 0);
            context.getConfiguration()
                    .set(FileOutputFormat.OUTDIR, hadoopPath(out).toString());
            new BlobOutputFormat<>().checkOutputSpecs(context);
            committer = new BlobOutputFormat<>().getOutputCommitter(context);
        }

        /** Gives whether the job was let in. As engines do, it aborts if not. */
        boolean start() throws IOException {
            try {
                committer.setupJob(context);
                return true;
            } catch (FileAlreadyExistsException e) {
                assertThat(e).hasMessageContaining("another job has claimed it");
                committer.abortJob(context, JobStatus.State.FAILED);
                return false;
            }
        }

        RecordWriter<Object, Blob> write(String name) throws IOException, InterruptedException {
            committer.setupTask(context);
            RecordWriter<Object, Blob> writer = new BlobOutputFormat<>().getRecordWriter(context);
            writer.write(null, Blob.at(name));
            return writer;
        }

        void runTask(String name) throws IOException, InterruptedException {
            write(name).close(context);
            committer.commitTask(context);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theLaterOfTwoJobsIsRefusedAndHarmsNothing(Committer committer) throws Exception {
        Submitted first = new Submitted(committer);
        Submitted meanwhile = new Submitted(committer);
        Submitted afterwards = new Submitted(committer);

        assertThat(first.start()).isTrue();
        first.runTask("a");
        assertThat(meanwhile.start()).isFalse();
        new BlobOutputFormat<>()
                .getOutputCommitter(meanwhile.context)
                .abortJob(meanwhile.context, JobStatus.State.FAILED);
        first.committer.commitJob(first.context);
        List<String> committed = entries(out);
        assertThat(afterwards.start()).isFalse();

        assertThat(LocalJobs.filesBelow(out)).containsExactly("a");
        assertThat(entries(out)).containsExactlyInAnyOrderElementsOf(committed);
    }

    @Test
    void ofJobsThatStartTogetherExactlyOneWins() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            for (int round = 0; round < 40; round++) {
                out = scratch.resolve("race" + round);
                CyclicBarrier together = new CyclicBarrier(3);
                List<Callable<List<String>>> jobs = new ArrayList<>();
                for (String name : List.of("a", "b", "c")) {
                    Submitted job = new Submitted(Committer.DEFAULT);
                    jobs.add(() -> {
                        together.await();
                        if (!job.start()) {
                            return List.of();
                        }
                        job.runTask(name);
                        job.committer.commitJob(job.context);
                        return List.of(name);
                    });
                }
                List<String> winners = new ArrayList<>();
                for (Future<List<String>> job : threads.invokeAll(jobs)) {
                    winners.addAll(job.get());
                }
                assertThat(LocalJobs.filesBelow(out)).hasSize(1).isEqualTo(winners);
            }
        } finally {
            threads.shutdown();
        }
    }

    private List<Blob> read(Path input) throws IOException, InterruptedException {
        return Tasks.read(new BlobInputFormat(), new Configuration(), input);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "out", "out/d", "out/d/a", "out/*", "*/d/a"})
    void aDeadJobsFolderIsRefusedAsInput(String input) throws Exception {
        Submitted dead = new Submitted(Committer.UPLOADING);
        dead.start();
        dead.runTask("d/a");

        assertThatThrownBy(() -> read(out.getParent().resolve(input)))
                .hasMessageContainingAll(out + " holds the unfinished output of a job that has died");

        dead.committer.commitJob(dead.context);
        assertThat(read(out.getParent().resolve(input))).hasSize(1);
    }

    @Test
    void aDeadJobsFolderBelowTheInputIsRefusedBeforeItShowsAFile() throws Exception {
        Files.createDirectories(out.getParent());
        Files.writeString(out.resolveSibling("other"), "data");
        new Submitted(Committer.UPLOADING).start();

        assertThatThrownBy(() -> read(out.getParent())).hasMessageContaining(out + " holds the unfinished output");
    }

    @Test
    void aDeadJobsFolderIsRefusedAsOutputAndAlsoBeforeItShowsAFile() throws Exception {
        new Submitted(Committer.DEFAULT).start();

        assertThatThrownBy(() -> new Submitted(Committer.DEFAULT))
                .hasMessageContainingAll("already exists", "a job that has died", "delete it");
        assertThatThrownBy(() -> read(out)).hasMessageContaining("a job that has died");
    }

    @Test
    void aWriterLeftOpenUnderAStockCommitterIsNoticedByTheNextJob() throws Exception {
        Submitted job = new Submitted(Committer.DEFAULT);
        OutputCommitter stock = new FileOutputCommitter(hadoopPath(out), job.context);
        stock.setupJob(job.context);
        job.write("a");
        stock.commitTask(job.context);
        stock.commitJob(job.context);

        assertThatThrownBy(() -> read(out)).hasMessageContaining("never closed");
    }

    @Test
    void aCommitThatFailsTakesBackTheFilesOfStockWritersToo() throws Exception {
        Configuration conf = LocalJobs.configuration(scratch);
        SteppedJob<Blob> job = new SteppedJob<>(BlobOutputFormat::new, conf, FaultyStore.mount(conf, out));
        SteppedJob<Blob>.Attempt attempt = job.start(0, 0).write(blobs("a")).close();
        Path work = Path.of(
                ((PathOutputCommitter) job.master()).getWorkPath().toUri().getPath());
        Files.writeString(work.resolve("log-m-00000"), "text");
        attempt.commit();
        FaultyStore.fail(Operation.CREATE, "_SUCCESS");

        assertThatThrownBy(job::commit).hasStackTraceContaining("No space left");
        job.abort();

        assertThat(out).isEmptyDirectory();
    }

    /** Runs a job whose commit dawdles over each file, once it has said so. */
    static final class SlowCommit {
        public static void main(String[] args) throws Exception {
            Path scratch = Path.of(args[0]);
            Job job = LocalJobs.newJob(scratch);
            BlobJobs.read(job, hadoopPath(scratch.resolve("in")));
            BlobJobs.write(job, FaultyStore.mount(job.getConfiguration(), Path.of(args[1])));
            job.setOutputKeyClass(Text.class);
            job.setNumReduceTasks(0);
            job.getConfiguration().setInt("splitwright.write.threads", 1);
            FaultyStore.hook((operation, path) -> {
                if (operation == Operation.RENAME && !path.contains("/_")) {
                    System.out.println("moving");
                    LockSupport.parkNanos(300_000_000);
                }
            });
            job.waitForCompletion(false);
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLocalJobThatIsStoppedDuringItsCommitLeavesNothing() throws Exception {
        for (int i = 0; i < 100; i++) {
            Outputs.input(scratch.resolve("in"), "file" + i, "text");
        }
        Process job = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SlowCommit.class.getName(),
                        scratch.toString(),
                        out.toString())
                .redirectErrorStream(true)
                .start();

        try (BufferedReader printed = job.inputReader(UTF_8)) {
            assertThat(printed.lines().filter("moving"::equals).limit(3)).hasSize(3);
            assertThat(entries(out)).anyMatch(name -> name.startsWith("file"));
            // The JVM treats this signal as it does Ctrl-C.
            job.toHandle().destroy();
            job.waitFor();
        }

        assertThat(out).doesNotExist();
    }

    @Test
    void writeThreadsActAsTheCaller() throws Exception {
        Configuration conf = LocalJobs.configuration(scratch);
        conf.setInt("splitwright.write.threads", 1);
        SteppedJob<Blob> job = new SteppedJob<>(BlobOutputFormat::new, conf, FaultyStore.mount(conf, out));
        Map<String, String> creators = new ConcurrentHashMap<>();
        FaultyStore.hook((operation, path) -> {
            if (operation == Operation.CREATE && path.endsWith(".bin")) {
                creators.put(path, UserGroupInformation.getCurrentUser().getUserName());
            }
        });
        SteppedJob<Blob>.Attempt attempt = job.start(0, 0);

        // Before Java 23 a thread inherits the user who starts it, so only a second user shows the fault there.
        for (int i = 0; i < 20; i++) {
            String user = "user" + i;
            UserGroupInformation.createRemoteUser(user)
                    .doAs((PrivilegedExceptionAction<Object>) () -> attempt.write(blobs(user + ".bin")));
        }
        attempt.commit();

        assertThat(creators)
                .hasSize(20)
                .allSatisfy((path, user) -> assertThat(path).endsWith("/" + user + ".bin"));
    }
}
