package io.splitwright.runtime.shuffle;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.RawComparator;
import org.jspecify.annotations.Nullable;

/**
 * Orders record keys by component, on their bytes.
 *
 * @param <T> the record type
 */
public final class KeyComparator<T> extends Configured implements RawComparator<T> {
    private @Nullable Wire<T> wire;

    public KeyComparator() {}

    @Override
    public int compare(byte[] left, int leftRecord, int leftSize, byte[] right, int rightRecord, int rightSize) {
        int leftStart = Envelope.sortedStart(left, leftRecord);
        int rightStart = Envelope.sortedStart(right, rightRecord);
        int leftLength = Envelope.sortedLength(left, leftRecord);
        int rightLength = Envelope.sortedLength(right, rightRecord);
        int common = Math.min(leftLength, rightLength);
        int i = 0;
        // Keys are short and mostly differ early, where Arrays.compareUnsigned is still setting itself up.
        for (; i <= common - Long.BYTES; i += Long.BYTES) {
            long leftWord = (long) Envelope.LONG.get(left, leftStart + i);
            long rightWord = (long) Envelope.LONG.get(right, rightStart + i);
            if (leftWord != rightWord) {
                return Long.compareUnsigned(leftWord, rightWord);
            }
        }
        for (; i < common; i++) {
            if (left[leftStart + i] != right[rightStart + i]) {
                return Byte.compareUnsigned(left[leftStart + i], right[rightStart + i]);
            }
        }
        return leftLength - rightLength;
    }

    @Override
    public synchronized int compare(T left, T right) {
        if (wire == null) {
            wire = Shuffles.wireOf(left, getConf());
        }
        try {
            return new WireOutput(true).collect(wire, left).compareSorted(new WireOutput(true).collect(wire, right));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
