package io.splitwright.runtime.format.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The short texts that a column has had lately. Many columns hold few different ones, and to find a string again costs far
 * less than to build it.
 */
final class RecentTexts {
    private static final int LONGEST = 15;
    private static final int SLOT_BITS = 9;

    /** After so many misses it is judged, by whether there were twice as many hits. */
    private static final int TRIAL = 2048;

    // For each length, the bytes of the first and of the second word that belong to the text.
    private static final long[] FIRST = new long[LONGEST + 1];
    private static final long[] SECOND = new long[LONGEST + 1];

    static {
        Arrays.setAll(FIRST, length -> Words.firstBytes(length));
        Arrays.setAll(SECOND, length -> Words.firstBytes(length - Long.BYTES));
    }

    private final long[] keys = new long[2 << SLOT_BITS];
    private final @Nullable String[] texts = new String[1 << SLOT_BITS];
    private int hits;
    private int misses;

    /** The field's text. */
    String of(TextField field) {
        byte[] bytes = field.bytes;
        int length = field.end - field.start;
        if (length > LONGEST || field.start > bytes.length - 2 * Long.BYTES) {
            return miss(field);
        }
        long first = Words.longAt(bytes, field.start) & FIRST[length];
        long second = (Words.longAt(bytes, field.start + Long.BYTES) & SECOND[length]) | (long) length << 56;
        int slot = (int) (((first + Long.rotateLeft(second, 29)) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        String text = texts[slot];
        if (text != null && keys[2 * slot] == first && keys[2 * slot + 1] == second) {
            hits++;
            return text;
        }
        text = miss(field);
        texts[slot] = text;
        keys[2 * slot] = first;
        keys[2 * slot + 1] = second;
        return text;
    }

    private String miss(TextField field) {
        if (++misses == TRIAL) {
            if (hits < 2 * TRIAL) {
                field.forgetTexts();
            }
            hits = 0;
            misses = 0;
        }
        return field.decode();
    }
}
