package io.splitwright.runtime.hadoop.compression;

import io.splitwright.runtime.format.store.InputFile;
import java.io.IOException;
import java.util.function.LongToIntFunction;

/** Finds the 48-bit patterns that start a bzip2 block and end a stream. They may begin at any bit of a byte. */
public final class Bzip2Markers {
    private static final long BLOCK = 0x314159265359L;
    private static final long END_OF_STREAM = 0x177245385090L;
    private static final long MASK = (1L << 48) - 1;

    /** The most bytes that a marker touches. */
    private static final int SPAN = 7;

    private static final int CHUNK = 256 << 10;

    private Bzip2Markers() {}

    /** The first position from {@code from} to before {@code to} at which a block starts, or -1. */
    public static long firstBlock(InputFile file, long length, long from, long to) throws IOException {
        long found = -1;
        for (long start = from; start < to && found < 0; start += CHUNK) {
            found = search(file, length, start, Math.min(to, start + CHUNK), true);
        }
        return found;
    }

    /** The last position from {@code from} to before {@code to} at which a block starts, or -1. */
    public static long lastBlock(InputFile file, long length, long from, long to) throws IOException {
        long found = -1;
        for (long end = to; end > from && found < 0; end -= CHUNK) {
            found = search(file, length, Math.max(from, end - CHUNK), end, false);
        }
        return found;
    }

    static boolean endOfStreamAt(LongToIntFunction bytes, long position) {
        long word = 0;
        for (int i = 0; i < SPAN; i++) {
            word = word << Byte.SIZE | (bytes.applyAsInt(position + i) & 0xff);
        }
        return holds(word, END_OF_STREAM);
    }

    private static long search(InputFile file, long length, long from, long to, boolean first) throws IOException {
        byte[] bytes = new byte[(int) (to - from) + SPAN - 1];
        file.readFully(from, bytes, (int) Math.min(bytes.length, length - from));
        long found = -1;
        long word = 0;
        for (int i = 0; i < bytes.length && !(first && found >= 0); i++) {
            word = word << Byte.SIZE | (bytes[i] & 0xff);
            if (i >= SPAN - 1 && holds(word, BLOCK)) {
                found = from + i - (SPAN - 1);
            }
        }
        return found;
    }

    /** Whether the marker starts in the first of the word's lowest {@link #SPAN} bytes. */
    private static boolean holds(long word, long marker) {
        for (int shift = 1; shift <= Byte.SIZE; shift++) {
            if ((word >>> shift & MASK) == marker) {
                return true;
            }
        }
        return false;
    }
}
