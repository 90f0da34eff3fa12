package io.splitwright.testkit;

import java.util.List;
import java.util.Optional;

/**
 * A way of cutting a file under which it reads otherwise than whole.
 *
 * @param cuts the offsets of the cuts: one, unless the fault takes several at once. For a format that plans splits of
 *     its own kind, the split size that was asked for.
 * @param cause the reader's exception, where there was one
 */
public record CutFault(Kind kind, List<Long> cuts, String message, Optional<Exception> cause) {
    /** What the cut does to the reading. */
    public enum Kind {
        /** There are fewer records. */
        LOSES,
        /** There are more records: one is read twice, or a part of one is read as a record. */
        DOUBLES,
        /** There are as many records, but not the same ones. */
        CHANGES,
        /** A reader throws, although the file can be read whole. */
        FAILS,
        /** No reader throws, although the file cannot be read whole. */
        HIDES_FAILURE
    }

    public CutFault {
        cuts = List.copyOf(cuts);
    }

    @Override
    public String toString() {
        return message;
    }
}
