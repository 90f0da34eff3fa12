package io.splitwright.cli.columns;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a column's values are read.
 *
 * @param pattern of its {@code @DatePattern}, or nothing
 * @param locale of that pattern's names
 * @param unit what needs a converter
 * @param notes what a reader of the declaration should know of the choice
 */
public record Reading(Class<?> type, String pattern, String locale, Optional<Unit> unit, List<String> notes) {
    static final String ENGLISH = "en";

    /** A type in its usual spellings. */
    public static Reading of(Class<?> type) {
        return new Reading(type, "", ENGLISH, Optional.empty(), List.of());
    }

    /** Text, for this reason. */
    public static Reading text(String note) {
        return of(String.class).noting(note);
    }

    /** Whether the cells stay as they are. */
    public boolean isText() {
        return type == String.class;
    }

    Reading noting(String note) {
        return new Reading(
                type,
                pattern,
                locale,
                unit,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }
}
