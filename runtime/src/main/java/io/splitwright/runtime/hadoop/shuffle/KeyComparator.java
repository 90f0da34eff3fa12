package io.splitwright.runtime.hadoop.shuffle;

import io.splitwright.runtime.format.text.Words;
import io.splitwright.runtime.format.wire.Wire;
import io.splitwright.runtime.format.wire.WireOutput;
import io.splitwright.runtime.format.wire.WireShape;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Writable;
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
        int leftStart = WireShape.sortedStart(left, leftRecord);
        int rightStart = WireShape.sortedStart(right, rightRecord);
        int leftLength = WireShape.sortedLength(left, leftRecord);
        int rightLength = WireShape.sortedLength(right, rightRecord);
        int common = Math.min(leftLength, rightLength);
        int i = 0;
        // Keys are short and mostly differ early, where Arrays.compareUnsigned is still setting itself up.
        for (; i <= common - Long.BYTES; i += Long.BYTES) {
            long leftWord = Words.bigLongAt(left, leftStart + i);
            long rightWord = Words.bigLongAt(right, rightStart + i);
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
        if (left instanceof Writable && !(left instanceof Record)) {
            throw new IllegalArgumentException("The job's keys are " + Shuffles.keyClassName(getConf()) + ", not "
                    + left.getClass().getSimpleName() + ". Hadoop's samplers take the keys that a mapper is given. For"
                    + " those that it writes, give InputSampler.writePartitionFile a KeySampler.");
        }
        if (wire == null) {
            wire = Shuffles.wireOf(left, getConf());
        }
        try {
            return new WireOutput(true)
                    .collect(wire, bare(left))
                    .compareSorted(new WireOutput(true).collect(wire, bare(right)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("unchecked") // A carrier holds a key of the job's type.
    private T bare(T key) {
        return key instanceof VariantCollector.Carrier carrier ? (T) carrier.record() : key;
    }
}
