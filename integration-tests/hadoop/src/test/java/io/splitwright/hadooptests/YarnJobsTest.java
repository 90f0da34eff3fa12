package io.splitwright.hadooptests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.splitwright.hadooptests.Yarn.Engine;
import io.splitwright.sales.Crash;
import io.splitwright.sales.Folder;
import io.splitwright.sales.HaltingHdfs;
import io.splitwright.sales.Ids;
import io.splitwright.sales.Layout;
import io.splitwright.sales.Refile;
import io.splitwright.sales.RefileDriver;
import io.splitwright.sales.TotalsDriver;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** A job spends much of its time waiting, so two run at once. */
class YarnJobsTest {
    private static final int LARGE_BLOCK = 1 << 24;
    private static final List<Long> FILES = Ids.someBad(1, 30, 5);

    private static Yarn yarn;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        yarn = new Yarn(scratch);
    }

    @AfterAll
    static void stop() {
        yarn.close();
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void theExampleJobJarGivesWhatTheLocalRunnerGives() throws Exception {
        Folder folder = yarn.newFolder(LARGE_BLOCK);
        Folder input = folder.resolve("in");
        input.write(Map.of(
                "a/b.png", picture("png"),
                "a/b.jpg", picture("jpg"),
                "_DSC0001.JPG", picture("jpg"),
                "ä 写真.tif", picture("tif"),
                "[1],50%20off.gif", picture("gif"),
                "broken.jpg", "not a picture".getBytes(UTF_8)));

        for (Engine engine : Engine.values()) {
            String output = folder.resolve(engine.name()).path().toString();
            // The classic form on the cluster must give what the form without a shuffle gives here.
            String form = "--shuffle=" + (engine == Engine.YARN);
            List<String> command =
                    List.of(System.getProperty("example.jar"), input.path().toString(), output, "--fit=40", form);
            // One image is bad, so the exit code is 1 and the summary names it.
            assertThat(yarn.hadoopJar(engine, List.of(), command).exitsWith(1)).contains("broken.jpg");
        }

        Folder onYarn = folder.resolve(Engine.YARN.name());
        assertThat(onYarn.read())
                .containsOnlyKeys("a/b.png.bmp", "a/b.jpg.bmp", "_DSC0001.bmp", "ä 写真.bmp", "[1],50%20off.bmp");
        assertThat(onYarn.rejected(input)).singleElement().asString().startsWith("broken.jpg");
        assertSame(onYarn, folder.resolve(Engine.LOCAL_RUNNER.name()), input);
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void recordKeysMeetOnSeveralReducersThoughAttemptsDie() throws Exception {
        Folder folder = yarn.newFolder(1 << 20);
        Folder input = folder.resolve("in");
        List<Long> ids = Ids.someBad(1, 60_000, 499);
        input.write(Layout.DELIMITED.files("sales.csv", ids));
        Folder onYarn = folder.resolve("yarn");
        Folder local = folder.resolve("local");
        String reducers = "mapreduce.job.reduces=3";

        String log = sales(
                        Engine.YARN,
                        TotalsDriver.class,
                        input,
                        onYarn,
                        reducers,
                        Crash.MAP_AFTER + "=5000",
                        Crash.REDUCE_AFTER + "=300")
                .exitsWith(0);
        sales(Engine.LOCAL_RUNNER, TotalsDriver.class, input, local, reducers).exitsWith(0);

        assertThat(log).contains("Failed map tasks=1", "Failed reduce tasks=1", "Launched map tasks=4");
        assertSame(onYarn, local, input);
        assertThat(onYarn.rejected(input))
                .containsExactlyInAnyOrderElementsOf(Layout.DELIMITED.badRecords("sales.csv", ids));
        List<String[]> totals = new ArrayList<>();
        assertThat(onYarn.read().values()).hasSize(3).allSatisfy(part -> {
            List<String> rows = new String(part, UTF_8).lines().skip(1).toList();
            assertThat(rows).hasSizeGreaterThan(300);
            rows.forEach(row -> totals.add(row.split(",", -1)));
        });
        assertThat(totals).extracting(row -> List.of(row).subList(0, 3)).doesNotHaveDuplicates();
        assertThat(totals.stream().mapToInt(row -> Integer.parseInt(row[3])).sum())
                .isEqualTo(Ids.withoutBad(ids).size());
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void aRetriedAttemptLeavesEachFileAndEachRejectedRecordOnce() throws Exception {
        Folder folder = yarn.newFolder(LARGE_BLOCK);
        Folder input = writeFiles(folder.resolve("in"));
        Folder output = folder.resolve("out");

        String log = sales(
                        Engine.YARN,
                        RefileDriver.class,
                        input,
                        output,
                        "splitwright.split.parallelism=1",
                        Crash.MAP_AFTER + "=20")
                .exitsWith(0);

        assertThat(log).contains("The planned crash", "Failed map tasks=1", "RECORDS_REJECTED=6", "FILES_WRITTEN=24");
        long dataBytes = output.size() - output.resolve("_rejected").size();
        assertThat(log).contains("Bytes Read=" + input.size() + "\n", "Bytes Written=" + dataBytes + "\n");
        assertEachFileOnce(output, input);
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void aRestartOfTheMasterLosesNothingOfAFinishedTask() throws Exception {
        Folder folder = yarn.newFolder(LARGE_BLOCK);
        Folder input = writeFiles(folder.resolve("in"));
        Folder output = folder.resolve("out");
        FutureTask<Java> job = new FutureTask<>(() -> sales(
                Engine.YARN,
                RefileDriver.class,
                input,
                output,
                "mapreduce.job.name=restarted",
                "splitwright.split.parallelism=2",
                "mapreduce.job.running.map.limit=1",
                // Or the first task's success might not be on record yet.
                "yarn.app.mapreduce.am.history.max-unflushed-events=0",
                Crash.HANG_AFTER + "=2"));
        new Thread(job).start();

        // Maps run one at a time, so the first has finished once the second has written a file.
        while (!job.isDone() && !exists(output.resolve("_temporary/1/_temporary/attempt_*_m_000001_0/*/*.txt*"))) {
            Thread.sleep(100);
        }
        if (job.isDone()) {
            fail("The job ended before its master was killed:%n%s", job.get().output());
        }
        yarn.killMaster("restarted");
        job.get().exitsWith(0);

        assertEachFileOnce(output, input);
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void twoTasksThatWriteOnePathFailTheJobByName() throws Exception {
        Folder folder = yarn.newFolder(LARGE_BLOCK);
        Folder input = folder.resolve("in");
        Folder output = folder.resolve("out");
        input.write(Layout.WHOLE_FILE.files("", Ids.good(1, 2)));

        String log = sales(
                        Engine.YARN,
                        RefileDriver.class,
                        input,
                        output,
                        "splitwright.split.pack=false",
                        Refile.PATH + "=same.txt")
                .exitsWith(1);

        assertThat(log.substring(log.lastIndexOf("Refile failed: ")))
                .contains("Two records have the path \"same.txt\"");
        assertThat(output.names()).isEmpty();
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void theCookbooksThumbnailsAndManifestSurviveAKilledAttempt() throws Exception {
        Folder folder = yarn.newFolder(LARGE_BLOCK);
        Folder input = folder.resolve("in");
        input.conf().setInt("dfs.replication", Hdfs.HOSTS.size());
        for (int i = 0; i < 12; i++) {
            String format = i % 2 == 0 ? "png" : "jpg";
            input.write(Map.of(
                    "d" + i % 3 + "/" + i + "." + format, i == 3 ? "no picture".getBytes(UTF_8) : picture(format)));
        }

        String log = runCookbookOnBoth("Thumbnails", folder, 6, "splitwright.split.parallelism=1");

        assertThat(log).contains("Failed map tasks=1").doesNotContain("Launched reduce tasks");
        Map<String, byte[]> files = folder.resolve(Engine.YARN.name()).read();
        assertThat(rows(files.remove("manifest/part-m-00000.csv")))
                .map(row -> row[1])
                .hasSize(11)
                .containsExactlyInAnyOrderElementsOf(files.keySet());
        assertThat(folder.resolve(Engine.YARN.name()).rejected(input))
                .singleElement()
                .asString()
                .startsWith("d0/3.jpg");
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void theCookbooksDailyLoadSurvivesAKilledMapAndAKilledReduce() throws Exception {
        Folder folder = yarn.newFolder(1 << 19);
        StringBuilder trips = new StringBuilder("id,city,Fare (EUR),paid\n");
        for (int id = 1; id <= 30_000; id++) {
            // The first bad record, which opens a map's second file, lies midway in the first split.
            trips.append("%d,city %d,%s,%s\n"
                    .formatted(
                            id,
                            id % 11,
                            id % 10_000 == 0 ? "-1" : "2.50",
                            id % 10 == 1 ? "" : "2024-03-0" + (1 + id % 7)));
        }
        folder.resolve("in").write(Map.of("trips.csv", trips.toString().getBytes(UTF_8)));

        String log =
                runCookbookOnBoth("DailyLoad", folder, 2, "mapreduce.job.reduces=2", "splitwright.split.pack=false");

        assertThat(log).contains("Failed map tasks=1", "Failed reduce tasks=1", "RECORDS_REJECTED=3", "trips=26997");
        Map<String, List<String[]>> byFolder = new TreeMap<>();
        folder.resolve(Engine.YARN.name())
                .read()
                .forEach((name, part) -> byFolder.computeIfAbsent(
                                name.substring(0, name.lastIndexOf('/')), unused -> new ArrayList<>())
                        .addAll(rows(part)));
        assertThat(byFolder.remove("unpaid")).map(row -> row[0]).hasSize(3000).doesNotHaveDuplicates();
        assertThat(byFolder).hasSize(7).allSatisfy((name, rows) -> {
            assertThat(name).startsWith("takings/day=2024-03-0");
            assertThat(rows).map(row -> row[0]).hasSize(11).doesNotHaveDuplicates();
        });
        assertThat(byFolder.values().stream()
                        .flatMap(List::stream)
                        .mapToDouble(row -> Double.parseDouble(row[2]))
                        .sum())
                .isEqualTo(26_997 * 2.5);
    }

    /** Runs a job on the folder's {@code in}, on each engine, holds the outputs to be the same, and gives YARN's log. */
    private static String runCookbookOnBoth(String job, Folder folder, int haltAfterFiles, String... settings)
            throws Exception {
        // The example's job jar holds the runtime and the image libraries.
        List<String> jars = List.of(System.getProperty("example.jar"), Java.SALES_JAR);
        Folder input = folder.resolve("in");
        Map<Engine, String> logs = new TreeMap<>();
        for (Engine engine : Engine.values()) {
            List<String> command = new ArrayList<>(List.of(
                    System.getProperty("cookbook.jar"),
                    "io.splitwright.cookbook.jobs." + job + "Driver",
                    "-libjars",
                    String.join(",", jars)));
            Stream.of(settings).forEach(setting -> command.add("-D" + setting));
            if (engine == Engine.YARN) {
                command.add("-Dfs.hdfs.impl=" + HaltingHdfs.class.getName());
                command.add("-D" + HaltingHdfs.AFTER_FILES + "=" + haltAfterFiles);
            }
            command.addAll(List.of(
                    input.path().toString(),
                    folder.resolve(engine.name()).path().toString()));
            logs.put(engine, yarn.hadoopJar(engine, jars, command).exitsWith(0));
        }
        assertSame(folder.resolve(Engine.YARN.name()), folder.resolve(Engine.LOCAL_RUNNER.name()), input);
        return logs.get(Engine.YARN);
    }

    private static List<String[]> rows(byte[] csv) {
        return new String(csv, UTF_8)
                .lines()
                .skip(1)
                .map(row -> row.split(",", -1))
                .toList();
    }

    /** The sales jar holds no library. The runtime comes through {@code -libjars}. */
    private static Java sales(Engine engine, Class<?> driver, Folder input, Folder output, String... settings)
            throws Exception {
        List<String> command =
                new ArrayList<>(List.of(Java.SALES_JAR, driver.getName(), "-libjars", Java.runtimeJar()));
        for (String setting : settings) {
            command.addAll(List.of("-D", setting));
        }
        command.addAll(List.of(input.path().toString(), output.path().toString()));
        return yarn.hadoopJar(engine, List.of(Java.runtimeJar()), command);
    }

    /** On every host, so that only the settings decide how they are packed. */
    private static Folder writeFiles(Folder input) throws IOException {
        input.conf().setInt("dfs.replication", Hdfs.HOSTS.size());
        input.write(Layout.WHOLE_FILE.files("", FILES));
        return input;
    }

    private static void assertEachFileOnce(Folder output, Folder input) throws IOException {
        assertThat(output.read())
                .containsExactlyInAnyOrderEntriesOf(Layout.WHOLE_FILE.files("", Ids.withoutBad(FILES)));
        assertThat(output.rejected(input)).containsExactlyInAnyOrderElementsOf(Layout.WHOLE_FILE.badRecords("", FILES));
        assertThat(output.names()).filteredOn(name -> name.startsWith("_")).containsExactly("_SUCCESS", "_rejected");
    }

    private static boolean exists(Folder glob) throws IOException {
        try (FileSystem fs = FileSystem.newInstance(glob.path().toUri(), glob.conf())) {
            return fs.globStatus(glob.path()).length > 0;
        }
    }

    private static void assertSame(Folder actual, Folder expected, Folder input) throws IOException {
        assertThat(actual.names()).isEqualTo(expected.names());
        assertThat(actual.read()).containsExactlyEntriesOf(expected.read());
        assertThat(actual.rejected(input)).isEqualTo(expected.rejected(input));
    }

    private static byte[] picture(String format) throws IOException {
        BufferedImage image = new BufferedImage(64, 48, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 64, 48, new Random(format.hashCode()).ints(64 * 48).toArray(), 0, 64);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }
}
