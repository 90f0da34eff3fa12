package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.spark.SparkFormat;
import java.io.File;
import java.io.IOException;
import java.net.NetworkInterface;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Spark page on executors in JVMs of their own, which get our jars and the user's only through {@code --jars}. */
class ExecutorsTest {
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    private static final String RECORDS_JAR = System.getProperty("records.jar");

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        assertThat(NetworkInterface.networkInterfaces().flatMap(NetworkInterface::inetAddresses))
                .withFailMessage(
                        "A cluster starts only where loopback is the whole network. Use integration-tests/run.")
                .allMatch(address -> address.isLoopbackAddress());
        write(folder.resolve("trips/a.csv"), "id,city,fare\n1,Oslo,9.90\n2,Lima,12.50\n3,\"Oslo\",20\n");
        write(folder.resolve("readings/a.csv"), "station,celsius\na,1.5\nb,warm\nc,3\n");
        write(folder.resolve("scans/_DSC0001.JPG"), "abc");
        write(folder.resolve("scans/empty.jpg"), "");
        for (String script : List.of("manual.sql", "manual.py")) {
            Files.copy(Path.of("src/test/resources", script), folder.resolve(script));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"4.0.5", "4.3.0"})
    void javaAndSql(String version) throws Exception {
        Path home = folder.resolve("spark");
        write(home.resolve("RELEASE"), "");
        Path jars = Files.createDirectories(home.resolve("jars"));
        for (String jar : Files.readString(Path.of("target/it/classpaths/target", version + ".classpath"))
                .split(File.pathSeparator, -1)) {
            Files.createSymbolicLink(jars.resolve(Path.of(jar).getFileName()), Path.of(jar));
        }
        List<String> submit = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", "-Xmx768m"));
        submit.addAll(List.of((QUICK_START + " " + JavaModuleOptions.defaultModuleOptions()).split(" ", -1)));
        submit.addAll(List.of("-cp", jars + "/*", "org.apache.spark.deploy.SparkSubmit"));

        assertThat(run(
                        submit,
                        Map.of("SPARK_HOME", home.toString(), "SPARK_SCALA_VERSION", "2.13"),
                        "--conf",
                        "spark.serializer=org.apache.spark.serializer.KryoSerializer",
                        "--conf",
                        "spark.kryo.registrator=io.splitwright.spark.RecordRegistrator",
                        "--class",
                        "com.acme.Manual",
                        RECORDS_JAR))
                .containsExactly(
                        "= Trip[id=2, city=Lima, fare=12.50] Trip[id=3, city=Oslo, fare=20.00]",
                        "= [_DSC0001.JPG,3] [empty.jpg,0]",
                        "= 1 2 2",
                        "= [1,Oslo,9.90] [2,Lima,12.50] [3,Oslo,20.00]",
                        "= [Lima,19.75] [Oslo,29.90]");
    }

    @Test
    void python() throws Exception {
        String environment = System.getenv().getOrDefault("PYSPARK_ENVIRONMENT", "");
        assumeTrue(!environment.isEmpty(), "PySpark is not installed");

        assertThat(run(
                        List.of(environment + "/bin/spark-submit", "--driver-java-options", QUICK_START),
                        Map.of(
                                "PATH",
                                environment + "/bin" + File.pathSeparator + System.getenv("PATH"),
                                "JAVA_HOME",
                                System.getProperty("java.home"),
                                "SPARK_SCALA_VERSION",
                                "2.13"),
                        "manual.py"))
                .containsExactly("= 2,Lima,12.50", "= LIMA,12.5 OSLO,20.0 OSLO,9.9", "= 2 1", "= 1 2 3");
    }

    /** The lines that the program prints as its results. */
    private List<String> run(List<String> submit, Map<String, String> environment, String... program) throws Exception {
        List<String> command = new ArrayList<>(submit);
        command.addAll(List.of(
                "--master",
                "local-cluster[2,1,1024]",
                "--jars",
                String.join(",", jarOf(RecordFormat.class), jarOf(SparkFormat.class), RECORDS_JAR)));
        for (String setting : List.of(
                "spark.ui.enabled=false",
                "spark.sql.shuffle.partitions=2",
                "spark.sql.files.maxPartitionBytes=25",
                "spark.executor.extraJavaOptions=" + QUICK_START)) {
            command.addAll(List.of("--conf", setting));
        }
        command.addAll(List.of(program));
        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            boolean succeeded = process.waitFor(8, TimeUnit.MINUTES) && process.exitValue() == 0;
            List<String> lines = Files.readAllLines(log).stream()
                    .filter(line -> !line.contains(" INFO "))
                    .toList();
            assertThat(succeeded)
                    .withFailMessage("%s", String.join("\n", lines))
                    .isTrue();
            return lines.stream().filter(line -> line.startsWith("= ")).toList();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    private static String jarOf(Class<?> type) throws URISyntaxException {
        Path jar =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        assertThat(jar).as("the packaged jar").isRegularFile();
        return jar.toString();
    }
}
