package io.splitwright.cli.source;

import java.util.Locale;

/** Keeps any text as text in Java source: it ends no literal or comment, and hides nothing from a reader. */
public final class Escapes {
    private static final String NAMED = "\b\t\n\f\r";

    private Escapes() {}

    /** A string literal. */
    public static String string(String text) {
        return '"' + visible(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** A character literal. */
    public static String character(char character) {
        String text = character == 0 ? "\\0" : visible(String.valueOf(character));
        return "'" + (character == '\\' || character == '\'' ? "\\" : "") + text + "'";
    }

    /** A sample's text in quotes, for a comment or a message, and shortened if it is long. */
    public static String excerpt(String text) {
        boolean whole = text.codePointCount(0, text.length()) <= 60;
        return '"' + visible(whole ? text : text.substring(0, text.offsetByCodePoints(0, 57)) + "...") + '"';
    }

    /** Text for a line comment. The compiler reads Unicode escapes even there, unless their backslash is doubled. */
    static String comment(String text) {
        return visible(text).replaceAll("(\\\\++)(?=u)", "$1$1");
    }

    /** Text for a Javadoc comment. */
    static String javadoc(String text) {
        return comment(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("*/", "*&#47;");
    }

    /** The text with escapes for what cannot be seen, breaks a line or turns the direction of writing. */
    public static String visible(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(point -> {
            if (NAMED.indexOf(point) >= 0) {
                shown.append('\\').append("btnfr".charAt(NAMED.indexOf(point)));
            } else if (isVisible(point)) {
                shown.appendCodePoint(point);
            } else {
                for (char unit : Character.toChars(point)) {
                    shown.append(String.format(Locale.ROOT, "\\u%04x", (int) unit));
                }
            }
        });
        return shown.toString();
    }

    private static boolean isVisible(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> point == ' ';
            default -> true;
        };
    }
}
