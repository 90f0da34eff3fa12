package io.splitwright.cli.convert;

import io.splitwright.cli.input.Input;
import io.splitwright.runtime.format.scan.BadRecords;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;

/** Takes one piece's records from their reader to their writer. */
record Relay<T>(Input<?>.Records<T> records, Relay.Taker<T> writer, LongAdder count) {
    /** It refuses a record with an {@code IllegalArgumentException}. */
    interface Taker<T> {
        void write(T record) throws IOException;
    }

    private static final int BATCH_RECORDS = 1024;
    private static final int BATCH_BYTES = 1 << 20;
    private static final int WAITING_BATCHES = 8;

    private record Placed<T>(T record, String file, long offset) {}

    void onThisThread() throws IOException {
        int uncounted = 0;
        for (T next = records.next(); next != null; next = records.next()) {
            try {
                writer.write(next);
            } catch (IllegalArgumentException e) {
                throw refusal(records.location(), records.offset(), e);
            }
            if (++uncounted == BATCH_RECORDS) {
                report(uncounted);
                uncounted = 0;
            }
        }
        report(uncounted);
    }

    /** For a file that cannot be cut, while a core is idle: one thread reads, and another writes and compresses. */
    void onTwoThreads() throws IOException, InterruptedException {
        ExecutorService second = Executors.newSingleThreadExecutor(Conversion::daemon);
        try {
            Queue<Future<?>> waiting = new ArrayDeque<>();
            for (List<Placed<T>> batch = readBatch(); !batch.isEmpty(); batch = readBatch()) {
                List<Placed<T>> full = batch;
                waiting.add(second.submit(() -> write(full)));
                if (waiting.size() > WAITING_BATCHES) {
                    waiting.remove().get();
                }
            }
            for (Future<?> rest : waiting) {
                rest.get();
            }
        } catch (ExecutionException e) {
            throw Conversion.unwrap(e);
        } finally {
            second.shutdownNow();
        }
    }

    private List<Placed<T>> readBatch() throws IOException {
        List<Placed<T>> batch = new ArrayList<>();
        long bytes = 0;
        T next;
        while (batch.size() < BATCH_RECORDS && bytes < BATCH_BYTES && (next = records.next()) != null) {
            long offset = records.offset();
            bytes += batch.isEmpty() ? 0 : Math.abs(offset - batch.get(batch.size() - 1).offset);
            batch.add(new Placed<>(next, records.location(), offset));
        }
        report(batch.size());
        return batch;
    }

    private void write(List<Placed<T>> batch) {
        for (Placed<T> each : batch) {
            try {
                writer.write(each.record);
            } catch (IllegalArgumentException e) {
                throw new UncheckedIOException(refusal(each.file, each.offset, e));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private void report(int more) throws InterruptedIOException {
        count.add(more);
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("The conversion was stopped");
        }
    }

    private static IOException refusal(String file, long offset, IllegalArgumentException cause) {
        return new IOException(
                "Cannot convert the record in "
                        + BadRecords.describe(file + " at offset " + offset, BadRecords.reasonOf(cause)),
                cause);
    }
}
