package io.splitwright.runtime.format.text;

/** Shows users' text in a message. */
public final class Excerpts {
    private static final int MAX_LENGTH = 60;

    private Excerpts() {}

    /** The start of {@code text} in quotes, on one line, with invisible characters spelled out. */
    public static String quote(String text) {
        StringBuilder shown = new StringBuilder("\"");
        text.codePoints().limit(MAX_LENGTH).forEach(c -> {
            switch (c) {
                case '\n' -> shown.append("\\n");
                case '\r' -> shown.append("\\r");
                case '\t' -> shown.append("\\t");
                default -> shown.append(isInvisible(c) ? String.format("\\u%04X", c) : Character.toString(c));
            }
        });
        boolean cut = text.codePoints().skip(MAX_LENGTH).findAny().isPresent();
        return shown.append(cut ? "\"..." : "\"").toString();
    }

    private static boolean isInvisible(int c) {
        int type = Character.getType(c);
        return type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE;
    }
}
