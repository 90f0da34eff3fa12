package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.store.InputFile;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;

/** A whole compressed file. To move backwards, it decompresses again from the start. It leaves the file open. */
final class StreamSource implements ByteSource {
    private final Codec codec;
    private final InputFile file;
    private PushbackInputStream data;
    private long next;

    StreamSource(Codec codec, InputFile file) throws IOException {
        this.codec = codec;
        this.file = file;
        this.data = fromStart(codec, file);
    }

    private static PushbackInputStream fromStart(Codec codec, InputFile file) throws IOException {
        file.seek(0);
        InputStream borrowed = new FilterInputStream(file) {
            @Override
            public void close() {}
        };
        return new PushbackInputStream(codec.open(borrowed), FileKind.HEAD_SIZE);
    }

    /** The first bytes of the data, before any is read. They are still to be read afterwards. */
    byte[] head() throws IOException {
        byte[] head = data.readNBytes(FileKind.HEAD_SIZE);
        data.unread(head);
        return head;
    }

    InputStream stream() {
        return data;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        int count = data.read(into, at, length);
        if (count < 0) {
            file.requireUnchanged();
        } else {
            next += count;
        }
        return count;
    }

    @Override
    public void seek(long offset) throws IOException {
        if (offset < next) {
            data.close();
            data = fromStart(codec, file);
            next = 0;
        }
        byte[] unwanted = new byte[(int) Math.min(offset - next, 64 << 10)];
        int count = 0;
        while (next < offset && count >= 0) {
            count = read(unwanted, 0, (int) Math.min(offset - next, unwanted.length));
        }
    }

    @Override
    public boolean hasPlainOffsets() {
        return true;
    }

    @Override
    public void close() throws IOException {
        data.close();
    }
}
