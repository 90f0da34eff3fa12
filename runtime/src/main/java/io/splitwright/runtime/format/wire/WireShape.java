package io.splitwright.runtime.format.wire;

import io.splitwright.runtime.format.text.Words;

/**
 * The shape of one serialized record: a header, the sorted part, the unsorted part, then any detached byte arrays.
 *
 * <p>The header of a short record is one byte, the length of its sorted part. Otherwise it is {@link #LONG_HEADER}
 * and the lengths of both parts.
 */
public final class WireShape {

    static final int LONG_HEADER = 0xFF;
    static final int LONG_HEADER_SIZE = 1 + 2 * Integer.BYTES;

    /** Ends text and sorted byte arrays. Within them, a byte of 0 or 1 is {@link #ESCAPE}, then that byte plus 1. */
    static final byte END = 0;

    static final byte ESCAPE = 1;

    private WireShape() {}

    public static int sortedStart(byte[] bytes, int record) {
        return record + (bytes[record] == (byte) LONG_HEADER ? LONG_HEADER_SIZE : 1);
    }

    public static int sortedLength(byte[] bytes, int record) {
        return bytes[record] == (byte) LONG_HEADER ? Words.bigIntAt(bytes, record + 1) : bytes[record] & 0xFF;
    }
}
