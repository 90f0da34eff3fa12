package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.format.store.Quietly;
import io.splitwright.runtime.format.store.Reasons;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of any number of files that cannot be written yet. They share a fixed amount of memory, and one temporary
 * file that is gone once this is closed, or when the JVM ends.
 */
public final class Backlog implements Closeable {
    /** Each run on disk starts with the place of its queue's run before, so memory holds only that of the last. */
    private static final int LINK = Long.BYTES + Integer.BYTES;

    private static final byte[] NONE = {};

    /** Takes the first {@code length} bytes of an array, which hold one or more whole writes. */
    public interface Taker {
        void take(byte[] bytes, int length) throws IOException;
    }

    private record Run(long position, int length) {}

    private final long memory;
    private final List<Queue> holding = new ArrayList<>();
    private long held;
    private @Nullable FileChannel disk;
    private @Nullable IOException failure;

    Backlog(long memory) {
        this.memory = memory;
    }

    Queue newQueue() {
        return new Queue();
    }

    /** The bytes of one file. */
    public final class Queue extends OutputStream {
        private byte[] bytes = NONE;
        private int size;
        private Run last = new Run(0, 0);

        private Queue() {}

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] source, int at, int length) throws IOException {
            if (held > memory) {
                spill();
            }
            if (length > bytes.length - size) {
                if (size == 0) {
                    holding.add(this);
                }
                int capacity = Math.max(size + length, size + size / 2);
                held += capacity - bytes.length;
                bytes = Arrays.copyOf(bytes, capacity);
            }
            System.arraycopy(source, at, bytes, size, length);
            size += length;
        }

        /** Gives all that was written, in order. */
        public void replay(Taker taker) throws IOException {
            requireSound();
            Deque<Run> runs = new ArrayDeque<>();
            for (Run run = last; run.length > 0; ) {
                runs.push(run);
                ByteBuffer link = read(run.position, LINK);
                run = new Run(link.getLong(0), link.getInt(Long.BYTES));
            }
            for (Run run : runs) {
                taker.take(read(run.position + LINK, run.length).array(), run.length);
            }
            taker.take(bytes, size);
        }
    }

    private void spill() throws IOException {
        requireSound();
        try {
            if (disk == null) {
                disk = FileChannel.open(
                        Files.createTempFile("splitwright-", ".tmp"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            long position = disk.position();
            DataOutputStream out =
                    new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(disk), 64 << 10));
            for (Queue queue : holding) {
                out.writeLong(queue.last.position);
                out.writeInt(queue.last.length);
                out.write(queue.bytes, 0, queue.size);
                queue.last = new Run(position, queue.size);
                position += LINK + queue.size;
                queue.bytes = NONE;
                queue.size = 0;
            }
            out.flush();
        } catch (IOException e) {
            failure = e;
            requireSound();
        }
        holding.clear();
        held = 0;
    }

    private ByteBuffer read(long position, int length) throws IOException {
        ByteBuffer into = ByteBuffer.allocate(length);
        while (into.hasRemaining()) {
            if (Objects.requireNonNull(disk).read(into, position + into.position()) < 0) {
                throw new IOException("The temporary file of records that wait has been cut short");
            }
        }
        return into;
    }

    private void requireSound() throws IOException {
        if (failure != null) {
            throw new IOException(
                    "Cannot hold records back in " + System.getProperty("java.io.tmpdir") + " until their file is"
                            + " written: " + Reasons.of(failure)
                            + ". Make room there, or set java.io.tmpdir to another directory.",
                    failure);
        }
    }

    @Override
    public void close() {
        Quietly.close(disk);
    }
}
