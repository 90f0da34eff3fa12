package io.splitwright.runtime.hadoop.fs;

import io.splitwright.runtime.format.store.Directory;
import java.io.IOException;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Every change to a {@link Directory} passes here. Tasks run on while their JVM shuts down, and would put back what a
 * shutdown hook has just cleaned away.
 */
public final class Gate {
    private static final ReentrantReadWriteLock LOCK = new ReentrantReadWriteLock();
    private static volatile boolean shut;

    private Gate() {}

    /** A change to files. */
    public interface Change {
        void make() throws IOException;
    }

    interface Call<T> {
        T make() throws IOException;
    }

    /** Makes a change that a shutdown does not cut in two. */
    public static void pass(Change change) throws IOException {
        call(() -> {
            change.make();
            return change;
        });
    }

    static <T> T call(Call<T> call) throws IOException {
        LOCK.readLock().lock();
        try {
            if (shut && !LOCK.isWriteLockedByCurrentThread()) {
                throw new IOException("The JVM is shutting down, so the job was stopped.");
            }
            return call.make();
        } finally {
            LOCK.readLock().unlock();
        }
    }

    public static boolean isShut() {
        return shut;
    }

    /** For a shutdown hook: waits for the changes under way, refuses all later ones for good, and cleans up. */
    public static void shutAnd(Change cleanUp) throws IOException {
        LOCK.writeLock().lock();
        try {
            shut = true;
            cleanUp.make();
        } finally {
            LOCK.writeLock().unlock();
        }
    }
}
