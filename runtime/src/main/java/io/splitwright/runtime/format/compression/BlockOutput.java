package io.splitwright.runtime.format.compression;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Compresses its data a block at a time. */
public abstract class BlockOutput extends OutputStream {
    private final OutputStream file;
    private final ByteBuffer data;
    private boolean closed;

    protected BlockOutput(OutputStream file, int blockSize) {
        this.file = file;
        this.data = ByteBuffer.allocate(blockSize);
    }

    /** Writes the first bytes of {@code data} as one block. */
    protected abstract void writeBlock(byte[] data, int size, OutputStream file) throws IOException;

    /** Writes what follows the last block. */
    protected abstract void writeEnd(OutputStream file) throws IOException;

    /** Frees what the compressor holds, even after a failure. */
    protected void release() {}

    @Override
    public final void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public final void write(byte[] bytes, int at, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, data.remaining());
            data.put(bytes, at + done, count);
            done += count;
            if (!data.hasRemaining()) {
                writeBlock(data.array(), data.position(), file);
                data.clear();
            }
        }
    }

    @Override
    public final void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (file) {
            if (data.position() > 0) {
                writeBlock(data.array(), data.position(), file);
            }
            writeEnd(file);
        } finally {
            release();
        }
    }
}
