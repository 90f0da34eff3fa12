package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;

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

    private record Load(int index, Future<InputFile> file) {}

    private final InputStorage storage;
    private final List<Piece> pieces;
    private final Predicate<Piece> wanted;
    private final long mostThreads;
    private final long mostBytes;
    private final boolean includesLocal;
    private final Queue<Load> loads = new ArrayDeque<>();
    private final Stores stores;
    private final IoThreads threads;
    private int next;
    private long bytes;

    ReadAhead(Stores stores, InputStorage storage, List<Piece> pieces, Predicate<Piece> wanted, Configuration conf) {
        this.storage = storage;
        this.pieces = pieces;
        this.wanted = wanted;
        Optional<Long> asked = THREADS.find(new HadoopSettings(conf));
        this.mostThreads = pieces.size() < 2 ? 0 : asked.orElse(DEFAULT_THREADS);
        this.includesLocal = asked.isPresent();
        this.stores = stores;
        this.threads = new IoThreads("splitwright-read-ahead", (int) mostThreads, (int) mostThreads);
        // Several tasks may share a JVM.
        long heapShare =
                Runtime.getRuntime().maxMemory() / 8 / Runtime.getRuntime().availableProcessors();
        this.mostBytes =
                Math.min(BYTES.get(new HadoopSettings(conf), Math.min(DEFAULT_BYTES, heapShare)), Integer.MAX_VALUE);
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
        return Optional.of(IoThreads.await(release().file()));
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
                loads.add(new Load(
                        next,
                        threads.submit(() -> storage.load(piece.location(), piece.fileLength(), piece.modifiedAt()))));
            }
        }
    }

    private boolean suits(Piece piece) throws IOException {
        // isLocal goes first so that the file system is looked up on the task's thread, as the task's user.
        return (!stores.at(piece.location()).isLocal() || includesLocal)
                && piece.isWholeFile()
                && piece.length() <= mostBytes / 2
                && wanted.test(piece);
    }

    /** Waits for the threads, each of which closes the file that it has open. */
    @Override
    public void close() {
        threads.cancel();
        threads.close();
        loads.clear();
    }
}
