package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.JobDriver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriverTest {
    private static final String MAP_THREADS = "mapreduce.local.map.tasks.maximum";
    private static final String POLL = "mapreduce.client.completion.pollinterval";

    @TempDir
    Path folder;

    @Test
    void onTheLocalRunnerItUsesEveryCoreAndPollsQuickly() throws IOException {
        Configuration conf = configured(new Configuration());
        int cores = Runtime.getRuntime().availableProcessors();

        assertThat(conf.getInt(MAP_THREADS, -1)).isEqualTo(cores);
        assertThat(conf.getInt("mapreduce.local.reduce.tasks.maximum", -1)).isEqualTo(cores);
        assertThat(conf.getInt("mapreduce.job.reduces", -1)).isEqualTo(cores);
        assertThat(conf.getInt(POLL, 5000)).isLessThan(100);
    }

    @Test
    void whatTheUserSetStandsEvenIfItIsHadoopsDefault() throws IOException {
        Configuration users = new Configuration();
        users.setInt(MAP_THREADS, 1);
        users.setInt(POLL, 5000);
        users.setInt("mapred.reduce.tasks", 1);
        Configuration conf = configured(users);

        assertThat(Stream.of(MAP_THREADS, POLL, "mapreduce.job.reduces").map(conf::get))
                .containsExactly("1", "5000", "1");
    }

    @Test
    void aClustersSettingsAreLeftAlone() throws IOException {
        Configuration cluster = new Configuration();
        cluster.set("mapreduce.framework.name", "yarn");
        assertThat(configured(cluster).get(POLL)).isEqualTo("5000");
    }

    @Test
    void aMissingInputAndAnExistingOutputGetOneLine() throws Exception {
        Runs runs = new Runs(folder);
        assertThat(runs.run(new StepsTest_MergeDriver()).errors())
                .hasLineCount(1)
                .contains(folder.resolve("in").toString());

        runs.with("a", "text").succeed(new StepsTest_MergeDriver());
        assertThat(runs.fail(new StepsTest_MergeDriver())).contains("already exists");
    }

    @Test
    void aClashFoundAtCommitIsToldToTheUser() throws Exception {
        String line = new Runs(folder)
                .with("a", "same", "b", "same")
                .fail(new RejectingStepsTest_CheckDriver(), "-Dmapreduce.input.fileinputformat.split.maxsize=1");
        assertThat(line).contains("Check failed", "same");
    }

    @Test
    void anUnknownOptionGetsTheUsage() throws Exception {
        Runs.Outcome outcome = new Runs(folder).run(new StepsTest_MergeDriver(), "--fast");
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.errors()).contains("INPUT... OUTPUT");
    }

    private Configuration configured(Configuration conf) throws IOException {
        JobDriver driver = new StepsTest_MergeDriver();
        driver.setConf(conf);
        return driver.createJob(List.of(hadoopPath(folder)), hadoopPath(folder.resolve("out")))
                .getConfiguration();
    }
}
