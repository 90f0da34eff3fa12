package io.splitwright.cli.copybook.syntax;

import io.splitwright.cli.shell.UsageError;
import java.util.Locale;

/**
 * A word, a literal with its quotes, or the period that ends an entry.
 *
 * @param place the file and the line
 */
record Token(String text, String place) {
    String upper() {
        return text.toUpperCase(Locale.ROOT);
    }

    boolean is(String word) {
        return text.equalsIgnoreCase(word);
    }

    boolean isLevel() {
        return text.matches("0?[1-9]|[1-4][0-9]|66|77|78|88");
    }

    UsageError error(String problem) {
        return new UsageError(place + ": " + problem);
    }
}
