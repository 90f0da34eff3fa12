package io.splitwright.formattests.project;

import static io.splitwright.formattests.project.Checkout.ROOT;
import static io.splitwright.formattests.project.Checkout.files;
import static io.splitwright.formattests.project.Checkout.matches;
import static io.splitwright.formattests.project.Checkout.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each promise in the table of guarantees names tests that exist, as {@code [package.]Class[#method]}. */
class GuaranteesTest {
    private static final List<Path> TESTS = files(ROOT, "Test.java");

    static List<String> cellsOfTests() {
        return matches("^\\| (?!promise \\|).*\\|(.*)\\|$", text(ROOT.resolve("docs/reference/guarantees.md")))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("cellsOfTests")
    void eachPromiseNamesTestsThatExist(String cell) {
        assertThat(matches("`([^`]+)`", cell)).isNotEmpty().allSatisfy(name -> {
            String[] parts = name.split("#", 2);
            String file = parts[0].replace('.', '/') + ".java";
            List<Path> found =
                    TESTS.stream().filter(test -> test.endsWith(file)).toList();
            assertThat(found).as("classes called %s", parts[0]).hasSize(1);
            if (parts.length == 2) {
                assertThat(matches("^    void (\\w+)\\(", text(found.get(0)))).contains(parts[1]);
            }
        });
    }
}
