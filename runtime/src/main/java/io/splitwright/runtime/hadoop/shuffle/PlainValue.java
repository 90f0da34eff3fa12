package io.splitwright.runtime.hadoop.shuffle;

import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.util.Objects;

/** Carries a value that is no record. It is not a {@link PlainKey}, as one job may have both, of different types. */
public record PlainValue<T>(T value) {
    /** The serialization of plain values, given the type of what they carry. */
    public abstract static class Carrier<T> extends RecordSerialization<PlainValue<T>> {
        protected Carrier() {
            super(PlainValue.class);
        }

        protected abstract LogicalType carried();

        @Override
        @SuppressWarnings("unchecked") // The processor names the type that is carried.
        public final RecordSchema<PlainValue<T>> schema() {
            return RecordSchema.of(
                            (Class<PlainValue<T>>) type(),
                            values -> new PlainValue<>((T) Objects.requireNonNull(values[0])))
                    .required("value", carried(), PlainValue::value);
        }
    }
}
