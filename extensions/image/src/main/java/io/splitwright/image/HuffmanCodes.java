package io.splitwright.image;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A JPEG's Huffman table, as arrays that the next bits index. A symbol tells how many zeros precede a coefficient, and
 * its size: how many bits of its value follow the code.
 */
final class HuffmanCodes {
    /** How many bits index the arrays. Longer codes are rare, and are searched for. */
    static final int INDEX_BITS = 12;

    /** Added to the coefficients of a {@link #strides stride} whose last symbol ends the block. */
    static final int ENDS_BLOCK = 256;

    /** The zeros of the symbol that stands for 16 of them. With fewer, a symbol of size 0 ends the block. */
    static final int MOST_ZEROS = 15;

    private static final int NO_STRIDE = 2 * ENDS_BLOCK;
    private static final int LONGEST = 16;

    private final char[] entries = new char[1 << INDEX_BITS];
    private final byte[] symbols;
    /** For each length, the first code that is longer, and what gives a code's place among the symbols. */
    private final int[] limits = new int[LONGEST + 1];

    private final int[] offsets = new int[LONGEST + 1];
    private char @Nullable [] strides;

    /** Reads one table from the segment. */
    HuffmanCodes(ByteBuffer segment, boolean forDc) throws UnusualJpeg {
        int count = 0;
        for (int length = 1, code = 0; length <= LONGEST; length++, code *= 2) {
            int added = segment.get() & 0xff;
            offsets[length] = count - code;
            count += added;
            code += added;
            limits[length] = code;
            UnusualJpeg.unless(code < 1 << length && count <= 256);
        }
        symbols = new byte[count];
        segment.get(symbols);
        for (byte symbol : symbols) {
            UnusualJpeg.unless(!forDc || (symbol & 0xf0) == 0);
        }
        for (int length = 1; length <= INDEX_BITS; length++) {
            int spare = INDEX_BITS - length;
            for (int code = 2 * limits[length - 1]; code < limits[length]; code++) {
                Arrays.fill(entries, code << spare, (code + 1) << spare, entry(code, length));
            }
        }
    }

    /** The entry for the code at the top of {@code bits}, which the static methods take apart. */
    int find(long bits) throws UnusualJpeg {
        int entry = entries[(int) (bits >>> -INDEX_BITS)];
        return entry != 0 ? entry : search(bits);
    }

    private int search(long bits) throws UnusualJpeg {
        for (int length = INDEX_BITS + 1; length <= LONGEST; length++) {
            int code = (int) (bits >>> -length);
            if (code < limits[length]) {
                return entry(code, length);
            }
        }
        throw new UnusualJpeg();
    }

    private char entry(int code, int length) {
        int symbol = symbols[code + offsets[length]] & 0xff;
        return (char) (symbol << 6 | (length + (symbol & 15)));
    }

    /** The bits of an entry's code and value together, or those of a stride. */
    static int length(int entry) {
        return entry & 63;
    }

    static int size(int entry) {
        return entry >> 6 & 15;
    }

    static int zeros(int entry) {
        return entry >> 10;
    }

    static boolean endsBlock(int entry) {
        return size(entry) == 0 && zeros(entry) < MOST_ZEROS;
    }

    /** The value behind the code at the top of {@code bits}. One that starts with a 0 is negative. */
    static int value(int entry, long bits) {
        int all = (1 << size(entry)) - 1;
        int stored = (int) (bits >>> -length(entry)) & all;
        return stored - ((2 * stored - all) >> 31 & all);
    }

    /** How many coefficients a stride passes; more than a block has, if it ends one or the code is a long one. */
    static int coefficients(int stride) {
        return stride >> 6;
    }

    /** For each index, a stride over all the symbols whose codes lie within it, up to the end of a block. */
    char[] strides() {
        if (strides == null) {
            strides = new char[entries.length];
            for (int index = 0; index < entries.length; index++) {
                strides[index] = stride(index);
            }
        }
        return strides;
    }

    private char stride(int index) {
        int bits = 0;
        int passed = 0;
        while (bits < INDEX_BITS && passed < ENDS_BLOCK) {
            int entry = entries[index << bits & (entries.length - 1)];
            if (entry == 0 || bits + length(entry) - size(entry) > INDEX_BITS) {
                break;
            }
            bits += length(entry);
            passed += endsBlock(entry) ? ENDS_BLOCK : zeros(entry) + 1;
        }
        return (char) ((bits == 0 ? NO_STRIDE : passed) << 6 | bits);
    }
}
