package io.splitwright.runtime.format.store;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file's bytes are not those that were written. */
public final class ChecksumMismatch extends IOException {
    private static final long serialVersionUID = 1L;

    private final long position;

    public ChecksumMismatch(@Nullable String message, long position) {
        super(message);
        this.position = position;
    }

    long position() {
        return position;
    }
}
