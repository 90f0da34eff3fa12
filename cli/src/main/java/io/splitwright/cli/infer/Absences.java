package io.splitwright.cli.infer;

import io.splitwright.cli.columns.NullWords;
import io.splitwright.cli.source.Escapes;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which words mean no value, and in which columns. Among texts, a word needs more proof than among numbers. */
final class Absences {
    /** So many columns with one word are worth a null text of the layout. */
    private static final int SHARED_FROM = 3;

    /** The null texts of the layout. */
    final Set<String> shared = new LinkedHashSet<>();

    private final Set<String> amongValues = new LinkedHashSet<>();
    private final Set<String> given;

    Absences(List<SampleColumn> columns, Set<String> given) {
        this.given = given;
        shared.addAll(given);
        columns.stream().filter(Absences::takesAnyWord).forEach(column -> amongValues.addAll(column.texts.nullWords()));
        for (String word : columns.stream()
                .flatMap(column -> in(column).stream())
                .distinct()
                .toList()) {
            long absentIn =
                    columns.stream().filter(column -> in(column).contains(word)).count();
            boolean keptSomewhere = columns.stream()
                    .anyMatch(
                            column -> column.bare.contains(word) && !in(column).contains(word));
            if ((absentIn >= SHARED_FROM || NullWords.isCertain(word)) && !keptSomewhere) {
                shared.add(word);
            }
        }
    }

    private static boolean takesAnyWord(SampleColumn column) {
        return !column.reading.isText();
    }

    private List<String> in(SampleColumn column) {
        return column.texts.nullWords().stream()
                .filter(word -> takesAnyWord(column) || (column.bare.contains(word) && isAbsentText(column, word)))
                .toList();
    }

    private boolean isAbsentText(SampleColumn column, String word) {
        if (given.contains(word) || NullWords.isCertain(word)) {
            return true;
        }
        // NA is also Namibia, and North America.
        boolean amongCodes = word.equals("NA")
                && column.texts.size() > 0
                && column.texts.values().allMatch(text -> text.matches("[A-Z]{2,4}"));
        return NullWords.isLikely(word) && amongValues.contains(word) && !amongCodes;
    }

    /** The null texts that a column declares itself. */
    List<String> own(SampleColumn column) {
        return in(column).stream().filter(word -> !shared.contains(word)).toList();
    }

    boolean mayBeAbsent(SampleColumn column) {
        return !in(column).isEmpty() || (takesAnyWord(column) ? column.texts.hasBlank() : column.bare.contains(""));
    }

    /** Says so where a word that often means no value stays text. */
    Optional<String> note(SampleColumn column) {
        return column.texts.nullWords().stream()
                .filter(word -> NullWords.isLikely(word)
                        && column.bare.contains(word)
                        && !in(column).contains(word))
                .findFirst()
                .map(word -> Escapes.excerpt(word) + " stays text. If it means no value, declare an Optional with that"
                        + " nullText.");
    }
}
