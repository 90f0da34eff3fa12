package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The latest record of each type that others take as their {@code @Parent}, as far as a piece knows them. */
public final class Lineage {
    /** Says that the parent may lie before the piece. The cursor then looks back, and decodes the record again. */
    public static final class Unknown extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unknown() {
            super(null, null, false, false);
        }
    }

    private enum Missing {
        UNKNOWN,
        NONE
    }

    private record Bad(long offset, boolean isOfThatType) {}

    private final Map<Class<?>, Object> latest = new HashMap<>();
    private Object ofOtherTypes = Missing.NONE;

    /** Forgets all, at the file's first record or at some later one. */
    void restart(boolean isFirstRecord) {
        latest.clear();
        ofOtherTypes = isFirstRecord ? Missing.NONE : Missing.UNKNOWN;
    }

    /** Notes a bad record that may have been of any type. */
    public void lose(long offset) {
        latest.clear();
        ofOtherTypes = new Bad(offset, false);
    }

    public void remember(Object record) {
        latest.put(record.getClass(), record);
    }

    /** Notes that a record could not be built, so that its children do not take an earlier one for it. */
    public void fail(Class<?> type, long offset, Exception cause) {
        latest.put(type, cause instanceof Unknown ? Missing.UNKNOWN : new Bad(offset, true));
    }

    <P> Optional<P> find(Class<P> type) {
        Object found = latest.getOrDefault(type, ofOtherTypes);
        if (found == Missing.UNKNOWN) {
            throw new Unknown();
        }
        if (found instanceof Bad bad) {
            throw new BadRecordException("its " + type.getSimpleName() + (bad.isOfThatType ? " is" : " may be")
                    + " the bad record at offset " + bad.offset);
        }
        return found == Missing.NONE ? Optional.empty() : Optional.of(type.cast(found));
    }
}
