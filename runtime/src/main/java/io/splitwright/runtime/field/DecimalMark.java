package io.splitwright.runtime.field;

/** What is known of the mark before a number's fraction. It settles {@code 1,234} and {@code 1.234}. */
public enum DecimalMark {
    /** Declared as a point, so a comma groups thousands. */
    POINT('.', '.', '.'),
    /** Declared as a comma, so a point groups thousands. */
    COMMA(',', ',', ','),
    /** Not declared. {@code 1.234} has a fraction, and {@code 1,234} is ambiguous. */
    LIKELY_POINT('.', ',', '.'),
    /** Not declared, where decimal commas are common. Both are ambiguous. */
    UNKNOWN('.', ',', '\0');

    /** The mark that is written. */
    final byte usual;
    /** Another that is read where it cannot be grouping. */
    final byte other;
    /** The mark that is believed even before exactly three digits. */
    final byte trusted;

    DecimalMark(char usual, char other, char trusted) {
        this.usual = (byte) usual;
        this.other = (byte) other;
        this.trusted = (byte) trusted;
    }

    boolean isDeclared() {
        return usual == other;
    }
}
