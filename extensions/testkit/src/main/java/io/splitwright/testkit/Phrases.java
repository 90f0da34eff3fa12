package io.splitwright.testkit;

import java.io.IOException;
import java.util.Objects;

/** Pieces of the messages. */
final class Phrases {
    private Phrases() {}

    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** An I/O error's message speaks for itself; of any other exception, the class matters too. */
    static String cause(Throwable failure) {
        return failure instanceof IOException
                ? Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                : failure.toString();
    }
}
