package io.splitwright.runtime.frame;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches bytes eight at a time. Arrays must reach 8 bytes past the range, as those of a {@link Window} do. */
public final class Words {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private Words() {}

    /** The eight bytes from {@code index} on, the first in the lowest bits. */
    public static long at(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    /** A word with {@code value} in each byte. */
    public static long repeat(byte value) {
        return (value & 0xffL) * ONES;
    }

    /** Marks the first byte in which two words agree, or gives 0. Marks above the lowest one may be false. */
    public static long firstMatch(long word, long pattern) {
        long difference = word ^ pattern;
        return (difference - ONES) & ~difference & HIGH_BITS;
    }

    /** Which byte of a word holds the lowest mark. */
    public static int lowestMark(long marks) {
        return Long.numberOfTrailingZeros(marks) >>> 3;
    }

    /** The index of the first {@code value} in the range, or {@code to}. */
    public static int indexOf(byte[] bytes, int from, int to, byte value) {
        long pattern = repeat(value);
        for (int i = from; i < to; i += Long.BYTES) {
            long marks = firstMatch(at(bytes, i), pattern);
            if (marks != 0) {
                return Math.min(i + lowestMark(marks), to);
            }
        }
        return to;
    }
}
