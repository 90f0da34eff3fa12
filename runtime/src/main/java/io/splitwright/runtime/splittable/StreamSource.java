package io.splitwright.runtime.splittable;

import io.splitwright.runtime.frame.ByteSource;
import io.splitwright.runtime.storage.InputFile;
import java.io.IOException;
import java.io.InputStream;

/** A whole compressed file. */
final class StreamSource implements ByteSource {
    private final InputStream data;
    private final InputFile file;
    private long next;

    StreamSource(InputStream data, InputFile file) {
        this.data = data;
        this.file = file;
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
            throw new IllegalStateException("A compressed stream cannot be read backwards");
        }
        byte[] unwanted = new byte[(int) Math.min(offset - next, 64 << 10)];
        int count = 0;
        while (next < offset && count >= 0) {
            count = read(unwanted, 0, (int) Math.min(offset - next, unwanted.length));
        }
    }

    @Override
    public void close() throws IOException {
        data.close();
    }
}
