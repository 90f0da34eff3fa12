package io.splitwright.runtime.output;

import io.splitwright.runtime.setting.Setting;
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

/**
 * Threads that wait on a store's round trips. They start on demand, and none outlives {@link #close}. A local disk has
 * nothing to wait for, so there each call runs on the caller's thread.
 */
final class IoThreads implements AutoCloseable {
    /** How many files one writer creates, or closes, at a time; and how many a job commit moves. */
    static final Setting<Long> WIDTH = Setting.ofLong("splitwright.write.threads", 1, 1024);

    private final int width;
    private final boolean inline;
    private final List<Thread> threads = new ArrayList<>();
    private final ExecutorService pool = Executors.newCachedThreadPool(this::newThread);

    IoThreads(Configuration conf, boolean isLocal) {
        inline = isLocal;
        width = isLocal ? 1 : WIDTH.get(conf, 16L).intValue();
    }

    /** How many calls a caller should keep under way. */
    int width() {
        return width;
    }

    <T> Future<T> submit(Callable<T> call) throws IOException {
        FutureTask<T> task = new FutureTask<>(inline ? call : asCaller(call));
        if (inline) {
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
    <T, R> void inOrder(List<T> items, Fetch<T, R> fetch, Use<T, R> use) throws IOException {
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

    interface Fetch<T, R> {
        R from(T item) throws IOException;
    }

    interface Use<T, R> {
        void accept(T item, R fetched) throws IOException;
    }

    static <T> T await(Future<T> call) throws IOException {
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
        Thread thread = new Thread(work, "splitwright-write");
        thread.setDaemon(true);
        threads.removeIf(old -> old.getState() == Thread.State.TERMINATED);
        threads.add(thread);
        return thread;
    }

    private synchronized List<Thread> threads() {
        return List.copyOf(threads);
    }

    /** Waits for the calls under way. An interrupt is passed on to them, and kept. */
    @Override
    public void close() {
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
