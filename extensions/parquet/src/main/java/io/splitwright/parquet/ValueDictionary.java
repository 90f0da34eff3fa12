package io.splitwright.parquet;

import io.splitwright.runtime.format.text.Words;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The different values of one column in one row group, each with its id. */
final class ValueDictionary {
    private static final long MIX = 0x9E3779B97F4A7C15L;

    /** Up to this size a value is taken as three words, with no branch on its length. */
    private static final int SHORT = 3 * Long.BYTES;

    private static final long[] MASKS = IntStream.range(0, 3 * (SHORT + 1))
            .mapToLong(i -> Words.firstBytes(i / 3 - i % 3 * Long.BYTES))
            .toArray();

    /** So many tries for each value show that values were chosen to collide. */
    private static final int MOST_TRIES = 8;

    /** In the order of their ids. */
    final PlainBytes entries = new PlainBytes();

    private final int width;
    private final int largest;
    private int count;

    /** An id plus 1, or 0. At most a quarter are taken. */
    private int[] slots = new int[64];

    // By id. A number is its own key, and text has a hash.
    private long[] keys = new long[16];
    private int[] starts = new int[17];

    /** Takes the bytes of each value, or 0 if each has its length; and the most bytes of all entries. */
    ValueDictionary(int width, int largest) {
        this.width = width;
        this.largest = largest;
    }

    int count() {
        return count;
    }

    int startOf(int id) {
        return starts[id];
    }

    /** Finds the id of each value, or gives false if the dictionary is no longer worth having. */
    boolean encode(PlainBytes values, int[] ids) {
        byte[] bytes = values.bytes;
        long tries = 0;
        for (int at = 0, i = 0; at < values.size; i++) {
            int size = values.sizeAt(at, width);
            long key = keyOf(bytes, at, size);
            int slot = slotOf(key);
            int id = slots[slot] - 1;
            while (id >= 0 && !(keys[id] == key && (width > 0 || holds(id, bytes, at, size)))) {
                if (++tries > MOST_TRIES * (i + 1024L)) {
                    return false;
                }
                slot = (slot + 1) & (slots.length - 1);
                id = slots[slot] - 1;
            }
            if (id < 0) {
                if (size > largest - entries.size) {
                    return false;
                }
                id = add(slot, key, bytes, at, size);
            }
            ids[i] = id;
            at += size;
        }
        return true;
    }

    /** Drops the entries from an id on. Nothing can be encoded afterwards. */
    void keep(int kept) {
        count = kept;
        entries.size = starts[kept];
        slots = new int[0];
        keys = new long[0];
    }

    private boolean holds(int id, byte[] bytes, int at, int size) {
        if (size > SHORT) {
            return Arrays.equals(entries.bytes, starts[id], starts[id + 1], bytes, at, at + size);
        }
        int start = starts[id];
        return word(bytes, at, size, 0) == word(entries.bytes, start, size, 0)
                && word(bytes, at, size, 1) == word(entries.bytes, start, size, 1)
                && word(bytes, at, size, 2) == word(entries.bytes, start, size, 2);
    }

    /** One of the three words of a short value. */
    private static long word(byte[] bytes, int from, int size, int index) {
        return Words.longAt(bytes, from + index * Long.BYTES) & MASKS[3 * size + index];
    }

    private long keyOf(byte[] bytes, int from, int size) {
        if (width > 0) {
            return word(bytes, from, width, 0);
        } else if (size <= SHORT) {
            return (word(bytes, from, size, 0) * MIX + word(bytes, from, size, 1)) * MIX + word(bytes, from, size, 2);
        }
        long key = 0;
        for (int i = 0; i < size; i += Long.BYTES) {
            key = Long.rotateLeft((key ^ (Words.longAt(bytes, from + i) & Words.firstBytes(size - i))) * MIX, 29);
        }
        return key;
    }

    private int slotOf(long key) {
        return (int) (((key ^ key >>> 32) * MIX) >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }

    private int add(int slot, long key, byte[] bytes, int at, int size) {
        entries.putWide(bytes, at, at + size);
        keys[count] = key;
        starts[++count] = entries.size;
        slots[slot] = count;
        if (count == keys.length) {
            grow();
        }
        return count - 1;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, 2 * count);
        starts = Arrays.copyOf(starts, 2 * count + 1);
        slots = new int[2 * slots.length];
        for (int id = 0; id < count; id++) {
            int slot = slotOf(keys[id]);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = id + 1;
        }
    }
}
