package io.splitwright.runtime.shuffle;

import java.util.Objects;
import org.apache.hadoop.conf.Configuration;

/** Carries a value that is no record. It is not a {@link PlainKey}, as one job may have both, of different types. */
public record PlainValue<T>(T value) {
    /** The serialization of plain values, given the wire of what they carry. */
    public abstract static class Carrier<T> extends RecordSerialization<PlainValue<T>> {
        protected Carrier() {
            super(PlainValue.class);
        }

        protected abstract Wire<T> carried(Configuration conf);

        @Override
        protected final Wire<PlainValue<T>> wire(Configuration conf) {
            Wire<T> carried = carried(conf);
            return Wire.of(
                    (plain, out) -> carried.write(plain.value, out),
                    in -> new PlainValue<>(Objects.requireNonNull(carried.read(in))));
        }
    }
}
