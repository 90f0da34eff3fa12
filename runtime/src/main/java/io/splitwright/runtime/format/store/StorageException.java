package io.splitwright.runtime.format.store;

import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file's bytes could not be had. That says nothing about its records, so it is never skipped as a bad one. */
public final class StorageException extends IOException {
    private static final long serialVersionUID = 1L;

    public StorageException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Finds a storage error in {@code failure}, however a codec, a constructor or a step has wrapped it. */
    public static Optional<StorageException> behind(Throwable failure) {
        return among(failure, StorageException.class);
    }

    /** Finds a failure of some type among the causes of another. */
    public static <T extends Throwable> Optional<T> among(Throwable failure, Class<T> type) {
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable cause = failure; cause != null && seen.add(cause); cause = cause.getCause()) {
            if (type.isInstance(cause)) {
                return Optional.of(type.cast(cause));
            }
        }
        return Optional.empty();
    }
}
