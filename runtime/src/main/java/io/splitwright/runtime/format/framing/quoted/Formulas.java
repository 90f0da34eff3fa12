package io.splitwright.runtime.format.framing.quoted;

/** Keeps text from being run by a spreadsheet, with an apostrophe before it. */
public final class Formulas {
    public static final byte GUARD = '\'';

    private Formulas() {}

    /** Text that already looks guarded needs another guard, so that taking one off gives it back. */
    public static boolean needsGuard(byte[] text, int from, int to) {
        int at = from;
        while (at < to && (text[at] == GUARD || text[at] == ' ')) {
            at++;
        }
        return at < to && "=+-@\t\r\n".indexOf(text[at]) >= 0;
    }

    static boolean isGuarded(byte[] text, int from, int to) {
        return from < to && text[from] == GUARD && needsGuard(text, from + 1, to);
    }
}
