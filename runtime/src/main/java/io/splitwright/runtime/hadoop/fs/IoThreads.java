package io.splitwright.runtime.hadoop.fs;

import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * Threads that wait on a store's round trips. They start on demand, and none outlives {@link #close}. A local disk has
 * nothing to wait for, so there each call runs on the caller's thread.
 */
public final class IoThreads implements AutoCloseable {
    /** How many files one writer creates, or closes, at a time; and how many a job commit moves. */
    static final Setting<Long> WIDTH = Setting.ofLong("splitwright.write.threads", 1, 1024);

    private static final long DEFAULT_WIDTH = 16;

    private final int width;
    private final String name;
    private final List<Thread> threads = new ArrayList<>();
    private final @Nullable ExecutorService pool;

    /** Takes how many calls a caller keeps under way, and the most threads for them: with none, calls run at once. */
    public IoThreads(String name, int width, int mostThreads) {
        this.name = name;
        this.width = width;
        this.pool = mostThreads == 0 ? null : Executors.newFixedThreadPool(mostThreads, this::newThread);
    }

    /** For a commit. */
    public static IoThreads forWriting(Configuration conf, boolean isLocal) {
        return forWriting(conf, isLocal, DEFAULT_WIDTH);
    }

    /** For a writer, which both creates and closes so many files at a time. S3A may hold a whole part for each. */
    public static IoThreads forCreating(Configuration conf, boolean isLocal) {
        boolean buffersInMemory =
                conf.getTrimmed("fs.s3a.fast.upload.buffer", "").matches("array|bytebuffer");
        long each = buffersInMemory ? Math.max(1, conf.getLongBytes("fs.s3a.multipart.size", 64 << 20)) : 1;
        long fit = Runtime.getRuntime().maxMemory() / 8 / (2 * each);
        return forWriting(conf, isLocal, Math.max(1, Math.min(fit, DEFAULT_WIDTH)));
    }

    private static IoThreads forWriting(Configuration conf, boolean isLocal, long usualWidth) {
        int width =
                isLocal ? 1 : WIDTH.get(new HadoopSettings(conf), usualWidth).intValue();
        return new IoThreads("splitwright-write", width, isLocal ? 0 : 2 * width);
    }

    /** How many calls a caller should keep under way. */
    public int width() {
        return width;
    }

    public <T> Future<T> submit(Callable<T> call) throws IOException {
        FutureTask<T> task = new FutureTask<>(pool == null ? call : asCaller(call));
        if (pool == null) {
            task.run();
        } else {
            pool.execute(task);
        }
        return task;
    }

    /** From Java 23 on, a thread no longer inherits the user of a {@code doAs}. */
    private static <T> Callable<T> asCaller(Callable<T> call) throws IOException {
        UserGroupInformation caller = UserGroupInformation.getCurrentUser();
        return () -> caller.doAs((PrivilegedExceptionAction<T>) call::call);
    }

    /** Fetches something for each item, several at a time, and hands the results over in order, on this thread. */
    public <T, R> void inOrder(List<T> items, Fetch<T, R> fetch, Use<T, R> use) throws IOException {
        Queue<Future<R>> ahead = new ArrayDeque<>();
        Iterator<T> unfetched = items.iterator();
        for (T item : items) {
            while (unfetched.hasNext() && ahead.size() < width) {
                T next = unfetched.next();
                ahead.add(submit(() -> fetch.from(next)));
            }
            use.accept(item, await(ahead.remove()));
        }
    }

    public interface Fetch<T, R> {
        R from(T item) throws IOException;
    }

    public interface Use<T, R> {
        void accept(T item, R fetched) throws IOException;
    }

    public static <T> T await(Future<T> call) throws IOException {
        try {
            return call.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for the file system");
        }
    }

    private synchronized Thread newThread(Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);

        threads.add(thread);
        return thread;
    }

    private synchronized List<Thread> threads() {
        return List.copyOf(threads);
    }

    /** Drops the calls that have not started, and interrupts the others. */
    public void cancel() {
        if (pool != null) {
            pool.shutdownNow();
        }
    }

    /** Waits for the calls under way. An interrupt is passed on to them, and kept. */
    @Override
    public void close() {
        if (pool == null) {
            return;
        }
        pool.shutdown();
        boolean interrupted = false;
        for (Thread thread : threads()) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                    pool.shutdownNow();
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
