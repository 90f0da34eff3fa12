package io.splitwright.hadooptests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.RejectedRecord;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How a program ended that ran in a JVM of its own, and what it printed. */
record Java(int exitCode, String output) {
    /** For JVMs that live a few seconds. */
    static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    static final String SALES_JAR = System.getProperty("sales.jar");

    static String runtimeJar() throws URISyntaxException {
        Path jar = Path.of(RejectedRecord.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        assertThat(jar).as("the packaged runtime").isRegularFile();
        return jar.toString();
    }

    static Java run(Path scratch, List<String> classPath, List<String> mainAndArguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(List.of(QUICK_START.split(" ")));
        command.addAll(List.of("-Xmx512m", "-cp", String.join(File.pathSeparator, classPath)));
        command.addAll(mainAndArguments);
        Path log = Files.createTempFile(scratch, "java", ".log");
        Process process = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .withFailMessage("%s hangs:%n%s", mainAndArguments, Files.readString(log))
                    .isTrue();
            return new Java(process.exitValue(), Files.readString(log));
        } finally {
            process.destroyForcibly();
        }
    }

    /** Gives the output, if the exit code is as expected. */
    String exitsWith(int expected) {
        assertThat(exitCode)
                .withFailMessage("The exit code is %d, not %d:%n%s", exitCode, expected, output)
                .isEqualTo(expected);
        return output;
    }
}
