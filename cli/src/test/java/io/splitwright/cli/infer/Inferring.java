package io.splitwright.cli.infer;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cli.Folder;
import io.splitwright.cli.Run;
import io.splitwright.cli.input.RecordCompiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Infers records, and reads with them. */
abstract class Inferring extends Folder {
    /** The source, which by its exit code has read all of the sample. */
    static String infer(Object... arguments) {
        Run run = Run.of(Stream.concat(Stream.of("infer"), Stream.of(arguments)).toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return run.out();
    }

    /** From the layout's attributes to the last component, on one line and without comments. */
    static String declaration(String source) {
        return source.replaceAll("(?m)^ *//.*\n", "")
                .replaceAll("(?s).*@DelimitedInput|\\) \\{[}\n].*", "")
                .replaceAll("\\(\n +", "(")
                .replaceAll("\n *", " ")
                .replace(" public record Row(", " ")
                .strip();
    }

    /** Its comments, as one text. */
    static String comments(String source) {
        return String.join(
                " ",
                source.lines()
                        .map(String::strip)
                        .filter(line -> line.startsWith("//"))
                        .map(line -> line.substring(3))
                        .toList());
    }

    static List<String> rows(String source, Path data) throws IOException {
        try (Stream<?> rows = RecordCompiler.format("Row.java", source).read(data)) {
            return rows.map(row -> row.toString().replaceAll("^Row\\[|]$", "")).toList();
        }
    }
}
