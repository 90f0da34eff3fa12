package io.splitwright.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Says that one record is bad and that the others may be fine. What follows is up to the input's {@code @OnBadRecord}.
 * The message gives the cause and what to do; the runtime adds the file and the offset.
 */
public class BadRecordException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadRecordException(String reason) {
        super(reason);
    }

    public BadRecordException(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }
}
