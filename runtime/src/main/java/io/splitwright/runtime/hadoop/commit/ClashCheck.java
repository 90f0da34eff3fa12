package io.splitwright.runtime.hadoop.commit;

import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Finds two files with one path, and a file whose path another needs as a directory. It holds only a 64-bit hash of each
 * path. A hash that is met again is a suspicion, which a walk over the names themselves confirms or clears.
 */
public final class ClashCheck {
    private static final long AS_DIRECTORY = 0x5555555555555555L;

    private final long seed = ThreadLocalRandom.current().nextLong();
    private final PathNames names;
    private final String output;
    private long[] table = new long[64];
    private int used;
    private long added;

    /** Takes the names that will be added, which must begin with those added so far. */
    public ClashCheck(PathNames names, String output) {
        this.names = names;
        this.output = output;
    }

    /** Fails if {@code name} clashes with an earlier one. */
    public void add(String name, String writer) throws IOException {
        probe(name, writer, true);
        added++;
    }

    /** As {@link #add}, but later names may clash with this one. */
    void test(String name, String writer) throws IOException {
        probe(name, writer, false);
    }

    private void probe(String name, String writer, boolean keep) throws IOException {
        boolean suspect = false;
        long hash = seed;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c == '/') {
                suspect |= contains(hash);
                if (keep) {
                    insert(hash ^ AS_DIRECTORY);
                }
            }
            hash = (hash ^ c) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        if (suspect || contains(hash) || contains(hash ^ AS_DIRECTORY)) {
            confirm(name, writer);
        }
        if (keep) {
            insert(hash);
        }
    }

    private void confirm(String name, String writer) throws IOException {
        long[] earlier = {added};
        names.forEach((other, otherWriter) -> {
            if (earlier[0]-- <= 0) {
                return;
            }
            String who = writer.equals(otherWriter) ? "in " + writer : "in " + otherWriter + " and " + writer;
            if (other.equals(name)) {
                throw new IOException("Two records have the path \"" + name + "\" (" + who + "), and one would replace"
                        + " the other in " + output + ". Give each record a path of its own.");
            }
            if (isBelow(name, other) || isBelow(other, name)) {
                throw new IOException("The paths \"" + other + "\" and \"" + name + "\" (" + who + ") need one name in "
                        + output + " as both a file and a directory. Change one of them.");
            }
        });
    }

    private static boolean isBelow(String name, String directory) {
        return name.startsWith(directory) && name.startsWith("/", directory.length());
    }

    private boolean contains(long hash) {
        return table[slot(table, hash | 1)] != 0;
    }

    /** Zero marks a free slot, so the lowest bit of a hash is always set. */
    private void insert(long hash) {
        int slot = slot(table, hash | 1);
        if (table[slot] != 0) {
            return;
        }
        table[slot] = hash | 1;
        if (++used > table.length / 4 * 3) {
            long[] larger = new long[Math.multiplyExact(table.length, 2)];
            for (long key : table) {
                if (key != 0) {
                    larger[slot(larger, key)] = key;
                }
            }
            table = larger;
        }
    }

    private static int slot(long[] table, long key) {
        int slot = (int) (key >>> 32) & (table.length - 1);
        while (table[slot] != 0 && table[slot] != key) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }
}
