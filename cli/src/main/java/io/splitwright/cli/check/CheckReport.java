package io.splitwright.cli.check;

import static io.splitwright.cli.shell.Terminal.counted;

import io.splitwright.cli.shell.Terminal;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Prints each fault with its examples and its cure. */
final class CheckReport {
    private static final int MOST_STOPS = 20;

    private final PrintStream out;
    private final Mending mending;
    private final String file;

    /** The changed components that are not shown yet, each with what it has become. */
    private final Map<String, Declared> changed = new LinkedHashMap<>();

    private final Map<String, Long> lines = new LinkedHashMap<>();

    /** Takes the name of the source file, or nothing if there is none. */
    CheckReport(PrintStream out, Mending mending, String file) {
        this.out = out;
        this.mending = mending;
        this.file = file;
        for (int i = 0; i < mending.original.components.size(); i++) {
            Declared before = mending.original.components.get(i);
            Declared after = mending.mended.components.get(i);
            lines.put(before.key(), before.line);
            if (!after.spell().equals(before.spell())) {
                changed.put(before.key(), after);
            }
        }
    }

    static String verdict(Findings findings) {
        return counted(findings.records(), "record")
                + (findings.bad == 0 ? ", none bad" : String.format(Locale.ROOT, ", %,d bad", findings.bad))
                + (findings.hasStopped()
                        ? "; " + counted(findings.stops.size(), "file") + " could not be read to the end"
                        : "");
    }

    void print() {
        for (String stop : mending.stops.stream().limit(MOST_STOPS).toList()) {
            line("");
            line(stop);
            cure(stop);
        }
        List<String> order = List.copyOf(lines.keySet());
        mending.faults.entrySet().stream()
                .sorted(Comparator.comparingInt(each -> order.indexOf(each.getKey())))
                .forEach(each -> fault(each.getKey(), each.getValue()));
        for (String key : List.copyOf(changed.keySet())) {
            line("");
            line(key + ": its column is missing");
            cure(key);
        }
        additions();
    }

    private void fault(String key, Faults faults) {
        line("");
        line(
                faults.label.isEmpty()
                        ? counted(faults.count, "bad record")
                        : faults.label + (faults.variant.isEmpty() ? "" : " of " + faults.variant) + ": "
                                + counted(faults.count, "bad cell"));
        // The runtime's own advice is shown only where there is no better, and only once.
        boolean advises = !changed.containsKey(key) && !mending.attributes.containsKey(key);
        for (Faults.Example example : faults.examples) {
            int quoted = Math.max(0, example.sentence().indexOf("\" "));
            int advice = example.sentence().indexOf("; ", quoted);
            line("  " + example.place() + ": "
                    + (advises || advice < 0
                            ? example.sentence()
                            : example.sentence().substring(0, advice)));
            advises = false;
        }
        cure(key);
    }

    private void cure(String key) {
        Optional<Declared> layout = mending.original.layout();
        for (String attribute : mending.attributes.getOrDefault(key, Map.of()).values()) {
            line("  in @" + layout.orElseThrow().first() + at(layout.get().line) + ", declare: " + attribute);
        }
        Declared component = changed.remove(key);
        if (component != null) {
            line("  declare" + at(lines.getOrDefault(key, 0L)) + ": " + component.spell());
        }
        mending.notes.getOrDefault(key, List.of()).forEach(note -> line("  " + note));
    }

    private String at(long line) {
        return file.isEmpty() ? "" : " (" + file + ":" + line + ")";
    }

    private void additions() {
        Optional<String> layout = mending.mended.layout().map(Declared::spell);
        if (!layout.equals(mending.original.layout().map(Declared::spell))) {
            line("");
            line("The layout is then " + layout.orElseThrow());
        }
        List<String> imports = mending.imports.stream()
                .filter(statement -> !file.isEmpty())
                .sorted()
                .toList();
        if (!imports.isEmpty() || !mending.classes.isEmpty()) {
            line("");
            line("Add:");
            imports.forEach(statement -> line("  " + statement));
            mending.classes.stream().flatMap(String::lines).forEach(text -> line(("  " + text).stripTrailing()));
        }
    }

    private void line(String text) {
        out.println(Terminal.harmless(text));
    }
}
