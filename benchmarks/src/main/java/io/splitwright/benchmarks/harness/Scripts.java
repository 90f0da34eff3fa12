package io.splitwright.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the project's scripts as a user does. */
public final class Scripts {
    private static final long SAMPLE_MILLIS = 50;

    private static volatile long lastResident;

    private Scripts() {}

    /** A file of the checkout, whose root {@code benchmarks/run} passes on. */
    public static Path inProject(String relative) {
        return Path.of(System.getProperty("splitwright.root", ""))
                .resolve(relative)
                .toAbsolutePath();
    }

    /** Waits for a script of the checkout, and fails with its output if it does. */
    public static void run(String script, Object... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(Stream.of(inProject(script)), Stream.of(arguments))
                .map(Object::toString)
                .toList();
        Path log = Files.createTempFile("splitwright-script", ".log");
        try {
            Process process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            lastResident = 0;
            while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
                lastResident = Math.max(lastResident, Footprint.peakResident(process.pid()));
            }
            if (process.exitValue() != 0) {
                throw new IOException(command + " failed: " + Files.readString(log));
            }
        } finally {
            Files.delete(log);
        }
    }

    /** The peak of the last script's resident memory, or 0. */
    static long lastResident() {
        return lastResident;
    }
}
