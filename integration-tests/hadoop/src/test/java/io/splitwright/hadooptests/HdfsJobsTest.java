package io.splitwright.hadooptests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.sales.EveryLayout;
import io.splitwright.sales.Folder;
import io.splitwright.sales.Ids;
import io.splitwright.sales.Layout;
import io.splitwright.sales.Refile;
import io.splitwright.sales.RefileDriver;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Jobs on the local runner, with their input and output on HDFS. */
class HdfsJobsTest {
    private static Hdfs hdfs;

    @BeforeAll
    static void start(@TempDir java.nio.file.Path scratch) throws IOException {
        hdfs = new Hdfs(scratch);
    }

    @AfterAll
    static void stop() {
        hdfs.close();
    }

    @ParameterizedTest
    @EnumSource
    void eachLayoutIsReadShuffledAndWritten(Layout layout) throws Exception {
        Folder folder = hdfs.newFolder(layout == Layout.WHOLE_FILE ? 1 << 20 : 3072);

        EveryLayout.check(layout, folder);

        assertThat(folder.resolve("out").names())
                .filteredOn(name -> name.startsWith("_"))
                .containsExactly("_SUCCESS", "_rejected");
        Path rejected = folder.resolve("out").resolve("_rejected").path();
        FileSystem fs = rejected.getFileSystem(folder.conf());
        assertThat(fs.getFileStatus(rejected).getPermission()).hasToString("rwx------");
        assertThat(fs.listStatus(rejected))
                .allMatch(file -> file.getPermission().toString().equals("rw-------"));
    }

    @Test
    void theCountersGiveTheFilesAndTheirBytes() throws Exception {
        Folder folder = hdfs.newFolder(1 << 20);
        folder.resolve("in").write(Layout.WHOLE_FILE.files("", Ids.good(1, 20)));
        // Hadoop takes written bytes from statistics that all the tasks in a JVM share.
        folder.conf().setInt("mapreduce.local.map.tasks.maximum", 1);

        try (Job job = refile(folder)) {
            assertThat(job.waitForCompletion(false)).isTrue();

            Counters counters = job.getCounters();
            assertThat(counters.findCounter(FormatCounter.FILES_READ).getValue())
                    .isEqualTo(20);
            assertThat(counters.findCounter(FormatCounter.FILES_WRITTEN).getValue())
                    .isEqualTo(20);
            assertThat(counters.findCounter(FileInputFormatCounter.BYTES_READ).getValue())
                    .isEqualTo(folder.resolve("in").size());
            assertThat(counters.findCounter(FileOutputFormatCounter.BYTES_WRITTEN)
                            .getValue())
                    .isEqualTo(folder.resolve("out").size());
        }
    }

    @Test
    void aNameThatHdfsForbidsIsAnErrorThatSaysSo() throws Exception {
        Folder folder = hdfs.newFolder(1 << 20);
        folder.resolve("in").write(Layout.WHOLE_FILE.files("", Ids.good(1, 1)));
        folder.conf().set(Refile.PATH, "shot 10:30.txt");

        try (Job job = refile(folder);
                LocalFailures failures = LocalFailures.watch(job.getConfiguration())) {
            assertThat(job.waitForCompletion(false)).isFalse();

            assertThat(failures.first().orElseThrow()).hasMessageContainingAll("shot 10:30.txt", "forbids this name");
        }
        assertThat(folder.resolve("out").names()).isEmpty();
    }

    @Test
    void ofTwoJobsWithOneOutputExactlyOneSucceeds() throws Exception {
        Folder folder = hdfs.newFolder(1 << 20);
        folder.resolve("in").write(Layout.WHOLE_FILE.files("", Ids.good(1, 5)));
        CyclicBarrier together = new CyclicBarrier(2);
        Callable<Boolean> run = () -> {
            try (Job job = refile(folder)) {
                together.await();
                return job.waitForCompletion(false);
            } catch (FileAlreadyExistsException e) {
                return false;
            }
        };
        FutureTask<Boolean> other = new FutureTask<>(run);
        new Thread(other).start();

        assertThat(List.of(run.call(), other.get())).containsExactlyInAnyOrder(true, false);
        assertThat(folder.resolve("out").size()).isEqualTo(folder.resolve("in").size());
        assertThat(folder.resolve("out").names()).contains("_SUCCESS").doesNotContain("_splitwright", "_temporary");
    }

    @Test
    void ofTwoJobsThatAddTheSameFilesAtOnceExactlyOneSucceeds() throws Exception {
        Folder folder = hdfs.newFolder(1 << 20);
        folder.resolve("in").write(Layout.WHOLE_FILE.files("", Ids.good(1, 5)));
        folder.resolve("out").write(Map.of("old", new byte[7]));
        folder.conf().setBoolean("splitwright.output.add", true);
        Callable<Boolean> run = () -> {
            try (Job job = refile(folder)) {
                return job.waitForCompletion(false);
            }
        };
        FutureTask<Boolean> other = new FutureTask<>(run);
        new Thread(other).start();

        assertThat(List.of(run.call(), other.get())).containsExactlyInAnyOrder(true, false);
        assertThat(folder.resolve("out").size()).isEqualTo(folder.resolve("in").size() + 7);
        assertThat(folder.resolve("out").names())
                .filteredOn(name -> name.startsWith("_"))
                .containsExactly("_SUCCESS");
    }

    private static Job refile(Folder folder) throws IOException {
        RefileDriver driver = new RefileDriver();
        driver.setConf(folder.conf());
        return driver.createJob(
                List.of(folder.resolve("in").path()), folder.resolve("out").path());
    }
}
