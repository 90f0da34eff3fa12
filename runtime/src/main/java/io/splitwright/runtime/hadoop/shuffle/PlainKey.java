package io.splitwright.runtime.hadoop.shuffle;

import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.util.Objects;

/** Carries a key that is no record, such as a {@code String}, since Hadoop picks a serialization by class. */
public record PlainKey<T>(T value) {
    /** The serialization of plain keys, given the type of what they carry. */
    public abstract static class Carrier<T> extends RecordSerialization<PlainKey<T>> {
        protected Carrier() {
            super(PlainKey.class);
        }

        protected abstract LogicalType carried();

        @Override
        @SuppressWarnings("unchecked") // The processor names the type that is carried.
        public final RecordSchema<PlainKey<T>> schema() {
            return RecordSchema.of(
                            (Class<PlainKey<T>>) type(),
                            values -> new PlainKey<>((T) Objects.requireNonNull(values[0])))
                    .required("value", carried(), PlainKey::value);
        }
    }
}
