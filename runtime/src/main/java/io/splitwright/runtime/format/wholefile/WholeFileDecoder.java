package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.scan.Projection;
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

    /** Decodes only what {@code out} asks for, and builds no record; or gives false. */
    protected boolean project(WholeFile file, Projection out) throws IOException {
        return false;
    }

    /** Whether the file must be read for what {@code out} asks. */
    public boolean needsContent(Projection out) {
        return true;
    }

    /** A decoder that fills {@code out}, and gives that in place of the record. */
    public final WholeFileDecoder<Object> projecting(Projection out) {
        return new WholeFileDecoder<>(settings) {
            @Override
            protected Object decode(WholeFile file) throws IOException {
                return WholeFileDecoder.this.project(file, out) ? out : WholeFileDecoder.this.decode(file);
            }
        };
    }
}
