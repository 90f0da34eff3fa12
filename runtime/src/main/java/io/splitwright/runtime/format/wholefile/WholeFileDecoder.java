package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.Settings;
import java.io.IOException;

/**
 * Builds a record from a whole file.
 *
 * @param <T> the record type
 */
public abstract class WholeFileDecoder<T> {
    private final Settings settings;

    protected WholeFileDecoder(Settings settings) {
        this.settings = settings;
    }

    protected final Settings settings() {
        return settings;
    }

    /** An exception makes the file a bad record. */
    protected abstract T decode(WholeFile file) throws IOException;
}
