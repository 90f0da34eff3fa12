package io.splitwright.runtime.format.store;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Tells a task that it is alive while its code streams a file. Hadoop kills a task that stays on one record for ten
 * minutes without a word. A handle to a file does not know its task, so the thread does.
 */
public final class ReadProgress {
    // Inherited by the threads that a step starts, and weak, since those may outlive the task.
    private static final ThreadLocal<WeakReference<Runnable>> TASK = new InheritableThreadLocal<>();

    private ReadProgress() {}

    /** Makes {@code task} that of the current thread, for as long as the caller holds on to it. */
    public static void reportTo(Runnable task) {
        TASK.set(new WeakReference<>(task));
    }

    /** For a writer, which may not last as long as a reader or a reducer. */
    public static void reportToUnlessKnown(Runnable task) {
        if (current() == null) {
            reportTo(task);
        }
    }

    private static @Nullable Runnable current() {
        WeakReference<Runnable> known = TASK.get();
        return known == null ? null : known.get();
    }

    /** A stream whose reads count as progress of the current thread's task. */
    public static InputStream of(InputStream stream) {
        Runnable task = current();
        if (task == null) {
            return stream;
        }
        return new FilterInputStream(stream) {
            @Override
            public int read() throws IOException {
                task.run();
                return in.read();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                task.run();
                return in.read(buffer, offset, length);
            }
        };
    }
}
