package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Shares one heap between the tasks of a JVM. Work on a large image waits for other threads' work, and for the images
 * that they were given and still use. Only work that fails with the heap to itself is said to lack memory.
 */
final class PixelBudget {
    /** The other half is for the files, and for the tasks' own buffers. */
    private static final long BUDGET = Runtime.getRuntime().maxMemory() / 2;

    private static final long WORTH_TRACKING = BUDGET / 32;
    /** A result may be kept for good, so an older one holds up no first try. */
    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(10);
    /** How long a last try waits for results to be dropped, while no other work ends. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long LONGEST_PAUSE_MILLIS = 1000;

    private static final PixelBudget SHARED = new PixelBudget();

    private final List<Result> results = new ArrayList<>();
    private final Set<Thread> waiting = new HashSet<>();
    private long reserved;
    private long lastEnd = System.nanoTime();

    private PixelBudget() {}

    /** Samples or bytes that a thread was given. Only the garbage collector can tell when it is done with them. */
    private record Result(WeakReference<Object> memory, long bytes, Thread owner, long givenAt) {}

    /** An error, so that neither a reader nor a step that catches exceptions takes it for a bad record. */
    private static final class TooSmall extends OutOfMemoryError {
        private static final long serialVersionUID = 1L;

        TooSmall(Size size) {
            super("The image is " + size + ", which does not fit in a heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB. Raise mapreduce.map.memory.mb or mapreduce.reduce.memory.mb (on Spark,"
                    + " spark.executor.memory; on the local runner, the JVM's -Xmx).");
        }
    }

    /** Runs work that allocates about {@code bytes} for an image of this size. Calls must not nest. */
    static <T> T working(Size size, long bytes, Supplier<T> work) {
        try {
            return SHARED.run(Math.max(1, Math.min(bytes, BUDGET)), false, work);
        } catch (TooSmall hopeless) {
            throw hopeless;
        } catch (OutOfMemoryError shared) {
            try {
                return SHARED.run(BUDGET, true, work);
            } catch (OutOfMemoryError alone) {
                TooSmall error = new TooSmall(size);
                error.initCause(alone);
                throw error;
            }
        }
    }

    /** Runs work that makes a copy of an image, or something about as large. */
    static <T> T working(BufferedImage source, Supplier<T> work) {
        return working(Size.of(source), source, work);
    }

    /** Runs work that makes an image of this size, with pixels like those of {@code source}. */
    static <T> T working(Size size, BufferedImage source, Supplier<T> work) {
        return working(
                size,
                size.pixels() * Math.max(Pixels.BGR, source.getColorModel().getPixelSize() / 8),
                work);
    }

    /** Fails, before anything is allocated, for an image whose pixels alone are more than the heap. */
    static void checkRoomFor(Size size) {
        if (size.pixels() > Runtime.getRuntime().maxMemory() / Pixels.BGR) {
            throw new TooSmall(size);
        }
    }

    private <T> T run(long bytes, boolean lastTry, Supplier<T> work) {
        enter(bytes, lastTry);
        try {
            T result = work.get();
            track(result);
            return result;
        } finally {
            leave(bytes);
        }
    }

    private synchronized void enter(long bytes, boolean lastTry) {
        long start = System.nanoTime();
        boolean interrupted = false;
        waiting.add(Thread.currentThread());
        try {
            for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
                if (reserved + bytes <= BUDGET) {
                    long idle = Math.min(System.nanoTime() - start, System.nanoTime() - lastEnd);
                    if (interrupted || idle > PATIENCE_NANOS || hasRoom(bytes, lastTry)) {
                        break;
                    }
                    System.gc();
                    if (hasRoom(bytes, lastTry)) {
                        break;
                    }
                }
                try {
                    wait(pause);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            reserved += bytes;
        } finally {
            waiting.remove(Thread.currentThread());
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Of threads that wait for each other's results, the one that holds most goes first. */
    private boolean hasRoom(long bytes, boolean lastTry) {
        results.removeIf(result -> result.memory.refersTo(null) || !result.owner.isAlive());
        long own = heldBy(Thread.currentThread());
        long now = System.nanoTime();
        long others = results.stream()
                .filter(result -> lastTry || now - result.givenAt < FRESH_NANOS)
                .filter(result -> !waiting.contains(result.owner) || heldBy(result.owner) > own)
                .mapToLong(Result::bytes)
                .sum();
        return others == 0 || reserved + others + own + bytes <= BUDGET;
    }

    private long heldBy(Thread thread) {
        return results.stream()
                .filter(result -> result.owner.equals(thread))
                .mapToLong(Result::bytes)
                .sum();
    }

    private void track(Object result) {
        if (result instanceof byte[] file) {
            track(file, file.length);
        } else if (result instanceof BufferedImage image) {
            DataBuffer samples = image.getRaster().getDataBuffer();
            track(samples, (long) samples.getSize() * DataBuffer.getDataTypeSize(samples.getDataType()) / 8);
        }
    }

    private synchronized void track(Object memory, long bytes) {
        if (bytes >= WORTH_TRACKING) {
            results.add(new Result(new WeakReference<>(memory), bytes, Thread.currentThread(), System.nanoTime()));
        }
    }

    private synchronized void leave(long bytes) {
        reserved -= bytes;
        lastEnd = System.nanoTime();
        notifyAll();
    }
}
