package io.splitwright.formattests.project;

import static io.splitwright.formattests.project.Checkout.ROOT;
import static io.splitwright.formattests.project.Checkout.files;
import static io.splitwright.formattests.project.Checkout.matches;
import static io.splitwright.formattests.project.Checkout.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the docs to the code. */
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile(
            "^(?:<!-- sample: (\\S+) -->\\n)?```(\\w*)\\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);

    static List<Path> pages() {
        return files(ROOT, ".md").stream().map(ROOT::relativize).toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void samplesComeFromCompiledCode(Path page) {
        BLOCK.matcher(text(ROOT.resolve(page))).results().forEach(block -> {
            if (block.group(1) == null) {
                assertThat(block.group(2))
                        .as("a block with no source:%n%s", block.group(3))
                        .isNotEqualTo("java");
            } else {
                assertThat(words(text(ROOT.resolve(block.group(1))))).contains(words(block.group(3)));
            }
        });
    }

    private static String words(String code) {
        return code.replaceAll("\\s+", "");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) {
        assertThat(matches("]\\((?!https?:)([^)#]+)[^)]*\\)", text(ROOT.resolve(page))))
                .allSatisfy(link ->
                        assertThat(ROOT.resolve(page).resolveSibling(link)).exists());
    }

    @Test
    void theReadmeListsEveryPage() {
        assertThat(text(ROOT.resolve("README.md")))
                .contains(files(ROOT.resolve("docs"), ".md").stream()
                        .map(page -> "(docs/" + page.getFileName() + ")")
                        .toList());
    }

    @Test
    void theSettingsPageListsExactlyTheSettings() {
        Set<String> inCode = Stream.of("runtime", "extensions/image", "extensions/spark", "extensions/testkit")
                .flatMap(module -> files(ROOT.resolve(module + "/src/main"), ".java").stream())
                .flatMap(file -> matches("\\(\\s*\"(splitwright\\.[a-z.]+)\"", text(file)))
                .collect(Collectors.toSet());
        assertThat(matches("^\\| `(splitwright\\.[a-z.]+)`", text(ROOT.resolve("docs/settings.md"))))
                .containsExactlyInAnyOrderElementsOf(inCode);
    }

    @Test
    void theAnnotationsPageNamesEveryAnnotation() {
        assertThat(text(ROOT.resolve("docs/annotations.md")))
                .contains(files(ROOT.resolve("annotations/src/main"), ".java").stream()
                        .flatMap(file -> matches("^public @interface (\\w+)", text(file)))
                        .map(name -> "`@" + name)
                        .toList());
    }
}
