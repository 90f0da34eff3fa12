package io.splitwright.runtime.hadoop.compression;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.MissingCodecException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.BlockDecompressorStream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.ZStandardCodec;

/** Opens a compressed file so that it gives all of its data or an error, never a part. */
public final class Decompression {
    private static final int BUFFER_SIZE = 64 << 10;

    private Decompression() {}

    /** Decompresses a file from its start. A file of no bytes has no data. Closing the result closes {@code file}. */
    public static InputStream open(CompressionCodec codec, InputStream file) throws IOException {
        PushbackInputStream raw = new PushbackInputStream(new BufferedInputStream(file, BUFFER_SIZE), Integer.BYTES);
        int first = raw.read();
        if (first < 0) {
            return raw;
        }
        raw.unread(first);
        if (isBzip2(codec)) {
            return new AllBlocks(raw);
        }
        InputStream data = start(codec, raw);
        return data.getClass() == BlockDecompressorStream.class ? new SizedBlocks(data, raw) : new Checked(data);
    }

    private static InputStream start(CompressionCodec codec, InputStream raw) throws IOException {
        try {
            return codec.createInputStream(raw);
        } catch (RuntimeException | LinkageError e) {
            throw cannotStart(codec, e);
        }
    }

    static MissingCodecException cannotStart(CompressionCodec codec, Throwable e) {
        String need = codec instanceof Lz4Codec
                ? "Put lz4-java on the class path"
                : codec instanceof ZStandardCodec
                        ? ArchiveLibrary.ADVICE + ", or install Hadoop's native library with Zstandard support"
                        : "Install what it lacks";
        return new MissingCodecException(
                "the file is compressed, and its codec " + codec.getClass().getSimpleName() + " cannot start (" + e
                        + "). " + need,
                e);
    }

    /** Whether files of this codec are made of the blocks that {@link Bzip2Blocks} reads. */
    public static boolean isBzip2(CompressionCodec codec) {
        return codec instanceof BZip2Codec;
    }

    private static class Checked extends InputStream {
        private final InputStream in;

        Checked(InputStream in) {
            this.in = in;
        }

        int readSome(byte[] into, int at, int length) throws IOException {
            return in.read(into, at, length);
        }

        @Override
        public final int read(byte[] into, int at, int length) throws IOException {
            Objects.checkFromIndexSize(at, length, into.length);
            try {
                return length == 0 ? 0 : readSome(into, at, length);
            } catch (EOFException e) {
                throw "Unexpected end of input stream".equals(e.getMessage()) ? Codec.cutOff() : e;
            } catch (IOException e) {
                if ("not a gzip file".equals(e.getMessage())) {
                    throw new IOException(
                            "it is not a gzip file, or has other bytes after its end. If it is not compressed, take"
                                    + " the extension off its name",
                            e);
                }
                throw e;
            }
        }

        @Override
        public final int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public final void close() throws IOException {
            in.close();
        }
    }

    private static final class AllBlocks extends Checked {
        private final Bzip2Blocks blocks;

        AllBlocks(InputStream raw) throws IOException {
            super(raw);
            this.blocks = new Bzip2Blocks(raw, 0);
        }

        @Override
        int readSome(byte[] into, int at, int length) throws IOException {
            int count = -1;
            while (count < 0 && blocks.hasBlock()) {
                count = blocks.read(into, at, length);
            }
            return count;
        }
    }

    /**
     * Snappy and LZ4, whose blocks each start with their size. Hadoop's stream ends without a word at a block that is
     * cut off, and at an empty one, which joining part files puts in the middle.
     */
    private static final class SizedBlocks extends Checked {
        private final PushbackInputStream raw;
        private long owed;

        SizedBlocks(InputStream data, PushbackInputStream raw) {
            super(data);
            this.raw = raw;
        }

        @Override
        int readSome(byte[] into, int at, int length) throws IOException {
            while (owed == 0) {
                byte[] size = raw.readNBytes(Integer.BYTES);
                if (size.length == 0) {
                    return -1;
                } else if (size.length < Integer.BYTES) {
                    throw Codec.cutOff();
                }
                owed = Integer.toUnsignedLong(ByteBuffer.wrap(size).getInt());
                if (owed > 0) {
                    raw.unread(size);
                }
            }
            int count = super.readSome(into, at, length);
            if (count < 0) {
                throw Codec.cutOff();
            }
            owed -= count;
            return count;
        }
    }
}
