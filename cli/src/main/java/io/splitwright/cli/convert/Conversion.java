package io.splitwright.cli.convert;

import io.splitwright.cli.input.Input;
import io.splitwright.cli.input.SkipOption;
import io.splitwright.parquet.ProjectedFile;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Quietly;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.LongAdder;

/**
 * Each thread reads, converts and compresses a batch of the input by itself. The calling thread copies the results to
 * the output, in order, so the first failure in the input is the one that is reported.
 */
final class Conversion<T> {
    /** A batch makes a row group of Parquet, and the last one leaves the other cores idle. */
    private static final long LARGEST_BATCH = 32 << 20;

    private static final long SMALLEST_BATCH = 4 << 20;
    private static final int TICK_MILLIS = 100;

    private final Input<T> input;
    private final Target<T> target;
    private final SkipOption bad;
    private final int threads;
    private final boolean needsNoRecords;
    /** What the result of one batch may hold in memory. */
    private final long memory;

    private final LongAdder records = new LongAdder();
    private final List<String> named = new ArrayList<>();
    private long skipped;

    private record Result(Spool bytes, Rejects rejects) implements Closeable {
        @Override
        public void close() {
            Quietly.close(bytes, rejects.lines);
        }
    }

    private record Pending(Result result, Future<?> done) {}

    Conversion(Input<T> input, Target<T> target, SkipOption bad, int threads) {
        this.input = input;
        this.target = target;
        this.bad = bad;
        this.threads = threads;
        this.needsNoRecords = input.needsNoRecords();
        this.memory = memoryOfEach(threads);
    }

    static long memoryOfEach(int threads) {
        return Math.min(4 * LARGEST_BATCH, Runtime.getRuntime().maxMemory() / (16L * threads));
    }

    long records() {
        return records.sum();
    }

    long skipped() {
        return skipped;
    }

    /** The first few skipped records, in words. */
    List<String> named() {
        return named.stream().limit(SkipOption.NAMED).toList();
    }

    /** Calls {@code tick} several times a second. */
    void run(OutputStream file, Path scratch, Draft rejected, Runnable tick) throws IOException, InterruptedException {
        long share = Math.max(SMALLEST_BATCH, Math.min(LARGEST_BATCH, input.size() / (4L * threads)));
        List<List<Piece>> batches = input.batches(Math.min(share, memory));
        ExecutorService workers = Executors.newFixedThreadPool(threads, Conversion::daemon);
        Queue<Pending> pending = new ArrayDeque<>();
        try {
            for (int next = 0; next < batches.size() || !pending.isEmpty(); ) {
                // Enough wait for no thread to be idle behind a slow batch.
                if (next < batches.size() && pending.size() < 3 * threads) {
                    Result result = new Result(new Spool(scratch, memory), new Rejects(new Spool(scratch, memory / 8)));
                    int index = next++;
                    pending.add(new Pending(result, workers.submit(() -> convert(batches, index, result))));
                } else {
                    await(pending.element().done, tick);
                    append(pending.remove().result, file, rejected);
                }
            }
            target.finish(file);
        } finally {
            workers.shutdownNow();
            // A thread that waits for a pipe cannot be stopped, but it is a daemon.
            if (workers.awaitTermination(1, TimeUnit.SECONDS)) {
                pending.forEach(each -> each.result.close());
            }
        }
    }

    private Result convert(List<List<Piece>> batches, int index, Result result)
            throws IOException, InterruptedException {
        BadRecords policy = bad.policy(input.format(), result.rejects);
        // The content of a whole file may be readable only while its reader is there.
        boolean hasIdleCore = batches.size() < threads && input.format().layout() instanceof SplittableLayout;
        // A record that is skipped would leave some of its values behind.
        Optional<ProjectedFile> projected = needsNoRecords && !policy.skips() && !hasIdleCore
                ? target.newProjectedPiece(result.bytes.stream())
                : Optional.empty();
        if (projected.isPresent()) {
            fill(projected.get(), batches.get(index), policy);
            return result;
        }
        try (Input<T>.Records<T> reader = input.read(batches.get(index), policy)) {
            Target.PieceWriter<T> writer = target.newPiece(index == 0, result.bytes.stream());
            Relay<T> relay = new Relay<>(reader, writer, records);
            if (hasIdleCore) {
                relay.onTwoThreads();
            } else {
                relay.onThisThread();
            }
            writer.finish();
        }
        return result;
    }

    private void fill(ProjectedFile file, List<Piece> pieces, BadRecords policy) throws IOException {
        try (Input<T>.Records<Object> reader = input.read(pieces, policy, file.projection())) {
            new Relay<>(reader, file::endRow, records).onThisThread();
        }
        file.finish();
    }

    private void append(Result result, OutputStream file, Draft rejected) throws IOException {
        try (result) {
            target.append(result.bytes, file);
            Rejects rejects = result.rejects;
            if (rejects.count > 0) {
                rejects.lines.copy(0, rejects.lines.size(), rejected.stream());
                named.addAll(named.size() < SkipOption.NAMED ? rejects.named : List.of());
                skipped += rejects.count;
            }
        }
    }

    private static void await(Future<?> done, Runnable tick) throws IOException, InterruptedException {
        while (true) {
            try {
                tick.run();
                done.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
                return;
            } catch (TimeoutException e) {
                // It is time for the next tick.
            } catch (ExecutionException e) {
                throw unwrap(e);
            }
        }
    }

    /** Throws another thread's failure as it is, or gives it if it is checked. */
    static IOException unwrap(ExecutionException failure) {
        if (failure.getCause() instanceof Error error) {
            throw error;
        }
        if (failure.getCause() instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        return failure.getCause() instanceof IOException checked ? checked : new IOException(failure.getCause());
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "splitwright-convert");
        thread.setDaemon(true);
        return thread;
    }
}
