package io.splitwright.runtime.splittable;

import io.splitwright.runtime.compression.Bzip2Blocks;
import io.splitwright.runtime.frame.ByteSource;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.frame.LineCounter;
import io.splitwright.runtime.split.Piece;
import io.splitwright.runtime.storage.InputFile;
import io.splitwright.runtime.storage.InputStorage;
import java.io.IOException;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.jspecify.annotations.Nullable;

/**
 * A place in a file's data. It outlives the reader's state, so that its line can be counted when a failure needs it.
 *
 * @param block in a bzip2 file that is cut, the position of the block from which {@code offset} counts; else 0
 */
record Place(Piece piece, @Nullable CompressionCodec codec, long block, long offset) {
    /** The line's number, or 0 if it cannot be had: the failure that asks matters more than one in counting. */
    long line(InputStorage storage, FrameOptions options) {
        if (!options.isText()) {
            return 0;
        }
        try (InputFile file = storage.open(piece.location(), piece.fileLength(), piece.modifiedAt(), 0, piece.end());
                ByteSource before = new Before(file)) {
            return LineCounter.lineAfter(before, options);
        } catch (IOException | RuntimeException e) {
            return 0;
        }
    }

    /** The data up to the place, to be read once. */
    private final class Before implements ByteSource {
        private final @Nullable Bzip2Blocks blocks;
        private final ByteSource data;
        private long left = offset;

        Before(InputFile file) throws IOException {
            blocks = block == 0 ? null : new Bzip2Blocks(file, 0);
            data = codec == null || blocks != null ? new FileSource(file, 0, 0) : new StreamSource(codec, file);
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            while (blocks != null && blocks.hasBlock() && blocks.blockPosition() < block) {
                int count = blocks.read(into, at, length);
                if (count > 0) {
                    return count;
                }
            }
            if (left == 0) {
                return -1;
            }
            int most = (int) Math.min(length, left);
            int count = blocks == null ? data.read(into, at, most) : blocks.read(into, at, most);
            left -= Math.max(count, 0);
            return count;
        }

        @Override
        public void seek(long to) {
            throw new UnsupportedOperationException("Lines are counted in one pass");
        }

        @Override
        public void close() throws IOException {
            data.close();
        }
    }
}
