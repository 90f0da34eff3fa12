package io.splitwright.runtime.format.binding.positions;

import io.splitwright.runtime.format.text.DecimalMark;

/**
 * What a fixed-width declaration says of its records as a whole.
 *
 * @param width the characters in a record
 * @param terminator what is written after each record; empty if records are not lines
 * @param mayBeBlank whether a record can be all blanks
 * @param names the components' names, run together in lower case, if a line of them would pass for a record; or else {@code ""}
 */
public record LineShape(
        int width,
        String terminator,
        boolean takesShortLines,
        int skipped,
        String commentStart,
        DecimalMark mark,
        boolean mayBeBlank,
        String names,
        Unit unit) {
    /** What the widths count, as in the {@code FixedWidthInput} annotation. */
    public enum Unit {
        AUTO,
        CHARACTERS,
        BYTES
    }

    public static LineShape ofWidth(int width) {
        return new LineShape(width, "\n", true, 0, "", DecimalMark.LIKELY_POINT, false, "", Unit.AUTO);
    }

    public LineShape lineEnd(String text) {
        return new LineShape(width, text, takesShortLines, skipped, commentStart, mark, mayBeBlank, names, unit);
    }

    public LineShape withoutLines() {
        return lineEnd("");
    }

    public LineShape withoutShortLines() {
        return new LineShape(width, terminator, false, skipped, commentStart, mark, mayBeBlank, names, unit);
    }

    public LineShape skipLines(int count) {
        return new LineShape(width, terminator, takesShortLines, count, commentStart, mark, mayBeBlank, names, unit);
    }

    public LineShape comment(String start) {
        return new LineShape(width, terminator, takesShortLines, skipped, start, mark, mayBeBlank, names, unit);
    }

    public LineShape decimalMark(DecimalMark declared) {
        return new LineShape(
                width, terminator, takesShortLines, skipped, commentStart, declared, mayBeBlank, names, unit);
    }

    public LineShape withBlankRecords() {
        return new LineShape(width, terminator, takesShortLines, skipped, commentStart, mark, true, names, unit);
    }

    /** For a record of nothing but text, in which no field would stumble over its own name. */
    public LineShape columnNames(String... components) {
        String all = loosen(String.join("", components));
        return new LineShape(width, terminator, takesShortLines, skipped, commentStart, mark, mayBeBlank, all, unit);
    }

    public LineShape widthsIn(Unit counted) {
        return new LineShape(
                width, terminator, takesShortLines, skipped, commentStart, mark, mayBeBlank, names, counted);
    }

    public boolean hasLines() {
        return !terminator.isEmpty();
    }

    static String loosen(String text) {
        StringBuilder kept = new StringBuilder();
        text.codePoints()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase)
                .forEach(kept::appendCodePoint);
        return kept.toString();
    }
}
