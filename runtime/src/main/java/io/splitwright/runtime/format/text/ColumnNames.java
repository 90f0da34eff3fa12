package io.splitwright.runtime.format.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** When two names mean the same column. The processor and the readers must agree on it. */
public final class ColumnNames {
    private static final Pattern IGNORED = Pattern.compile("[\\s\\p{Z}\\p{Cf}_]");

    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]");

    private ColumnNames() {}

    /** What is left of a name without its letter case, spaces, underscores and invisible characters. */
    public static String key(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
        return IGNORED.matcher(composed).replaceAll("").toUpperCase(Locale.ROOT);
    }

    /** What is left of a key without its punctuation and symbols, as of {@code Veteran?}. */
    public static String letters(String key) {
        return PUNCTUATION.matcher(key).replaceAll("");
    }
}
