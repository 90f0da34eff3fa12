package io.splitwright.runtime.format.steps;

import java.io.IOException;
import java.util.Objects;

/** Carries a failure that is not the record's fault through a step, which may catch what it likes. */
public final class TaskFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TaskFailure(Throwable cause) {
        super(cause.getMessage(), cause);
    }

    /** The error for a task of this {@code kind}, map or reduce, that ran out of memory over {@code what}. */
    public static IOException heapTooSmall(String kind, String what, OutOfMemoryError cause) {
        return new IOException(
                "The task's heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MiB is too small for " + what
                        + ". Raise mapreduce." + kind + ".memory.mb, and -Xmx in mapreduce." + kind
                        + ".java.opts if it is set there (on the local runner, the JVM's -Xmx).",
                cause);
    }

    /** What {@code failure} carries, or else itself. */
    public static Throwable unwrap(Throwable failure) {
        return failure instanceof TaskFailure ? Objects.requireNonNull(failure.getCause()) : failure;
    }

    /** Throws {@code failure}, or what it carries, if Hadoop's methods may; otherwise gives it wrapped. */
    public static IOException rethrow(Throwable failure) throws IOException, InterruptedException {
        Throwable cause = unwrap(failure);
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

    /** Lets what a {@code @GroupBy} step threw pass through the map step's stream, as it is. */
    @SuppressWarnings("unchecked") // The cast is erased, which is what lets a checked exception pass.
    public static <E extends Throwable> RuntimeException undeclared(Throwable thrown) throws E {
        throw (E) thrown;
    }
}
