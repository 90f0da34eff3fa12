package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import org.jspecify.annotations.Nullable;

/** A key in the shuffle, with the rank of its value. Its bytes sort by the key, and then by the rank. */
@SuppressWarnings("ArrayRecordComponent") // The array is never changed, and is not compared.
public record StepKey(Object key, byte[] rank) {
    /** The rank of every value, in a job that orders none. */
    @SuppressWarnings("MutablePublicArray") // It is empty.
    public static final byte[] NO_RANK = {};

    @SuppressWarnings("NullAway") // None was null when it was written.
    public static RecordSchema<StepKey> schema(JobSteps<?> steps) {
        boolean ranks = steps.ranks();
        RecordSchema<StepKey> schema = RecordSchema.of(
                        StepKey.class, values -> new StepKey(values[0], ranks ? (byte[]) values[2] : NO_RANK))
                .required("key", steps.keyType(), StepKey::key);
        return ranks
                ? schema.primitive("boundary", Scalar.BOOLEAN, each -> false)
                        .required("rank", Scalar.BYTES, StepKey::rank)
                : schema;
    }

    /** Where the key ends, in sorted bytes that have a rank. That has a 0 only at its end, and the boundary is one. */
    public static int keyEnd(byte[] bytes, int sortedEnd) {
        int at = sortedEnd - 2;
        while (bytes[at] != 0) {
            at--;
        }
        return at;
    }

    /** Leaves out the rank, so that any partitioner keeps a group together. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StepKey that && key.equals(that.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
