package io.splitwright.runtime.format.wire;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * How values of one type cross the shuffle. The bytes of no value begin with those of another, and they sort as the
 * values do, with {@code null} first.
 *
 * @param <T> the type of the values
 */
public interface Wire<T> {
    void write(@Nullable T value, WireOutput out) throws IOException;

    @Nullable
    T read(WireInput in) throws IOException;

    /** A wire from the two halves for a value that is present. */
    static <T> Wire<T> of(Writing<T> writing, Reading<T> reading) {
        return new Wire<>() {
            @Override
            public void write(@Nullable T value, WireOutput out) throws IOException {
                out.writeBoolean(value != null);
                if (value != null) {
                    writing.write(value, out);
                }
            }

            @Override
            public @Nullable T read(WireInput in) throws IOException {
                return in.readBoolean() ? reading.read(in) : null;
            }
        };
    }

    /** Writes a value that is present. */
    interface Writing<T> {
        void write(T value, WireOutput out) throws IOException;
    }

    /** Reads a value that is present. */
    interface Reading<T> {
        T read(WireInput in) throws IOException;
    }
}
