package io.splitwright.runtime;

import java.util.Map;
import java.util.stream.Collectors;

/** Why listing left out a file or a directory. */
public enum PassedOver {
    HIDDEN("the name starts with ."),
    UNDERSCORE("the name starts with _"),
    NOT_INCLUDED("no include pattern matches"),
    FILTERED("the job's path filter refuses it"),
    NOT_RECURSIVE("it is a directory, and listing is not recursive"),
    SPECIAL("it is not a regular file"),
    REACHED_TWICE("it was reached before"),
    UNFINISHED("the name is that of a copy in progress"),
    OTHER_OUTPUT("it is the folder of a job's Output, beside its results"),
    OWN_OUTPUT("it is the output that the job adds to");

    private final String cause;

    PassedOver(String cause) {
        this.cause = cause;
    }

    /** Words that can follow "because". */
    public String cause() {
        return cause;
    }

    /** Such as {@code 2 because the name starts with _; 1 because it was reached before}. */
    public static String describe(Map<PassedOver, Long> counts) {
        return counts.entrySet().stream()
                .map(count -> count.getValue() + " because " + count.getKey().cause)
                .collect(Collectors.joining("; "));
    }
}
