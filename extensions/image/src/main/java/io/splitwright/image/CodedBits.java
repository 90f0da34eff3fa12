package io.splitwright.image;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * A window on a JPEG's coded data, up to the next marker. The zero that follows each byte 0xff is taken out as the
 * window is filled, so a whole block can be read from it with no check but the one before the next.
 */
final class CodedBits {
    /** How many bits at the top of a {@link #peek} are always there. */
    static final int PEEKED = 57;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final int CAPACITY = 8192;
    /** In bytes, more than 64 coefficients with the longest codes and values. */
    private static final int LONGEST_BLOCK = 320;

    final byte[] window = new byte[CAPACITY + LONGEST_BLOCK];
    /** The next bit of the window. */
    int position;

    private final byte[] file;
    private int next;
    private int filled;
    /** Up to this position, the window holds a whole block, or all that is left. */
    private int safe;

    private boolean atMarker;
    private boolean hasStrayBytes;

    CodedBits(byte[] file) {
        this.file = file;
    }

    static long peek(byte[] window, int position) {
        return (long) WORDS.get(window, position >>> 3) << (position & 7);
    }

    /** Takes from 1 to 31 bits. */
    int take(int count) {
        int bits = (int) (peek(window, position) >>> -count);
        position += count;
        return bits;
    }

    void startAt(int offset) {
        next = offset;
        position = 0;
        filled = 0;
        safe = -1;
        atMarker = false;
    }

    /** Makes sure that a block can be read, and that the last one ended within the data. */
    void startBlock() throws UnusualJpeg {
        if (position > safe) {
            fill();
        }
    }

    /** Ends a scan or a restart interval, and gives the offset of the marker behind it. */
    int finish() throws UnusualJpeg {
        UnusualJpeg.unless(position <= filled * Byte.SIZE);
        while (!atMarker || filled * Byte.SIZE - position >= Byte.SIZE) {
            hasStrayBytes |= filled * Byte.SIZE - position >= Byte.SIZE;
            position = filled * Byte.SIZE;
            if (!atMarker) {
                fill();
            }
        }
        return next;
    }

    /** Whether data was left over before a marker, which decoders pass over with a warning. */
    boolean hasStrayBytes() {
        return hasStrayBytes;
    }

    private void fill() throws UnusualJpeg {
        UnusualJpeg.unless(!atMarker);
        int used = position >>> 3;
        System.arraycopy(window, used, window, 0, filled - used);
        position &= 7;
        int to = filled - used;
        int from = next;
        while (to < CAPACITY) {
            if (from + Long.BYTES <= file.length) {
                long word = (long) WORDS.get(file, from);
                if (((~word - LOW_BITS) & word & LOW_BITS << 7) == 0) { // No byte is 0xff.
                    WORDS.set(window, to, word);
                    from += Long.BYTES;
                    to += Long.BYTES;
                    continue;
                }
            }
            UnusualJpeg.unless(from + 1 < file.length);
            if (file[from] == (byte) 0xff && file[from + 1] != 0) {
                atMarker = true;
                break;
            }
            window[to++] = file[from];
            from += file[from] == (byte) 0xff ? 2 : 1;
        }
        next = from;
        filled = to;
        safe = (atMarker ? filled : filled - LONGEST_BLOCK) * Byte.SIZE;
    }
}
