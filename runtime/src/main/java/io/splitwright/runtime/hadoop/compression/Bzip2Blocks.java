package io.splitwright.runtime.hadoop.compression;

import io.splitwright.runtime.format.source.BlockCodec;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.compress.SplittableCompressionCodec.READ_MODE;
import org.apache.hadoop.io.compress.bzip2.CBZip2InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a bzip2 file block by block, with Hadoop's decoder. That decoder passes over whatever lies between blocks, a
 * damaged block included, and takes any error there for the end of the file; so the bytes it passed over are checked.
 */
public final class Bzip2Blocks implements BlockCodec.Blocks {
    private static final int END_OF_STREAM_SIZE = 10;
    private static final int STREAM_HEADER_SIZE = 4;

    private final RecentBytes raw;
    private final long origin;
    private final Decoder decoder;
    private long consumed;
    private long block;

    /** Reads from {@code file}, which stands at {@code position}: 0, or the byte in which a block starts. */
    public Bzip2Blocks(InputStream file, long position) throws IOException {
        this.raw = new RecentBytes(file, position);
        this.origin = position;
        this.consumed = position;
        try {
            this.decoder = new Decoder();
        } catch (IOException | IndexOutOfBoundsException e) {
            throw explain(e);
        }
    }

    @Override
    public boolean hasBlock() {
        return block >= 0;
    }

    /** The position in the file of the byte in which the current block starts. */
    @Override
    public long blockPosition() {
        return block;
    }

    /** Reads from the current block. At its end it gives -1, and the next block becomes the current one. */
    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        try {
            return Math.max(-1, decoder.read(into, at, length));
        } catch (IOException | IndexOutOfBoundsException e) {
            throw explain(e);
        }
    }

    private IOException explain(Exception cause) {
        if (raw.failure != null) {
            return raw.failure;
        }
        String fault = raw.ended && consumed == raw.position ? "cut off, damaged or not bzip2" : "damaged or not bzip2";
        return new IOException(
                "the compressed file is " + fault + " after byte " + block + " (" + cause.getMessage()
                        + "). Copy or produce it again",
                cause);
    }

    /** Checks that only ends and starts of streams lie from {@code from} to the next block, or to the file's end. */
    private void checkGap(long from, long next, boolean isBlock) throws IOException {
        long at = from;
        if (from > origin) {
            if (isBlock && next <= from) {
                return;
            }
            at = afterEndOfStream(Bzip2Markers.endOfStreamAt(raw::at, from) ? from : from - 1, from);
        } else if (origin > 0) {
            return;
        }
        while (at < next) {
            if (raw.at(at) != 'B' || raw.at(at + 1) != 'Z' || raw.at(at + 2) != 'h') {
                throw new IOException("no stream starts at byte " + at);
            }
            at += STREAM_HEADER_SIZE;
            if (isBlock && at == next) {
                return;
            }
            at = afterEndOfStream(at, at);
        }
        if (isBlock || at > next) {
            throw new IOException("a stream does not end as it should");
        }
    }

    private long afterEndOfStream(long marker, long from) throws IOException {
        if (!Bzip2Markers.endOfStreamAt(raw::at, marker)) {
            throw new IOException("neither a block nor the end of a stream is at byte " + from);
        }
        return from + END_OF_STREAM_SIZE;
    }

    /** Its superclass calls these methods while it is constructed, so their state lives in the outer object. */
    private final class Decoder extends CBZip2InputStream {
        Decoder() throws IOException {
            super(raw, READ_MODE.BYBLOCK);
        }

        @Override
        protected void updateProcessedByteCount(int count) {
            super.updateProcessedByteCount(count);
            consumed += count;
        }

        @Override
        public boolean skipToNextMarker(long marker, int markerBitLength) throws IOException {
            long from = consumed;
            boolean found = super.skipToNextMarker(marker, markerBitLength);
            if (raw.failure != null) {
                throw raw.failure;
            }
            long next = origin + getProcessedByteCount();
            checkGap(from, next, found);
            block = found ? next : -1;
            return found;
        }
    }

    /** Remembers the last bytes that the decoder took, and any error. */
    private static final class RecentBytes extends InputStream {
        private final byte[] ring = new byte[1 << 18];
        private final InputStream in;
        private long position;
        private boolean ended;
        private @Nullable IOException failure;

        RecentBytes(InputStream in, long position) {
            this.in = in;
            this.position = position;
        }

        int at(long wanted) {
            return wanted < position && wanted >= position - ring.length ? ring[slot(wanted)] & 0xff : -1;
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            int slot = slot(position);
            int count;
            try {
                count = in.read(ring, slot, Math.min(length, ring.length - slot));
            } catch (IOException e) {
                failure = e;
                throw e;
            }
            ended = count < 0;
            if (count > 0) {
                System.arraycopy(ring, slot, into, at, count);
                position += count;
            }
            return count;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        private int slot(long of) {
            return (int) (of & (ring.length - 1));
        }
    }
}
