package io.splitwright.runtime.shuffle;

import java.util.Objects;
import org.apache.hadoop.conf.Configuration;

/** Carries a key that is no record, such as a {@code String}, since Hadoop picks a serialization by class. */
public record PlainKey<T>(T value) {
    /** The serialization of plain keys, given the wire of what they carry. */
    public abstract static class Carrier<T> extends RecordSerialization<PlainKey<T>> {
        protected Carrier() {
            super(PlainKey.class);
        }

        protected abstract Wire<T> carried(Configuration conf);

        @Override
        protected final Wire<PlainKey<T>> wire(Configuration conf) {
            Wire<T> carried = carried(conf);
            return Wire.of(
                    (key, out) -> carried.write(key.value, out),
                    in -> new PlainKey<>(Objects.requireNonNull(carried.read(in))));
        }
    }
}
