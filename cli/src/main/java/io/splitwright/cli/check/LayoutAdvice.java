package io.splitwright.cli.check;

import io.splitwright.annotations.Column;
import io.splitwright.cli.columns.ColumnEvidence;
import io.splitwright.cli.columns.ColumnTexts;
import io.splitwright.cli.columns.Habits;
import io.splitwright.cli.columns.Look;
import io.splitwright.cli.source.Escapes;
import io.splitwright.runtime.format.binding.cells.MissingColumns;
import io.splitwright.runtime.format.store.StorageException;
import io.splitwright.runtime.format.text.BadField;
import io.splitwright.runtime.format.text.ColumnNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the changes to a layout that are worth trying. */
final class LayoutAdvice {
    /** The attributes that the runtime's own messages name. */
    private static final Pattern HINT =
            Pattern.compile("\\b(trim|trailingDelimiter|shortRows|escape|quote|repeatedHeader|widthUnit)"
                    + " = (true|'\\\\\\\\'|DelimitedInput\\.NONE|PASS_OVER|BYTES)");

    /** A new value for an attribute, as source in which {@code LAYOUT} stands for the annotation's name. */
    record Trial(String attribute, String value, String note) {
        String applyTo(Declared layout) {
            String source = value.replace("LAYOUT", layout.first());
            layout.annotate(layout.first()).put(attribute, source);
            return attribute + " = " + source;
        }

        /** Dropping records mends nothing, and neither does it to turn quotes into text that no number has. */
        boolean helps(Findings before, Findings after) {
            if (after.good < before.good || after.stops.size() > before.stops.size()) {
                return false;
            }
            if (attribute.equals("quote") && after.badCells() > before.badCells() && !before.hasStopped()) {
                return false;
            }
            return after.stops.size() < before.stops.size()
                    || after.badRecords() < before.badRecords()
                    || (after.badRecords() == before.badRecords() && after.badCells() < before.badCells());
        }
    }

    private LayoutAdvice() {}

    static List<Trial> trials(Declared layout, Findings findings) {
        List<Trial> trials = new ArrayList<>();
        List<String> last = findings.lastRecords;
        // A last row that starts like data was more likely cut off.
        if (!last.isEmpty() && last.stream().allMatch(LayoutAdvice::isNote)) {
            int declared = Integer.parseInt(layout.attribute(layout.first(), "fileTrailerLines")
                    .filter(text -> text.matches("\\d{1,6}"))
                    .orElse("0"));
            IntStream.of(0, 1, 2)
                    .forEach(blanks -> trials.add(new Trial(
                            "fileTrailerLines",
                            Integer.toString(declared + last.size() + blanks),
                            "It passes over the last lines of every file, whatever they hold.")));
        }
        boolean isCutOff = findings.badRecords() == 1 && last.size() == 1;
        Stream.concat(
                        findings.stops.stream().map(stop -> String.valueOf(stop.getMessage())),
                        findings.records.values().stream()
                                .map(faults -> faults.examples.get(0).sentence()))
                .flatMap(message -> HINT.matcher(message).results())
                .filter(hint -> !(isCutOff && hint.group(1).equals("shortRows")))
                .map(hint -> new Trial(
                        hint.group(1),
                        switch (hint.group(2)) {
                            case "PASS_OVER" -> "LAYOUT.RepeatedHeader.PASS_OVER";
                            case "BYTES" -> "LAYOUT.WidthUnit.BYTES";
                            default -> hint.group(2).replace("DelimitedInput", "LAYOUT");
                        },
                        hint.group(1).equals("shortRows")
                                ? "The missing cells read as empty, also in a row that is damaged."
                                : ""))
                .distinct()
                .sorted(Comparator.comparing(trial -> trial.attribute.equals("shortRows")))
                .forEach(trials::add);
        decimalMark(findings).ifPresent(trials::add);
        return trials;
    }

    private static boolean isNote(String record) {
        String[] cells = record.split("[,;\t|]", -1);
        return Look.of(cells[0]) == Look.TEXT
                && (cells.length == 1
                        ? record.strip().contains(" ")
                        : cells[0].matches("(?i).*(:|total|eof|end|trailer).*"));
    }

    private static Optional<Trial> decimalMark(Findings findings) {
        ColumnTexts fatal = new ColumnTexts(Set.of());
        findings.stops.stream()
                .flatMap(stop -> StorageException.among(stop, BadField.class).stream())
                .forEach(field -> fatal.add(field.text()));
        List<ColumnEvidence> evidence = Stream.concat(
                        Stream.of(fatal).filter(texts -> texts.size() > 0),
                        findings.columns.values().stream()
                                .filter(faults -> faults.mentions("decimalMark"))
                                .map(faults -> {
                                    ColumnTexts texts = new ColumnTexts(Set.of());
                                    faults.texts.stream()
                                            .filter(text -> Look.of(text) == Look.NUMBER)
                                            .forEach(texts::add);
                                    return texts;
                                }))
                .map(texts -> new ColumnEvidence("", texts))
                .toList();
        // As with semicolons, a point is not taken for granted: the wrong mark is off by a factor of 1,000.
        Habits habits = Habits.of(evidence, true, Optional.empty(), "");
        return Optional.of(new Trial("decimalMark", Escapes.character(habits.mark()), ""))
                .filter(unused -> habits.markIsShown());
    }

    /** Gives each component whose column is missing the closest name that none has, or else lets it be missing. */
    static void bindMissing(RecordSource source, MissingColumns header, Map<String, List<String>> notes) {
        Set<String> used = source.components.stream()
                .map(component -> letters(source.columnOf(component)))
                .collect(Collectors.toSet());
        List<String> free = new ArrayList<>(header.names());
        free.removeIf(name -> name.isBlank() || used.contains(letters(name)));
        if (free.size() == header.names().size() && free.size() != source.components.size()) {
            return; // It is no header at all.
        }
        for (Declared component : source.components) {
            String wanted = source.columnOf(component);
            if (!header.missing().contains(wanted)) {
                continue;
            }
            Optional<String> closest = free.stream()
                    .filter(name -> likeness(name, wanted) >= 0.5)
                    .max(Comparator.comparingDouble(name -> likeness(name, wanted)));
            if (closest.isPresent()) {
                free.remove(closest.get());
                component.annotate(source.imports.nameOf(Column.class)).put("name", Escapes.string(closest.get()));
                notes.put(component.key(), List.of("That is only the closest name in the header."));
            } else if (header.missing().size() < source.components.size()) {
                component.annotate(source.imports.nameOf(Column.class)).put("mayBeMissing", "true");
                new ColumnAdvice(source, component, new Faults("", "")).makeOptional(List.of());
                notes.put(
                        component.key(),
                        List.of(
                                "It is then absent in each record of that file. If the column has another name, give that with @Column(name = ...)."));
            }
        }
    }

    private static String letters(String name) {
        return ColumnNames.letters(ColumnNames.key(name));
    }

    /** The share of pairs of letters that two names have in common. */
    private static double likeness(String one, String other) {
        Set<String> common = pairs(one);
        int all = common.size() + pairs(other).size();
        common.retainAll(pairs(other));
        return 2.0 * common.size() / all;
    }

    private static Set<String> pairs(String name) {
        String padded = " " + letters(name) + " ";
        return IntStream.range(0, padded.length() - 1)
                .mapToObj(i -> padded.substring(i, i + 2))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
