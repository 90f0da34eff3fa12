package io.splitwright.runtime.mapreduce;

import io.splitwright.runtime.setting.Setting;
import io.splitwright.runtime.split.Piece;
import io.splitwright.runtime.storage.InputFile;
import io.splitwright.runtime.storage.InputStorage;
import java.io.IOException;
import java.security.PrivilegedAction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.functional.FutureIO;

/**
 * Loads the small files of a split on other threads, so that their round trips overlap. A file's bytes, or its error,
 * reach the reader only at its turn.
 */
final class ReadAhead implements AutoCloseable {
    static final Setting<Long> THREADS = Setting.ofLong("splitwright.read.ahead.threads", 0, 1024);
    static final Setting<Long> BYTES = Setting.ofSize("splitwright.read.ahead.size");

    private static final long DEFAULT_THREADS = 16;
    private static final long DEFAULT_BYTES = 32 << 20;
    private static final int FILES_PER_THREAD = 4;

    private record Load(int index, FutureTask<InputFile> file) {}

    private final InputStorage storage;
    private final List<Piece> pieces;
    private final Predicate<Piece> wanted;
    private final long mostThreads;
    private final long mostBytes;
    private final boolean includesLocal;
    private final Queue<Load> loads = new ArrayDeque<>();
    private final BlockingQueue<Runnable> unstarted = new LinkedBlockingQueue<>();
    private final List<Thread> threads = new ArrayList<>();
    private volatile boolean closed;
    private int next;
    private long bytes;

    ReadAhead(InputStorage storage, List<Piece> pieces, Predicate<Piece> wanted, Configuration conf) {
        this.storage = storage;
        this.pieces = pieces;
        this.wanted = wanted;
        Optional<Long> asked = THREADS.find(conf);
        this.mostThreads = pieces.size() < 2 ? 0 : asked.orElse(DEFAULT_THREADS);
        this.includesLocal = asked.isPresent();
        // Several tasks may share a JVM.
        long heapShare =
                Runtime.getRuntime().maxMemory() / 8 / Runtime.getRuntime().availableProcessors();
        this.mostBytes = Math.min(BYTES.get(conf, Math.min(DEFAULT_BYTES, heapShare)), Integer.MAX_VALUE);
    }

    /** The file of the piece at {@code index}, if it is one to load ahead. Indexes must not go back. */
    Optional<InputFile> take(int index) throws IOException {
        while (!loads.isEmpty() && loads.element().index() < index) {
            release().file().cancel(false);
        }
        next = Math.max(next, index);
        startMore();
        if (loads.isEmpty() || loads.element().index() != index) {
            return Optional.empty();
        }
        return Optional.of(FutureIO.awaitFuture(release().file()));
    }

    private Load release() {
        Load load = loads.remove();
        bytes -= pieces.get(load.index()).length();
        return load;
    }

    private void startMore() throws IOException {
        for (; next < pieces.size() && loads.size() < mostThreads * FILES_PER_THREAD; next++) {
            Piece piece = pieces.get(next);
            if (suits(piece)) {
                if (bytes + piece.length() > mostBytes) {
                    return;
                }
                bytes += piece.length();
                FutureTask<InputFile> file =
                        new FutureTask<>(() -> storage.load(piece.location(), piece.length(), piece.modifiedAt()));
                loads.add(new Load(next, file));
                unstarted.add(file);
                if (threads.size() < mostThreads) {
                    startThread();
                }
            }
        }
    }

    private boolean suits(Piece piece) throws IOException {
        // isLocal goes first so that the file system is looked up on the task's thread, as the task's user.
        return (!storage.isLocal(piece.location()) || includesLocal)
                && piece.isWholeFile()
                && piece.length() <= mostBytes / 2
                && wanted.test(piece);
    }

    private void startThread() throws IOException {
        // From Java 24 on, a new thread no longer inherits the user, whom encrypted HDFS asks for.
        UserGroupInformation user = UserGroupInformation.getCurrentUser();
        Thread thread = new Thread(() -> user.doAs((PrivilegedAction<Boolean>) this::work), "splitwright-read-ahead");
        thread.setDaemon(true);
        threads.add(thread);
        thread.start();
    }

    private boolean work() {
        try {
            while (!closed) {
                unstarted.take().run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return closed;
    }

    /** Waits for the threads, each of which closes the file that it has open. */
    @Override
    public void close() {
        closed = true;
        threads.forEach(Thread::interrupt);
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        loads.clear();
        unstarted.clear();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
