package io.splitwright.runtime.format.scan;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a record came from.
 *
 * @param bytes the record as it stood in the file; none for a whole file, which its path identifies
 * @param line counts the lines up to the record, or gives 0 where there are none. It reads the file, so ask only to fail
 * @param provenance null where no format of ours has read the record
 */
@SuppressWarnings("ArrayRecordComponent") // It only carries the bytes to their line, and is never compared.
public record Origin(
        String file,
        long offset,
        byte @Nullable [] bytes,
        LongSupplier line,
        @Nullable Provenance provenance) {
    public Origin(String file, long offset, byte @Nullable [] bytes) {
        this(file, offset, bytes, () -> 0, null);
    }

    /** The place, for the message of a failure. */
    public String place() {
        long number = line.getAsLong();
        return file + " at offset " + offset + (number == 0 ? "" : " (line " + number + ")");
    }
}
