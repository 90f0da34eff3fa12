package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** Keeps an image that is too large for the heap from ending in an {@link OutOfMemoryError}. */
final class Heap {
    /** Tasks may share a JVM. Work that runs out of memory is tried again alone, before the image takes the blame. */
    private static final ReentrantReadWriteLock TURNS = new ReentrantReadWriteLock();

    private Heap() {}

    /** Runs work that allocates images of this size. Calls must not nest. */
    static <T> T working(Size size, Supplier<T> work) {
        try {
            return holding(TURNS.readLock(), work);
        } catch (OutOfMemoryError shared) {
            try {
                return holding(TURNS.writeLock(), work);
            } catch (OutOfMemoryError alone) {
                throw tooLarge(size);
            }
        }
    }

    /** Refuses, before anything is allocated, an image whose pixels alone are more than the heap. */
    static void checkRoomFor(Size size) {
        if (size.pixels() > Runtime.getRuntime().maxMemory() / Pixels.BGR) {
            throw tooLarge(size);
        }
    }

    private static BadRecordException tooLarge(Size size) {
        return new BadRecordException("the image is " + size + ", which does not fit in a heap of "
                + (Runtime.getRuntime().maxMemory() >> 20)
                + " MiB; raise mapreduce.map.memory.mb or mapreduce.reduce.memory.mb, or -Xmx on the local runner");
    }

    private static <T> T holding(Lock lock, Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
