package io.splitwright.runtime.format.store;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Cleans up after a failure, which matters more than any further one. */
public final class Quietly {
    private Quietly() {}

    public static void close(@Nullable Closeable... resources) {
        for (Closeable resource : resources) {
            try {
                if (resource != null) {
                    resource.close();
                }
            } catch (IOException | RuntimeException e) {
                // The caller is about to throw the first failure.
            }
        }
    }
}
