package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.format.scan.BadRecords;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** The records of a side that streams. They can be walked once. */
final class Group<T> implements Iterable<T> {
    private final GroupCursor values;
    private final BadRecords badRecords;
    private boolean waits;
    private boolean walked;

    /** {@code waits} says whether the cursor stands on the first value already. */
    Group(GroupCursor values, boolean waits, BadRecords badRecords) {
        this.values = values;
        this.waits = waits;
        this.badRecords = badRecords;
    }

    @Override
    public Iterator<T> iterator() {
        if (walked) {
            throw new IllegalStateException(
                    "A group can be walked only once. Let the @ReduceStep take a List to get the group in memory.");
        }
        walked = true;
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                waits = waits || values.advance();
                return waits;
            }

            @Override
            @SuppressWarnings("unchecked") // The processor has lined the types up.
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("The group has no more records.");
                }
                waits = false;
                badRecords.countSeen();
                return (T) values.value();
            }
        };
    }
}
