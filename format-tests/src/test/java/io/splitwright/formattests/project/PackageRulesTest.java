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

/** Holds each package to what its {@code package-info.java} says that it may depend on. */
class PackageRulesTest {
    private static final String LAYOUT = "wholefile|delimited|fixedwidth|binary|framed";

    /** A package, by the last part of its name. */
    record Unit(String module, String name, String rule, List<String> imports) {
        Set<String> siblings() {
            return imports.stream()
                    .filter(each -> each.startsWith("io.splitwright." + module))
                    .map(each -> shortName(each.substring(each.lastIndexOf('.') + 1), module))
                    .filter(each -> !each.equals(name))
                    .collect(Collectors.toSet());
        }

        @Override
        public String toString() {
            return module + " " + name;
        }
    }

    private static String shortName(String lastPart, String module) {
        return lastPart.equals(module) ? "root" : lastPart;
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
                shortName(folder.getFileName().toString(), module),
                matches("((?:Depends|May depend) on .*)", info).findFirst().orElse(""),
                sources.stream()
                        .flatMap(file -> matches("^import (?:static )?([a-z0-9.]+)\\.[A-Z]", text(file)))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("units")
    void importsOnlyWhatItsRuleNames(Unit unit) {
        assertThat(unit.rule()).isNotEmpty();
        if (unit.rule().contains("any package")) {
            assertThat(unit.siblings()).noneMatch(sibling -> sibling.matches(LAYOUT));
        } else {
            assertThat(named(unit.rule())).containsAll(unit.siblings());
        }
    }

    @Test
    void aRuleNamesOnlyWholePackages() {
        assertThat(named("Depends on {@code splittable}, layout.text and the root package. Only readers know a job."))
                .contains("splittable", "text", "root")
                .doesNotContain("split", "layout", "read", "job");
    }

    /** The words of the rule's first sentence, with each dotted name by its last part. */
    private static Set<String> named(String rule) {
        return matches("(?:[a-z]+\\.)*([a-z]+)", rule.split("\\. ", -1)[0]).collect(Collectors.toSet());
    }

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
            if (reached.add(name)) {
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
                : unit.name().matches("frame|field|signature") ? "" : "|org\\.apache\\.hadoop|org\\.slf4j";
        assertThat(unit.imports())
                .allMatch(each -> each.matches("(javax?|io\\.splitwright|org\\.jspecify" + libraries + ")(\\..*)?"));
    }
}
