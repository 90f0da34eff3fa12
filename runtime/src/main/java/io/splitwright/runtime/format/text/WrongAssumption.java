package io.splitwright.runtime.format.text;

import java.util.Objects;
import java.util.stream.Stream;

/** The cause of a bad cell that shows the cells before it to have been misread. Such a record cannot just be skipped. */
public final class WrongAssumption extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WrongAssumption() {
        super("the column's decimal mark was only assumed", null, false, false);
    }

    public static boolean isBehind(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(WrongAssumption.class::isInstance);
    }
}
