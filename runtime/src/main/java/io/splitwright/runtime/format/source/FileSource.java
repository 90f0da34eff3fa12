package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.store.InputFile;
import java.io.IOException;

/** A file that is not compressed. */
final class FileSource implements ByteSource {
    private final InputFile file;
    private final long start;
    private final long end;
    private long next;

    FileSource(InputFile file, long start, long end) {
        this.file = file;
        this.start = start;
        this.end = end;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        int count = file.read(next, into, at, length);
        if (count < 0) {
            // In a file that has grown, the planned end may lie within a record.
            file.requireUnchanged();
        } else {
            next += count;
        }
        return count;
    }

    @Override
    public void seek(long offset) {
        next = offset;
    }

    @Override
    public long pieceStart(boolean trueOffsets) {
        return start;
    }

    @Override
    public long pieceEnd() {
        return end;
    }

    @Override
    public boolean hasPlainOffsets() {
        return true;
    }

    @Override
    public boolean seeksCheaply() {
        return true;
    }
}
