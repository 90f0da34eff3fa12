package io.splitwright.runtime.format.binding.variants;

import io.splitwright.runtime.format.sink.RecordBuffer;
import java.io.IOException;

/** Finds the tag in a record's bytes. */
interface Tags {
    /** The index of the record type that a framed record is of, or a {@code BadRecordException}. */
    int variantOf(byte[] bytes, int from, int to) throws IOException;

    /** Puts a tag in its gap, in the record that runs from index {@code from} to the buffer's end. */
    void fill(RecordBuffer out, int from, byte[] tag) throws IOException;
}
