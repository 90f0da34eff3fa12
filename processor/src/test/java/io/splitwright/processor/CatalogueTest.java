package io.splitwright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.processor.diagnostic.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private static final Pattern TABLE_ROW =
            Pattern.compile("^\\| `([a-z-]+)` \\| .+ \\| (.+) \\|$", Pattern.MULTILINE);

    @Test
    void theDocsListEveryDiagnosticWithItsFix() throws IOException {
        Stream<String> rows = TABLE_ROW
                .matcher(Files.readString(Path.of("../docs/reference/diagnostics.md")))
                .results()
                .map(row -> row.group(1) + ": " + row.group(2).replace("`", ""));
        assertThat(rows)
                .containsExactlyElementsOf(Stream.of(Problem.values())
                        .map(problem -> problem.tag() + ": " + problem.fix())
                        .toList());
    }

    @Test
    void everyDiagnosticHasATestOfItsTagAndLine() throws IOException {
        Set<String> tested = new HashSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/test/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Pattern.compile("// ! .*")
                        .matcher(Files.readString(file))
                        .results()
                        .flatMap(marks -> Pattern.compile("! ([a-z-]+)")
                                .matcher(marks.group())
                                .results())
                        .forEach(mark -> tested.add(mark.group(1)));
            }
        }
        assertThat(tested)
                .containsAll(Stream.of(Problem.values()).map(Problem::tag).toList());
    }
}
