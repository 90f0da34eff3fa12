package io.splitwright.runtime.format.store;

import org.jspecify.annotations.Nullable;

/** Turns a heap that is too small for a file into an error that names the file and the memory setting. */
public final class Heap {
    private Heap() {}

    /** A new array for {@code length} bytes of {@code file}. */
    public static byte[] allocate(String file, int length) throws StorageException {
        // Some engines kill a JVM that runs out of memory, so what cannot possibly fit is not even tried.
        if (length >= Runtime.getRuntime().maxMemory()) {
            throw tooSmall(file, length, null);
        }
        try {
            return new byte[length];
        } catch (OutOfMemoryError e) {
            throw tooSmall(file, length, e);
        }
    }

    /** The error for running out of memory over {@code length} bytes of {@code file}. */
    public static StorageException tooSmall(String file, long length, @Nullable OutOfMemoryError cause) {
        return tooSmall(file + " (" + length + " bytes)", cause);
    }

    public static StorageException tooSmall(String what, @Nullable OutOfMemoryError cause) {
        return new StorageException(
                "The task's heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MiB is too small to read " + what
                        + ". Raise mapreduce.map.memory.mb, and -Xmx in mapreduce.map.java.opts"
                        + " if it is set there (on Spark, spark.executor.memory; on the local runner or in plain Java, the JVM's -Xmx).",
                cause);
    }
}
