package io.splitwright.cli.convert;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bytes that wait for their turn in the output: in memory up to a limit, and beyond it in a file without a name. */
final class Spool implements Closeable {
    private static final int BLOCK = 256 << 10;

    private final Path folder;
    private final long mostBlocks;
    /** They follow what the file holds. */
    private final List<byte[]> blocks = new ArrayList<>();

    private @Nullable FileChannel file;
    private long filed;
    private long size;

    Spool(Path folder, long memory) {
        this.folder = folder;
        this.mostBlocks = Math.max(1, memory / BLOCK);
    }

    long size() {
        return size;
    }

    /** Closing the stream does nothing. */
    OutputStream stream() {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                add(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                add(bytes, from, from + length);
            }
        };
    }

    private void add(byte[] bytes, int from, int to) throws IOException {
        for (int at = from; at < to; ) {
            int used = (int) (size % BLOCK);
            if (used == 0) {
                addBlock();
            }
            int count = Math.min(to - at, BLOCK - used);
            System.arraycopy(bytes, at, blocks.get(blocks.size() - 1), used, count);
            at += count;
            size += count;
        }
    }

    private void addBlock() throws IOException {
        if (blocks.size() == mostBlocks) {
            file = file != null
                    ? file
                    : FileChannel.open(
                            Files.createTempFile(folder, ".splitwright-", ".tmp"),
                            StandardOpenOption.READ,
                            StandardOpenOption.WRITE,
                            StandardOpenOption.DELETE_ON_CLOSE);
            for (byte[] block : blocks) {
                for (ByteBuffer rest = ByteBuffer.wrap(block); rest.hasRemaining(); ) {
                    filed += file.write(rest);
                }
            }
            blocks.clear();
        }
        blocks.add(new byte[BLOCK]);
    }

    void copy(long from, long to, OutputStream out) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(from < filed ? (int) Math.min(BLOCK, to - from) : 0);
        for (long at = from; at < to; ) {
            int start = (int) (at % BLOCK);
            int count = (int) Math.min(to - at, BLOCK - start);
            if (file != null && at < filed) {
                count = file.read(buffer.clear().limit(count), at);
                out.write(buffer.array(), 0, count);
            } else {
                out.write(blocks.get((int) ((at - filed) / BLOCK)), start, count);
            }
            at += count;
        }
    }

    @Override
    public void close() throws IOException {
        blocks.clear();
        if (file != null) {
            file.close();
        }
    }
}
