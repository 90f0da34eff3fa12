package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A place in a file's data. It outlives the reader's state, so that its line can be counted when a failure needs it.
 *
 * @param before gives the data up to the place, to be read once
 */
public record Place(Piece piece, Before before) {
    /** Reads an open file's data from its start. */
    public interface Before {
        ByteSource open(InputFile file) throws IOException;
    }

    /** The place of an offset that counts from the start of the data. */
    public static Place at(Piece piece, @Nullable Codec codec, long offset) {
        return new Place(piece, file -> {
            ByteSource data = codec == null ? new FileSource(file, 0, 0) : new StreamSource(codec, file);
            return new FirstBytes(offset) {
                @Override
                protected int readOn(byte[] into, int at, int length) throws IOException {
                    return data.read(into, at, length);
                }

                @Override
                public void close() throws IOException {
                    data.close();
                }
            };
        });
    }

    /** The line's number, or 0 if it cannot be had: the failure that asks matters more than one in counting. */
    public long line(InputStorage storage, FileShape shape) {
        if (!shape.isText()) {
            return 0;
        }
        try (InputFile file = storage.open(piece.location(), piece.fileLength(), piece.modifiedAt(), 0, piece.end());
                ByteSource data = before.open(file)) {
            return LineCounter.lineAfter(data, shape);
        } catch (IOException | RuntimeException e) {
            return 0;
        }
    }

    /** Ends after so many bytes. */
    public abstract static class FirstBytes implements ByteSource {
        private long left;

        protected FirstBytes(long count) {
            left = count;
        }

        protected abstract int readOn(byte[] into, int at, int length) throws IOException;

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            int count = left == 0 ? -1 : readOn(into, at, (int) Math.min(length, left));
            left -= Math.max(count, 0);
            return count;
        }

        @Override
        public void seek(long to) {
            throw new UnsupportedOperationException("Lines are counted in one pass");
        }
    }
}
