package io.splitwright.runtime.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Says that the starts of a file's records can no longer be told, which fails the task whatever {@code @OnBadRecord}
 * says. The message gives the cause and what to do; the reader adds the file and the offset.
 */
public final class FramingException extends IOException {
    private static final long serialVersionUID = 1L;

    public FramingException(String reason) {
        super(reason);
    }

    public FramingException(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }
}
