package io.splitwright.cli.columns;

import java.util.Locale;
import java.util.Set;

/** What programs and people write where there is no value. */
public final class NullWords {
    /** Only programs write these, so they are no text either. */
    private static final Set<String> CERTAIN = Set.of("NULL", "\\N", "#N/A", "<NA>", "(null)", "<null>", "[NULL]");

    /** Each could be a name or a code too. */
    private static final Set<String> LIKELY = Set.of("NA", "N/A", "n/a", "NaN", "nan", "null", "Null");

    private static final Set<String> AMONG_VALUES =
            Set.of(("null \\n #n/a <na> (null) <null> [null] na n/a nan nat n.a."
                            + " n.a n/d n.d. nd k.a. none nil missing unknown undefined #na #nv #null! #div/0! #value! #ref!"
                            + " #num! #name? - -- --- – — . .. ... … ? ?? : / * **")
                    .split(" ", -1));

    private NullWords() {}

    /** Whether it means no value among numbers or dates. */
    public static boolean isOne(String text) {
        if (text.startsWith("0000-00-00")) {
            return text.matches("[-0: ]+"); // MySQL's date for none.
        }
        return !text.isEmpty()
                && text.length() <= "not available".length()
                && !Character.isDigit(text.charAt(0))
                && (AMONG_VALUES.contains(text.toLowerCase(Locale.ROOT)) || text.equalsIgnoreCase("not available"));
    }

    /** Whether it means no value among texts too. */
    public static boolean isCertain(String text) {
        return CERTAIN.contains(text);
    }

    /** Whether it does so if the file's other columns show that its writer uses it for that. */
    public static boolean isLikely(String text) {
        return LIKELY.contains(text);
    }
}
