package io.splitwright.runtime.format.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Bytes, several at a time. The first is in the lowest bits, except in the big-endian methods. A search needs its array
 * to reach {@link #PADDING} bytes past the range.
 */
public final class Words {
    /** How many bytes past its data a buffer has, to be read or overwritten. Their values mean nothing. */
    public static final int PADDING = 32;

    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH_BITS = ONES << 7;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    public static long longAt(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    public static int intAt(byte[] bytes, int index) {
        return (int) INTS.get(bytes, index);
    }

    public static long bigLongAt(byte[] bytes, int index) {
        return Long.reverseBytes(longAt(bytes, index));
    }

    public static int bigIntAt(byte[] bytes, int index) {
        return Integer.reverseBytes(intAt(bytes, index));
    }

    public static void putLong(byte[] bytes, int index, long word) {
        LONGS.set(bytes, index, word);
    }

    public static void putBigLong(byte[] bytes, int index, long word) {
        putLong(bytes, index, Long.reverseBytes(word));
    }

    public static void putBigInt(byte[] bytes, int index, int word) {
        INTS.set(bytes, index, Integer.reverseBytes(word));
    }

    /** A word with {@code value} in each byte. */
    public static long repeat(byte value) {
        return (value & 0xffL) * ONES;
    }

    /** Selects so many of a word's first bytes: none for 0 or less, and all for 8 or more. */
    public static long firstBytes(int count) {
        int half = 4 * Math.max(0, Math.min(count, Long.BYTES));
        return ~(-1L << half << half);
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
            long marks = firstMatch(longAt(bytes, i), pattern);
            if (marks != 0) {
                return Math.min(i + lowestMark(marks), to);
            }
        }
        return to;
    }

    /** The index of the first of two values in the range, or {@code to}. */
    public static int indexOfEither(byte[] bytes, int from, int to, byte one, byte other) {
        for (int i = from; i < to; i += Long.BYTES) {
            long word = longAt(bytes, i);
            long marks = firstMatch(word, repeat(one)) | firstMatch(word, repeat(other));
            if (marks != 0) {
                return Math.min(i + lowestMark(marks), to);
            }
        }
        return to;
    }

    /** Whether the range is all ASCII. It may say no for one at the very end of its array. */
    public static boolean isAscii(byte[] bytes, int from, int to) {
        if (to > bytes.length - Long.BYTES) {
            return false;
        }
        if (to - from <= 2 * Long.BYTES && from < to && to >= Long.BYTES) {
            // No branch on a short text's length, which a processor could not predict. A word may start before it.
            long both = longAt(bytes, Math.min(from, to - Long.BYTES)) | longAt(bytes, to - Long.BYTES);
            return (both & (HIGH_BITS << (Byte.SIZE * Math.max(0, Long.BYTES - (to - from))))) == 0;
        }
        long seen = 0;
        int at = from;
        for (; to - at >= Long.BYTES; at += Long.BYTES) {
            seen |= longAt(bytes, at);
        }
        seen |= longAt(bytes, at) & ~(-1L << (8 * (to - at)));
        return (seen & HIGH_BITS) == 0;
    }
}
