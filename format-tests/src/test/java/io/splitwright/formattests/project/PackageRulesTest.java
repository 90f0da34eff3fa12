package io.splitwright.formattests.project;

import static io.splitwright.formattests.project.Checkout.ROOT;
import static io.splitwright.formattests.project.Checkout.files;
import static io.splitwright.formattests.project.Checkout.matches;
import static io.splitwright.formattests.project.Checkout.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each package to what its {@code package-info.java} says that it depends on. */
class PackageRulesTest {
    private static final String ROOT_PACKAGE = "the root package";

    /** A package, by its name within its module. */
    record Unit(String module, String name, String rule, List<String> imports) {
        Set<String> siblings() {
            return imports.stream()
                    .filter(each -> each.startsWith("io.splitwright." + module))
                    .map(each -> shortName(each, module))
                    .filter(each -> !each.equals(name))
                    .collect(Collectors.toSet());
        }

        @Override
        public String toString() {
            return module + " " + name;
        }
    }

    private static String shortName(String qualified, String module) {
        String prefix = "io.splitwright." + module + ".";
        return qualified.startsWith(prefix) ? qualified.substring(prefix.length()) : ROOT_PACKAGE;
    }

    static List<Unit> units() {
        return Stream.of("runtime", "processor")
                .flatMap(module -> files(ROOT.resolve(module + "/src/main/java"), ".java").stream()
                        .collect(Collectors.groupingBy(Path::getParent, TreeMap::new, Collectors.toList()))
                        .entrySet()
                        .stream()
                        .map(folder -> unit(module, folder.getKey(), folder.getValue())))
                .toList();
    }

    private static Unit unit(String module, Path folder, List<Path> sources) {
        String info = text(folder.resolve("package-info.java")).replaceAll("\\s*\\n \\* ", " ");
        return new Unit(
                module,
                shortName(matches("^package (.*);", info).findFirst().orElseThrow(), module),
                matches("(Depends on .*)", info).findFirst().orElse(""),
                sources.stream()
                        .flatMap(file -> matches("^import (?:static )?([a-z0-9.]+)\\.[A-Z]", text(file)))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("units")
    void importsOnlyWhatItsRuleNames(Unit unit) {
        assertThat(unit.rule()).isNotEmpty();
        assertThat(named(unit.rule())).containsAll(unit.siblings());
    }

    @Test
    void aRuleNamesOnlyWholePackages() {
        assertThat(
                        named(
                                "Depends on {@code splittable}, {@code layout.text} and the root package. Only {@code job} reads."))
                .containsExactlyInAnyOrder("splittable", "layout.text", ROOT_PACKAGE);
    }

    private static Set<String> named(String rule) {
        return matches("((?<=@code )[a-z.]+|" + ROOT_PACKAGE + ")", rule.split("\\. ", -1)[0])
                .collect(Collectors.toSet());
    }

    /** The runtime's root is left out: it holds both the interfaces that users implement and the entry points. */
    @ParameterizedTest
    @MethodSource("units")
    void isInNoCycle(Unit unit) {
        Map<String, Unit> byName = units().stream()
                .filter(each -> each.module().equals(unit.module()))
                .collect(Collectors.toMap(Unit::name, each -> each));
        Set<String> reached = new HashSet<>();
        Queue<String> next = new ArrayDeque<>(unit.siblings());
        while (!next.isEmpty()) {
            String name = next.remove();
            if (!(unit.module().equals("runtime") && name.equals(ROOT_PACKAGE)) && reached.add(name)) {
                next.addAll(byName.get(name).siblings());
            }
        }
        assertThat(reached).doesNotContain(unit.name());
    }

    @ParameterizedTest
    @MethodSource("units")
    void usesOnlyTheLibrariesThatItMay(Unit unit) {
        String libraries = unit.module().equals("processor")
                ? "|com\\.palantir\\.javapoet|com\\.google\\.auto\\.service"
                : unit.name().matches("format\\.(json|rejected)")
                        ? "|com\\.grack"
                        : unit.name().startsWith("format") ? "" : "|org\\.apache\\.hadoop|org\\.slf4j|com\\.grack";
        assertThat(unit.imports())
                .allMatch(each -> each.matches("(javax?|io\\.splitwright|org\\.jspecify" + libraries + ")(\\..*)?"));
    }

    @Test
    void aFormatKnowsNoEngineAndAFramingNoBinding() {
        assertThat(units())
                .filteredOn(unit -> unit.name().startsWith("format"))
                .isNotEmpty()
                .allSatisfy(unit -> assertThat(unit.siblings()).noneMatch(each -> each.startsWith("hadoop")));
        assertThat(units())
                .filteredOn(unit -> unit.name().contains("framing"))
                .isNotEmpty()
                .allSatisfy(unit -> assertThat(unit.siblings()).noneMatch(each -> each.contains("binding")));
    }

    @Test
    void noTwoClassesShareASimpleName() {
        assertThat(Stream.of("annotations", "runtime", "processor", "extensions")
                        .flatMap(module -> files(ROOT.resolve(module), ".java").stream())
                        .filter(file -> file.toString().contains("/src/main/") && !file.endsWith("package-info.java"))
                        .map(Path::getFileName))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }
}
