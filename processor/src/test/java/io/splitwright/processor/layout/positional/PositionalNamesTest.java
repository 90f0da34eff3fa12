package io.splitwright.processor.layout.positional;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.processor.support.Compiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PositionalNamesTest {
    private static final List<String> NAMES = List.of(
            "Text",
            "Path",
            "Job",
            "Counter",
            "K",
            "Line",
            "Column",
            "Ruler",
            "Lengths",
            "Kind",
            "ArrayList",
            "A$b",
            "Größe");

    @TempDir
    Path folder;

    @Test
    void fixedWidthRecordsNamedAsOtherTypesInTheDefaultPackage() throws IOException {
        assertCompile("""
                @FixedWidthInput
                record %s(@Width(1) int java, @Gap(1) @Count(2) @Width(1) List<Optional<String>> io) {}
                """);
    }

    @Test
    void binaryRecordsNamedAsOtherTypesInTheDefaultPackage() throws IOException {
        assertCompile("""
                @BinaryInput
                record %s(@FileHeader Head head, @Unsigned int java, @Count(from = "java") @Width(1) List<String> io) {
                    record Head(@Magic(1) int magic, @RecordCount long count) {}
                }
                """);
    }

    private void assertCompile(String template) throws IOException {
        String[] sources = NAMES.stream().map(template::formatted).toArray(String[]::new);
        for (Compiler compiler : Compiler.values()) {
            Compiler.Result result = compiler.compile(folder, sources);
            assertThat(result.diagnostics())
                    .filteredOn(each -> compiler == Compiler.JAVAC || each.getKind() == Diagnostic.Kind.ERROR)
                    .isEmpty();
            assertThat(NAMES).allMatch(name -> Files.exists(result.classes().resolve(name + "RecordReader.class")));
        }
    }
}
