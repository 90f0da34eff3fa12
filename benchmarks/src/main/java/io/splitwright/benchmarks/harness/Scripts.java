package io.splitwright.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs the project's scripts as a user does. */
public final class Scripts {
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
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed: " + output);
        }
    }
}
