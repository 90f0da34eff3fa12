package io.splitwright.archives;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.FileKind;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.lzma.LZMACompressorInputStream;
import org.apache.commons.compress.compressors.lzma.LZMACompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorOutputStream;

/** A compression as its command-line tool writes it. Joined files are read to the end, or for lzma refused. */
record ToolCodec(FileKind kind) implements Codec {
    private static final int BUFFER_SIZE = 64 << 10;
    private static final int ZSTD_LEVEL = 3;

    /** What {@code lz4 -l} starts with. Blocks follow, each behind its size. */
    private static final int LEGACY_LZ4 = 0x184c2102;

    private static final int LARGEST_LEGACY_BLOCK = 9 << 20;

    @Override
    public String extension() {
        return kind.extensions().get(0);
    }

    @Override
    public InputStream open(InputStream file) throws IOException {
        InputStream raw = new BufferedInputStream(file, BUFFER_SIZE);
        raw.mark(Integer.BYTES);
        byte[] start = raw.readNBytes(Integer.BYTES);
        raw.reset();
        if (start.length == 0) {
            return raw;
        }
        try {
            boolean legacy = kind == FileKind.LZ4 && number(start) == LEGACY_LZ4;
            return new Decoding(raw, legacy ? InputStream.nullInputStream() : decoder(raw), legacy);
        } catch (IOException | RuntimeException e) {
            throw damaged(e);
        } catch (LinkageError e) {
            throw CommonsLibrary.missing(e);
        }
    }

    private InputStream decoder(InputStream raw) throws IOException {
        return switch (kind) {
            case ZSTD -> Zstd.open(raw);
            case XZ, LZMA -> Xz.open(raw, kind);
            default -> Commons.open(raw, kind);
        };
    }

    @Override
    public OutputStream create(OutputStream file) throws IOException {
        OutputStream raw = new BufferedOutputStream(file, BUFFER_SIZE);
        try {
            return switch (kind) {
                case ZSTD -> Zstd.create(raw);
                case XZ, LZMA -> Xz.create(raw, kind);
                default -> Commons.create(raw, kind);
            };
        } catch (LinkageError e) {
            throw CommonsLibrary.missing(e);
        }
    }

    private static int number(byte[] bytes) throws IOException {
        if (bytes.length < Integer.BYTES) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt();
    }

    private IOException damaged(Exception cause) {
        return CommonsLibrary.damaged(extension() + " file", cause);
    }

    /** Each library is named in a class of its own, which is linked only when a file needs it. */
    private static final class Zstd {
        static InputStream open(InputStream raw) throws IOException {
            return new ZstdCompressorInputStream(new LastByteAlone(raw));
        }

        static OutputStream create(OutputStream raw) throws IOException {
            return new ZstdCompressorOutputStream(raw, ZSTD_LEVEL, false, true);
        }
    }

    private static final class Xz {
        static InputStream open(InputStream raw, FileKind kind) throws IOException {
            return kind == FileKind.XZ ? new XZCompressorInputStream(raw, true) : new LZMACompressorInputStream(raw);
        }

        static OutputStream create(OutputStream raw, FileKind kind) throws IOException {
            return kind == FileKind.XZ ? new XZCompressorOutputStream(raw) : new LZMACompressorOutputStream(raw);
        }
    }

    private static final class Commons {
        static InputStream open(InputStream raw, FileKind kind) throws IOException {
            return kind == FileKind.LZ4
                    ? new FramedLZ4CompressorInputStream(raw, true)
                    : new BZip2CompressorInputStream(raw, true);
        }

        static InputStream openLz4Block(byte[] block) {
            return new BlockLZ4CompressorInputStream(new ByteArrayInputStream(block));
        }

        static OutputStream create(OutputStream raw, FileKind kind) throws IOException {
            return kind == FileKind.LZ4 ? new Lz4Frame(raw) : new BZip2CompressorOutputStream(raw);
        }
    }

    /**
     * The library notices that a frame has begun only when it reads. Without this, a file could be cut off unseen in a
     * frame that starts within the last read.
     */
    private static final class LastByteAlone extends PushbackInputStream {
        LastByteAlone(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            int count = super.read(into, at, length);
            if (count > 1) {
                count--;
                unread(into[at + count]);
            }
            return count;
        }
    }

    private final class Decoding extends InputStream {
        private final InputStream raw;
        private final boolean legacy;
        private InputStream data;

        Decoding(InputStream raw, InputStream data, boolean legacy) {
            this.raw = raw;
            this.data = data;
            this.legacy = legacy;
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            int count = 0;
            try {
                while (length > 0 && (count == 0 || (count < 0 && legacy && nextLegacyBlock()))) {
                    count = data.read(into, at, length);
                }
            } catch (IOException | RuntimeException e) {
                throw damaged(e);
            } catch (LinkageError e) {
                throw CommonsLibrary.missing(e);
            }
            if (count < 0 && kind == FileKind.LZMA && raw.read() >= 0) {
                throw new IOException("the .lzma file has other bytes after its end. Such files cannot be joined: keep"
                        + " them apart, or use xz");
            }
            return count;
        }

        private boolean nextLegacyBlock() throws IOException {
            byte[] header = raw.readNBytes(Integer.BYTES);
            if (header.length == 0) {
                return false;
            }
            int size = number(header);
            if (size != LEGACY_LZ4) {
                byte[] block = raw.readNBytes(Math.min(size, LARGEST_LEGACY_BLOCK));
                if (block.length < size) {
                    throw new EOFException();
                }
                data = Commons.openLz4Block(block);
            }
            return true;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public void close() throws IOException {
            try (raw) {
                data.close();
            }
        }
    }
}
