package io.splitwright.runtime.job;

import java.io.IOException;
import java.util.Objects;

/** Carries a failure that is not the record's fault through a step, which may catch what it likes. */
final class TaskFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TaskFailure(Throwable cause) {
        super(cause.getMessage(), cause);
    }

    /** Throws {@code failure}, or what it carries, if Hadoop's methods may; otherwise gives it wrapped. */
    static IOException rethrow(Throwable failure) throws IOException, InterruptedException {
        Throwable cause = failure instanceof TaskFailure ? Objects.requireNonNull(failure.getCause()) : failure;
        if (cause instanceof IOException e) {
            throw e;
        } else if (cause instanceof InterruptedException e) {
            throw e;
        } else if (cause instanceof RuntimeException e) {
            throw e;
        } else if (cause instanceof Error e) {
            throw e;
        }
        return new IOException(cause);
    }
}
