package io.splitwright.runtime.format.framing.quoted;

/** Whose text format a file has, and what the letters after that tool's escape stand for. */
public enum Tool {
    CSV("", "", ""),
    POSTGRES_TEXT("bfnrtv", "\b\f\n\r\t\013", "\b\f\n\r\t\013"),
    MYSQL("0bnrtZ", "\0\b\n\r\t\032", "\0"),
    HIVE("nr", "\n\r", "\n\r"),
    SPARK("", "", ""),
    TSV("", "", "");

    /** What Hive puts between the items of a list. */
    public static final byte ITEM_MARK = 2;

    private final String letters;
    private final String meanings;
    private final String writtenAsLetters;

    Tool(String letters, String meanings, String writtenAsLetters) {
        this.letters = letters;
        this.meanings = meanings;
        this.writtenAsLetters = writtenAsLetters;
    }

    /** Whether an escape works anywhere, and only the null text is absent. */
    public boolean isDump() {
        return !letters.isEmpty();
    }

    /** The letter that this tool writes after its escape for a byte, or 0. */
    public byte letterFor(byte value) {
        return writtenAsLetters.indexOf(value) < 0 ? 0 : (byte) letters.charAt(meanings.indexOf(value));
    }

    byte meaningOf(byte escaped) {
        int index = letters.indexOf(escaped);
        return index < 0 ? escaped : (byte) meanings.charAt(index);
    }
}
