package io.splitwright.runtime.format.framing.lengths;

import java.nio.ByteOrder;

/**
 * Where a record's length stands in the bytes before it. The prefix's other bytes are zero.
 *
 * @param size the bytes in the prefix
 * @param lengthOffset where in the prefix the unsigned length starts
 * @param lengthSize the bytes in the length, from 1 to 8
 * @param adjustment what to add to the length to get the payload's size
 */
public record LengthPrefix(int size, int lengthOffset, int lengthSize, ByteOrder order, int adjustment) {
    /** How far the prefix's byte at {@code index} is shifted within the length, or -1 if it is no part of it. */
    int shiftOf(int index) {
        int place = index - lengthOffset;
        if (place < 0 || place >= lengthSize) {
            return -1;
        }
        return Byte.SIZE * (order.equals(ByteOrder.BIG_ENDIAN) ? lengthSize - 1 - place : place);
    }

    /** Whether it has the form of a mainframe's record descriptor word, in any of its conventions. */
    public boolean isDescriptorWord() {
        return size == 4 && lengthSize == 2;
    }

    /** Whether it is IBM's own descriptor word, whose length counts the word. */
    boolean isStandard() {
        return equals(new LengthPrefix(4, 0, 2, ByteOrder.BIG_ENDIAN, -4));
    }

    /** The most bytes in a prefix and its payload, which has at most {@code limit}. */
    long longestFrame(long limit) {
        return size + Math.min(limit, Math.min(largestLength(), Long.MAX_VALUE / 2) + adjustment);
    }

    long largestLength() {
        return lengthSize == Long.BYTES ? Long.MAX_VALUE : (1L << (Byte.SIZE * lengthSize)) - 1;
    }
}
