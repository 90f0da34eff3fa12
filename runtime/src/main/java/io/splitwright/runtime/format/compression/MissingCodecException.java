package io.splitwright.runtime.format.compression;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The job cannot undo a file's compression, which is no fault of the file. The caller adds the file's name. */
public final class MissingCodecException extends IOException {
    private static final long serialVersionUID = 1L;

    public MissingCodecException(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }
}
