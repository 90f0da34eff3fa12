package io.splitwright.runtime.field;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Several bytes at a time, with the first in the lowest bits. */
public final class Words {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    public static long longAt(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    /** Whether the range is all ASCII. It may say no for one at the very end of its array. */
    static boolean isAscii(byte[] bytes, int from, int to) {
        if (to > bytes.length - Long.BYTES) {
            return false;
        }
        long seen = 0;
        int at = from;
        for (; to - at >= Long.BYTES; at += Long.BYTES) {
            seen |= longAt(bytes, at);
        }
        seen |= longAt(bytes, at) & ~(-1L << (8 * (to - at)));
        return (seen & 0x8080808080808080L) == 0;
    }

    static int intAt(byte[] bytes, int index) {
        return (int) INTS.get(bytes, index);
    }

    static void putLong(byte[] bytes, int index, long word) {
        LONGS.set(bytes, index, word);
    }
}
