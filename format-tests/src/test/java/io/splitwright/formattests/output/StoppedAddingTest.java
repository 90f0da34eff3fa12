package io.splitwright.formattests.output;

import static io.splitwright.formattests.output.Outputs.blobs;
import static io.splitwright.formattests.output.Outputs.entries;
import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.output.FaultyStore.Operation;
import io.splitwright.formattests.support.LocalJobs;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a job leaves in an output that is added to, when its process is stopped or killed. */
@EnabledOnOs(OS.LINUX)
class StoppedAddingTest {
    @TempDir
    Path scratch;

    private Path out;

    @BeforeEach
    void chooseOutput() {
        out = scratch.resolve("out");
    }

    /** Runs a job that dawdles over each file that it moves into the output, once it has said so. */
    static final class SlowJob {
        public static void main(String[] args) throws Exception {
            Path scratch = Path.of(args[0]);
            Job job = LocalJobs.newJob(scratch);
            job.getConfiguration().set(AddingTest.ADD, args[1]);
            BlobJobs.read(job, hadoopPath(scratch.resolve("in")));
            BlobJobs.write(job, FaultyStore.mount(job.getConfiguration(), scratch.resolve("out")));
            job.setOutputKeyClass(Text.class);
            job.setNumReduceTasks(0);
            job.getConfiguration().setInt("splitwright.write.threads", 1);
            FaultyStore.hook((operation, path) -> {
                if (operation == Operation.RENAME && !path.contains("/_")) {
                    System.out.println("moving");
                    LockSupport.parkNanos(200_000_000);
                }
            });
            job.waitForCompletion(false);
        }
    }

    private void stopDuringTheCommit(boolean adds, boolean outright) throws Exception {
        for (int i = 0; i < 50; i++) {
            Outputs.input(scratch.resolve("in"), "file" + i, "text");
        }
        Outputs.input(scratch.resolve("in"), "d/new", "text", "e/new", "text");
        Process job = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SlowJob.class.getName(),
                        scratch.toString(),
                        Boolean.toString(adds))
                .redirectErrorStream(true)
                .start();
        try (BufferedReader printed = job.inputReader(UTF_8)) {
            assertThat(printed.lines().filter("moving"::equals).limit(5)).hasSize(5);
            assertThat(entries(out)).anyMatch(name -> name.startsWith("file"));
            boolean unused =
                    outright ? job.toHandle().destroyForcibly() : job.toHandle().destroy();
            job.waitFor();
        }
    }

    private SteppedJob<Blob> adding() throws Exception {
        return AddingTest.adding(LocalJobs.configuration(scratch), hadoopPath(out));
    }

    @Test
    void ctrlCLeavesOnlyTheOlderFiles() throws Exception {
        Outputs.input(out, "old", "1", "d/old", "1");
        stopDuringTheCommit(true, false);

        assertThat(entries(out)).containsExactlyInAnyOrder("old", "d");
        assertThat(LocalJobs.filesBelow(out)).containsExactly("d/old", "old");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theNextJobTakesBackWhatAKilledOneHadMovedIn(boolean deadJobAdded) throws Exception {
        stopDuringTheCommit(deadJobAdded, true);
        Outputs.input(out, "mine", "1", "d/mine", "1");
        assertThatThrownBy(() -> BlobFiles.read(out)).hasMessageContaining("has died");

        SteppedJob<Blob> next = adding();
        try (Stream<Blob> meanwhile = BlobFiles.read(out)) {
            assertThat(meanwhile.map(Blob::path)).containsExactly("d/mine", "mine");
        }
        next.run(0, blobs("file0"));
        next.commit();

        assertThat(entries(out)).containsExactlyInAnyOrder("d", "mine", "file0", "_SUCCESS");
    }

    /** Makes each job's last sign of life look as if another machine had given it some minutes ago. */
    private void moveBeatsElsewhere(int minutesAgo) throws IOException {
        Path jobs = out.resolve("_splitwright-adding");
        for (String name : entries(jobs)) {
            if (name.contains(".")) {
                long time = System.currentTimeMillis() - minutesAgo * 60_000L;
                Files.move(jobs.resolve(name), jobs.resolve(name.replaceFirst("\\..*", ".elsewhere.1." + time)));
            }
        }
    }

    @Test
    void aJobOnAnotherMachineIsTakenForDeadOnlyAfterFiveSilentMinutes() throws Exception {
        SteppedJob<Blob> silent = adding();
        silent.run(0, blobs("a"));
        moveBeatsElsewhere(4);
        adding().commit();
        assertThat(LocalJobs.filesBelow(out)).anyMatch(name -> name.endsWith("/a"));

        moveBeatsElsewhere(6);
        adding().commit();
        assertThat(entries(out)).containsExactly("_SUCCESS");
        assertThatThrownBy(silent::commit).hasMessageContaining("vanished");
    }

    @Test
    void whatAJobCouldNotTakeBackIsTakenBackByTheNext() throws Exception {
        Outputs.input(out, "old", "1");
        Configuration conf = LocalJobs.configuration(scratch);
        SteppedJob<Blob> job = AddingTest.adding(conf, FaultyStore.mount(conf, out));
        job.run(0, blobs("a"));
        FaultyStore.hook((operation, path) -> {
            if (path.endsWith(operation == Operation.DELETE ? "/out/a" : "/out/_SUCCESS")) {
                throw new IOException("the store is busy");
            }
        });
        assertThatThrownBy(job::commit).hasStackTraceContaining("busy");
        assertThatThrownBy(job::abort).hasStackTraceContaining("busy");
        assertThat(entries(out)).contains("a");

        adding().commit();
        assertThat(entries(out)).containsExactlyInAnyOrder("old", "_SUCCESS");
    }
}
