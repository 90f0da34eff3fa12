package io.splitwright.runtime.format.text;

/**
 * A field's characters without the spaces around them, and with typographic spaces, minus signs, apostrophes and
 * full-width forms made plain. Parsers turn to it when a field is not in its commonest spelling.
 */
final class PlainText implements CharSequence {
    /** Room for every digit of any double, and a bound on the work that a field can cause. */
    static final int MAX_LENGTH = 2000;

    private char[] chars = {};
    private int length;

    void load(TextField field) {
        byte[] bytes = field.bytes;
        int from = field.start;
        int to = field.end;
        while (from < to && TextField.isSpace(bytes[from])) {
            from++;
        }
        while (from < to && TextField.isSpace(bytes[to - 1])) {
            to--;
        }
        length = to - from;
        if (length > MAX_LENGTH) {
            throw field.bad("is longer than " + MAX_LENGTH + " bytes, which only text may be");
        }
        if (chars.length < length) {
            chars = new char[length * 2];
        }
        for (int i = 0; i < length; i++) {
            if (bytes[from + i] < 0) {
                loadDecoded(field.decode());
                return;
            }
            chars[i] = (char) bytes[from + i];
        }
    }

    private void loadDecoded(String text) {
        String plain = plainSpaces(text).replace('\u2212', '-').replace('\u2019', '\'');
        length = plain.length();
        for (int i = 0; i < length; i++) {
            char c = plain.charAt(i);
            chars[i] = c >= '\uFF01' && c <= '\uFF5E' ? (char) (c - '\uFF01' + '!') : c;
        }
    }

    /** Strips {@code text}, and turns no-break and thin spaces into plain ones. */
    static String plainSpaces(String text) {
        return text.replace('\u00A0', ' ')
                .replace('\u202F', ' ')
                .replace('\u2009', ' ')
                .strip();
    }

    /** Whether the text at {@code from} starts with the ASCII {@code lowerCase}, in any letter case. */
    boolean hasAt(int from, String lowerCase) {
        if (from + lowerCase.length() > length) {
            return false;
        }
        for (int i = 0; i < lowerCase.length(); i++) {
            char c = chars[from + i];
            if ((c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c) != lowerCase.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Whether all the text after {@code from} is the ASCII {@code lowerCase}, in any letter case. */
    boolean is(int from, String lowerCase) {
        return from + lowerCase.length() == length && hasAt(from, lowerCase);
    }

    /** The character at {@code index}, or NUL past the end. */
    @Override
    public char charAt(int index) {
        return index < length ? chars[index] : '\0';
    }

    boolean isDigit(int index) {
        return index < length && chars[index] >= '0' && chars[index] <= '9';
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public String subSequence(int from, int to) {
        return new String(chars, from, to - from);
    }

    @Override
    public String toString() {
        return subSequence(0, length);
    }
}
