package io.splitwright.runtime.format.text;

/** The mark before the fraction of a column's numbers, and how sure it is. It settles {@code 1,234} and {@code 1.234}. */
public enum DecimalMark {
    /** A point, and a comma groups thousands. */
    POINT('.', true, true),
    /** A comma, and a point groups thousands. */
    COMMA(',', true, true),
    /** A point, with no sign that thousands are grouped. {@code 1.234} has a fraction, and {@code 1,234} is ambiguous. */
    LIKELY_POINT('.', true, false),
    /** The same with a comma. */
    LIKELY_COMMA(',', true, false),
    /** A point, where decimal commas are common. Both are ambiguous. */
    UNKNOWN('.', false, false);

    final byte usual;
    /** Whether the mark is believed even before exactly three digits. */
    final boolean isTrusted;
    /** Whether the other mark is believed to group thousands even where it stands once. */
    final boolean groups;

    DecimalMark(char usual, boolean isTrusted, boolean groups) {
        this.usual = (byte) usual;
        this.isTrusted = isTrusted;
        this.groups = groups;
    }

    static DecimalMark of(char mark, boolean groups) {
        return mark == '.' ? (groups ? POINT : LIKELY_POINT) : (groups ? COMMA : LIKELY_COMMA);
    }

    /** The mark that is not the decimal one. */
    static char other(int mark) {
        return mark == '.' ? ',' : '.';
    }
}
