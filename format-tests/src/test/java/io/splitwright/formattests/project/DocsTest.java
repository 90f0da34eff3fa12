package io.splitwright.formattests.project;

import static io.splitwright.formattests.project.Checkout.ROOT;
import static io.splitwright.formattests.project.Checkout.files;
import static io.splitwright.formattests.project.Checkout.matches;
import static io.splitwright.formattests.project.Checkout.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.SettingNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @MethodSource("pages")
    void linksToSectionsFindTheirHeadings(Path page) {
        Path file = ROOT.resolve(page);
        assertThat(matches("]\\((?!https?:)([^)#]*#[^)]*)\\)", text(file))).allSatisfy(link -> {
            String[] parts = link.split("#", 2);
            assertThat(matches("^#+ (.*)", text(parts[0].isEmpty() ? file : file.resolveSibling(parts[0]))))
                    .map(DocsTest::anchor)
                    .contains(parts[1]);
        });
    }

    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/README.md"})
    void eachIndexListsEveryPage(String name) {
        Path index = ROOT.resolve(name);
        assertThat(text(index))
                .contains(files(ROOT.resolve("docs"), ".md").stream()
                        .filter(page -> !page.equals(index))
                        .map(page -> "(" + index.getParent().relativize(page) + ")")
                        .toList());
    }

    @Test
    void theSettingsPageListsExactlyTheSettings() {
        Set<String> inCode = Stream.of(
                        "runtime",
                        "extensions/hive",
                        "extensions/image",
                        "extensions/parquet",
                        "extensions/spark",
                        "extensions/testkit")
                .flatMap(module -> files(ROOT.resolve(module + "/src/main"), ".java").stream())
                .flatMap(file -> matches("\\(\\s*\"(splitwright\\.[a-z.]+)\"", text(file)))
                .collect(Collectors.toSet());
        assertThat(matches("^\\| `(splitwright\\.[a-z.]+)`", text(ROOT.resolve("docs/reference/settings.md"))))
                .containsExactlyInAnyOrderElementsOf(inCode);
        assertThat(SettingNames.ALL).containsExactlyInAnyOrderElementsOf(inCode);
    }

    @Test
    void theAnnotationsPageNamesEveryAnnotation() {
        assertThat(text(ROOT.resolve("docs/reference/annotations.md")))
                .contains(files(ROOT.resolve("annotations/src/main"), ".java").stream()
                        .flatMap(file -> matches("^public @interface (\\w+)", text(file)))
                        .map(name -> "`@" + name)
                        .toList());
    }

    @Test
    void theSettingsPageNamesEveryCounter() {
        assertThat(text(ROOT.resolve("docs/reference/settings.md")))
                .contains(Stream.of(FormatCounter.values())
                        .map(counter -> "`" + counter + "`")
                        .toList());
    }

    /** A {@code value} is left out, since the annotation's own name stands for it. */
    @Test
    void eachAttributeHasOneRowInTheManual() {
        List<String> declared = files(ROOT.resolve("annotations/src/main"), ".java").stream()
                .map(Checkout::text)
                .flatMap(source -> pairs(
                        matches("^public @interface (\\w+)", source),
                        matches("^    \\S+ (\\w+)\\(\\)(?: default .*)?;", source)
                                .toList()))
                .toList();
        assertThat(files(ROOT.resolve("docs"), ".md").stream()
                        .flatMap(page -> matches("^(\\| attribute.*\\n(?:\\|.*\\n)+)", text(page)))
                        .flatMap(DocsTest::attributesOf))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(declared);
    }

    /** A row's first cell names attributes. Their annotations stand there too, or at the head of that column. */
    private static Stream<String> attributesOf(String table) {
        List<String> cells = matches("^\\| ([^|]*)", table).toList();
        return cells.stream()
                .skip(1)
                .flatMap(cell -> pairs(
                        matches("`@(\\w+)", cells.get(0) + cell),
                        matches("[`( ]([a-z]\\w*)(?=[`,)])", cell).toList()));
    }

    private static Stream<String> pairs(Stream<String> annotations, List<String> attributes) {
        return annotations.flatMap(annotation ->
                attributes.stream().filter(name -> !name.equals("value")).map(name -> annotation + "." + name));
    }
}
