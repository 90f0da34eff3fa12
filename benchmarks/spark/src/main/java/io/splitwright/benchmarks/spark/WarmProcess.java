package io.splitwright.benchmarks.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.benchmarks.harness.Scripts;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A peer on a class path of its own. It starts at the first question, and answers each line with one. */
final class WarmProcess implements Closeable {
    private final String module;
    private final String mainClass;
    private @Nullable Process process;

    WarmProcess(String module, String mainClass) {
        this.module = module;
        this.mainClass = mainClass;
    }

    String ask(String question) throws IOException {
        process = process != null ? process : start();
        BufferedWriter in = process.outputWriter(UTF_8);
        in.write(question + "\n");
        in.flush();
        String answer = process.inputReader(UTF_8).readLine();
        if (answer == null) {
            throw new IOException(mainClass + " has ended without an answer");
        }
        return answer;
    }

    private Process start() throws IOException {
        Path target = Scripts.inProject(module).resolve("target");
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                        "--add-opens=java.base/java.nio=ALL-UNNAMED",
                        "-cp",
                        target.resolve("classes") + File.pathSeparator + Files.readString(target.resolve("classpath")),
                        mainClass)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    @Override
    public void close() throws IOException {
        if (process != null) {
            process.getOutputStream().close();
            process.onExit().join();
        }
    }
}
