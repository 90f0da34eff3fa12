package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.reading.Forked;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A path is taken literally or refused; it never names another folder. */
class PathsTest {
    private static final String VARIABLE = "${user.name}";

    private Path folder;
    private Runs runs;

    @BeforeEach
    void writeInput(@TempDir Path temporary) throws Exception {
        folder = temporary;
        runs = new Runs(folder).with("a.csv", "1\n");
        new Runs(folder.resolve(VARIABLE)).with("a.csv", "2\n");
        new Runs(folder.resolve(System.getProperty("user.name"))).with("a.csv", "3\n");
    }

    @Test
    void aVariableInAnInputIsText() throws Exception {
        assertThat(new Runs(folder.resolve(VARIABLE))
                        .runInto(
                                runs.out().toString(),
                                new BadShareTest_CopyDriver(),
                                "-Dhadoop.tmp.dir=" + folder + "/t",
                                "-Dmapreduce.jobtracker.staging.root.dir=" + folder + "/s")
                        .exitCode())
                .isZero();
        assertThat(runs.out().resolve("part-m-00000.csv")).hasContent("2\n");
    }

    @Test
    void hadoopsOwnSetterCannotHideItSoThatIsRefused() {
        assertThatThrownBy(() ->
                        Tasks.read(new MessagesTest_WordInputFormat(), new Configuration(), folder.resolve(VARIABLE)))
                .hasMessageContainingAll(VARIABLE, "would replace");
    }

    @Test
    void aVariableInAnOutputOrARejectedDirectoryIsRefused() throws Exception {
        String path = folder + "/" + VARIABLE + "/new";

        assertThat(runs.runInto(path, new BadShareTest_CopyDriver()).errors()).contains(path, "would replace");
        assertThat(runs.fail(new BadShareTest_CopyDriver(), "-Dsplitwright.rejected.dir=" + path))
                .contains(path, "would replace");
        Job job = LocalJobs.newJob(folder);
        MessagesTest_WordJobs.read(job, hadoopPath(folder.resolve("in")));
        MessagesTest_WordJobs.write(job, hadoopPath(Path.of(path)));
        assertThatThrownBy(job::submit).hasMessageContaining("would replace");
        assertThat(folder.resolve(System.getProperty("user.name")).resolve("new"))
                .doesNotExist();
    }

    @Test
    void inAConfigurationFileItStaysAVariable() throws Exception {
        Configuration conf = new Configuration();
        conf.addResource(hadoopPath(Files.writeString(
                folder.resolve("job.xml"),
                "<configuration><property><name>" + FileInputFormat.INPUT_DIR + "</name><value>" + folder + "/"
                        + VARIABLE + "</value></property></configuration>")));

        assertThat(new MessagesTest_WordInputFormat().getSplits(Job.getInstance(conf)))
                .singleElement()
                .asString()
                .contains("/" + System.getProperty("user.name") + "/in/a.csv");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anOutputThatThePosixLocaleCannotDecodeIsRefused() throws Exception {
        Path parent = Files.createDirectory(folder.resolve("outputs"));

        assertThat(Forked.run(BadShareTest_CopyDriver.class, "128m", "C", folder + "/in", parent + "/Köln"))
                .contains("Copy failed", "LC_ALL=C.UTF-8");
        assertThat(parent).isEmptyDirectory();
    }
}
