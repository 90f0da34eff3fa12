package io.splitwright.cli.copybook;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cli.Run;
import io.splitwright.cli.input.RecordCompiler;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.json.RecordJson;
import io.splitwright.runtime.format.table.TableColumns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What {@code infer} printed, compiled with no edit. */
record Inferred(String source, String notes, RecordFormat<?> format) {
    static Inferred of(Object... arguments) throws IOException {
        Run run = run(arguments);
        assertThat(run.exit()).as(run.err()).isZero();
        return new Inferred(run.out(), run.err(), RecordCompiler.format("Row.java", run.out()));
    }

    static Run run(Object... arguments) {
        return Run.of(Stream.concat(Stream.of("infer"), Stream.of(arguments)).toArray());
    }

    List<String> json(Path data) throws IOException {
        return json(format, data);
    }

    /** Without quotes, which keeps expectations short. */
    List<String> read(Path data) throws IOException {
        return json(data).stream().map(line -> line.replace("\"", "")).toList();
    }

    void copy(Path from, Path to) throws IOException {
        copy(format, from, to);
    }

    private static <T> List<String> json(RecordFormat<T> format, Path data) throws IOException {
        RecordJson<T> json = new RecordJson<>(format.schema(), Settings.of(Map.of()), TableColumns.Contents.NONE);
        try (Stream<T> records = format.read(data)) {
            return records.map(json::toJson).toList();
        }
    }

    private static <T> void copy(RecordFormat<T> format, Path from, Path to) throws IOException {
        try (Stream<T> records = format.read(from)) {
            format.write(to, records);
        }
    }
}
