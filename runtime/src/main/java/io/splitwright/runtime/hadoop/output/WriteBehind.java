package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.io.IOUtils;

/**
 * Overlaps the round trips of small files on a remote store. Other threads create and close the files, while the task's
 * own thread puts the bytes in, in order. Of several failures, the one of the earliest record is reported.
 */
final class WriteBehind implements AutoCloseable {
    /** How many bytes of unfinished files one writer holds. A larger file is written at once. */
    static final Setting<Long> MAX_BYTES = Setting.ofSize("splitwright.write.behind.size");

    private final TaskFiles files;
    private final IoThreads threads;
    private final long maxBytes;
    private final Queue<Opening> opening = new ArrayDeque<>();
    private final Queue<Closing> closing = new ArrayDeque<>();
    private long heldBytes;

    private record Opening(String name, ByteBuffer bytes, Future<OutputStream> stream) {}

    private record Closing(String name, int length, Future<?> done) {}

    WriteBehind(TaskFiles files, Configuration conf) {
        this.files = files;
        threads = IoThreads.forCreating(conf, files.isLocal());
        maxBytes = MAX_BYTES.get(
                new HadoopSettings(conf),
                Math.min(32L << 20, Runtime.getRuntime().maxMemory() / 32));
    }

    boolean fits(byte[] bytes) {
        return bytes.length <= maxBytes;
    }

    void add(String name, byte[] bytes) throws IOException {
        while (!opening.isEmpty()
                && (opening.element().stream().isDone() || opening.size() >= threads.width() || isFull(bytes))) {
            fillOldest();
        }
        while (!closing.isEmpty() && (closing.element().done().isDone() || isFull(bytes))) {
            awaitOldest();
        }
        heldBytes += bytes.length;
        opening.add(new Opening(name, ByteBuffer.wrap(bytes.clone()), threads.submit(() -> files.create(name))));
    }

    private boolean isFull(byte[] next) {
        return heldBytes + next.length > maxBytes;
    }

    void flush() throws IOException {
        files.checkSound();
        while (!opening.isEmpty()) {
            fillOldest();
        }
        awaitAll();
    }

    private void fillOldest() throws IOException {
        if (closing.size() >= threads.width()) {
            awaitOldest();
        }
        Opening file = opening.element();
        OutputStream out;
        try {
            out = IoThreads.await(file.stream());
            out.write(file.bytes().array());
        } catch (IOException | RuntimeException | FSError e) {
            awaitAll();
            throw files.fail(file.name(), e);
        }
        opening.remove();
        closing.add(new Closing(file.name(), file.bytes().capacity(), threads.submit(() -> {
            out.close();
            return out;
        })));
    }

    private void awaitAll() throws IOException {
        while (!closing.isEmpty()) {
            awaitOldest();
        }
    }

    private void awaitOldest() throws IOException {
        Closing file = closing.remove();
        files.attempt(file.name(), () -> IoThreads.await(file.done()));
        heldBytes -= file.length();
    }

    /** Ends the threads, and closes the streams that a failure left open. */
    @Override
    public void close() {
        threads.close();
        for (Opening file : opening) {
            IOUtils.cleanupWithLogger(null, () -> IoThreads.await(file.stream()).close());
        }
        opening.clear();
    }
}
