package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.OpenFile;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Quietly;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** A stream, as a file that can be opened once and read forwards. */
public final class OpenStream implements OpenFile, InputStorage.Opener {
    public static final Piece PIECE =
            new Piece("the stream", "the stream".length(), 0, InputFile.UNKNOWN_LENGTH, InputFile.UNKNOWN_LENGTH, 0);

    private final InputStream in;
    private final boolean goesBack;
    private @Nullable FileChannel copy;
    private long next;
    private boolean opened;

    /** If it {@code goesBack}, the stream is first copied to a temporary file. */
    public OpenStream(InputStream in, boolean goesBack) {
        this.goesBack = goesBack;
        this.in = in;
    }

    @Override
    public synchronized OpenFile open(String location, long length, long start, long end) throws IOException {
        if (opened) {
            throw new IOException("a stream can be read only once");
        }
        opened = true;
        if (goesBack) {
            copy = FileChannel.open(
                    Files.createTempFile("splitwright-", ".spool"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            try {
                in.transferTo(Channels.newOutputStream(copy));
            } catch (IOException | RuntimeException e) {
                close();
                throw e;
            }
        }
        return this;
    }

    @Override
    public int read(long position, byte[] buffer, int offset, int length) throws IOException {
        if (copy != null) {
            return copy.read(ByteBuffer.wrap(buffer, offset, length), position);
        }
        if (position < next) {
            throw new IOException("a stream cannot be read backwards");
        }
        // InputStream.skip may run past the end of a file, or fail on a pipe.
        for (int count = 0; count >= 0; ) {
            boolean arrived = next == position;
            count = in.read(buffer, offset, arrived ? length : (int) Math.min(length, position - next));
            next += Math.max(count, 0);
            if (arrived && count > 0) {
                return count;
            }
        }
        return -1;
    }

    @Override
    public boolean isAsPlanned(long length, long modifiedAt, boolean atEnd) {
        return true;
    }

    @Override
    public void close() throws IOException {
        Quietly.close(copy);
        in.close();
    }
}
