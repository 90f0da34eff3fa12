package io.splitwright.parquet;

import io.splitwright.runtime.format.text.Words;
import java.util.Arrays;

/** Parquet's mix of runs and packed bits, in which it stores levels and the ids of a dictionary. */
final class Runs {
    private static final int GROUP = 8;

    /** As many as a header of one byte can count. */
    private static final int MOST_GROUPS = 63;

    /** Shorter runs would cost more in headers than they save. */
    private static final int SHORTEST_RUN = 2 * GROUP;

    private Runs() {}

    static int bitsOf(int greatest) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(greatest);
    }

    /** Takes values of at most 24 bits. */
    static void encode(int[] values, int count, int bits, PlainBytes out) {
        for (int at = 0; at < count; ) {
            int end = endOfRun(values, at, count);
            if (end - at >= SHORTEST_RUN || end == count) {
                putCount((end - at) << 1, out);
                for (int shift = 0; shift < bits; shift += Byte.SIZE) {
                    out.putByte(values[at] >>> shift);
                }
            } else {
                end = at + GROUP;
                while (end < count && end - at < MOST_GROUPS * GROUP && !startsRun(values, end, count)) {
                    end += GROUP;
                }
                out.putByte(((end - at) / GROUP) << 1 | 1);
                pack(values, at, Math.min(end, count), bits, out);
            }
            at = end;
        }
    }

    private static boolean startsRun(int[] values, int from, int count) {
        int to = from + SHORTEST_RUN;
        return to <= count
                && ((values[from] ^ values[from + 1])
                                | (values[from] ^ values[from + 2])
                                | (values[from] ^ values[to - 1]))
                        == 0
                && endOfRun(values, from, to) == to;
    }

    private static int endOfRun(int[] values, int from, int count) {
        int end = from + 1;
        while (end < count && values[end] == values[from]) {
            end++;
        }
        return end;
    }

    /** Packs a range, with zeros after it up to a whole group. */
    private static void pack(int[] values, int from, int to, int bits, PlainBytes out) {
        int size = (to - from + GROUP - 1) / GROUP * bits;
        byte[] bytes = out.room(size);
        int at = out.size;
        long held = 0;
        int heldBits = 0;
        for (int i = from; i < to; i++) {
            held |= (long) values[i] << heldBits;
            heldBits += bits;
            Words.putLong(bytes, at, held);
            at += heldBits >>> 3;
            held >>>= heldBits & ~7;
            heldBits &= 7;
        }
        out.size += size;
        Arrays.fill(bytes, Math.min(at + 1, out.size), out.size, (byte) 0);
    }

    private static void putCount(int count, PlainBytes out) {
        int rest = count;
        for (; rest >= 0x80; rest >>>= 7) {
            out.putByte(rest | 0x80);
        }
        out.putByte(rest);
    }
}
