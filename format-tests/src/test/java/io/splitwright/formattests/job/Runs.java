package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.RejectedRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Runs generated drivers on the files of a folder's {@code in}, into its {@code out}. */
record Runs(Path folder) {
    /** What a driver's user sees. */
    record Outcome(int exitCode, String errors) {}

    /** Writes input files: a name, its text, and so on. */
    Runs with(String... namesAndTexts) throws IOException {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            Path file = folder.resolve("in").resolve(namesAndTexts[i]);
            Files.createDirectories(file.getParent());
            Files.writeString(file, namesAndTexts[i + 1]);
        }
        return this;
    }

    Outcome run(Tool driver, String... options) throws Exception {
        return runInto(out().toString(), driver, options);
    }

    Outcome runInto(String output, Tool driver, String... options) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of(folder.resolve("in").toString(), output));
        return call(driver, arguments);
    }

    Outcome call(Tool driver, List<String> arguments) throws Exception {
        PrintStream before = System.err;
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        System.setErr(new PrintStream(errors, true, UTF_8));
        try {
            int exitCode = ToolRunner.run(LocalJobs.configuration(folder), driver, arguments.toArray(String[]::new));
            return new Outcome(exitCode, errors.toString(UTF_8));
        } finally {
            System.setErr(before);
        }
    }

    /** Runs a job that must succeed, and gives the text of each data file by its name. */
    Map<String, String> succeed(Tool driver, String... options) throws Exception {
        Outcome outcome = run(driver, options);
        assertThat(outcome.exitCode).as(outcome.errors).isZero();
        Map<String, String> files = new TreeMap<>();
        for (String name : LocalJobs.filesBelow(out())) {
            if (!name.startsWith("_")) {
                files.put(name, Files.readString(out().resolve(name)));
            }
        }
        return files;
    }

    /** As {@link #succeed}, but a folder's CSV parts are one entry: their rows, sorted, with blanks between. */
    Map<String, String> succeedByFolder(Tool driver, String... options) throws Exception {
        Map<String, List<String>> rows = new TreeMap<>();
        succeed(driver, options)
                .forEach((name, text) -> rows.computeIfAbsent(
                                name.replaceAll("part-.-\\d+\\.csv", ""), unused -> new ArrayList<>())
                        .addAll(name.endsWith(".csv") ? text.lines().skip(1).toList() : List.of(text)));
        Map<String, String> folders = new TreeMap<>();
        rows.forEach((name, lines) ->
                folders.put(name, String.join(" ", lines.stream().sorted().toList())));
        return folders;
    }

    /** Runs a job that must fail, and gives the driver's last line. */
    String fail(Tool driver, String... options) throws Exception {
        Outcome outcome = run(driver, options);
        assertThat(outcome.exitCode).isEqualTo(1);
        return outcome.errors.lines().reduce((earlier, later) -> later).orElseThrow();
    }

    List<RejectedRecord> rejected() throws IOException {
        return RejectedRecord.readAll(new Configuration(), hadoopPath(out().resolve(RejectedRecord.DIRECTORY)));
    }

    Path out() {
        return folder.resolve("out");
    }
}
