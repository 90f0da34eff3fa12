package io.splitwright.runtime.format.binding.positions;

/** The characters that upset fixed-width text, as they take no one place in a line or only look like blanks. */
public final class Controls {
    public static final char CTRL_Z = 0x1a;

    public static final String NO_BREAK_SPACE = "\u00A0";

    private Controls() {}

    public static boolean shiftsColumns(int character) {
        return character == '\t' || character == '\n' || character == '\r' || character == '\f' || character == CTRL_Z;
    }

    public static String nameOf(int shifting) {
        return switch (shifting) {
            case '\t' -> "a tab";
            case '\f' -> "a form feed";
            case CTRL_Z -> "a Ctrl-Z";
            default -> "a line break";
        };
    }
}
