package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.compression.BlockOutput;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.StorageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Block gzip, as {@code bgzip} writes it: gzip members of at most 64 KiB, whose headers give their size. */
public final class Bgzf implements BlockCodec {
    public static final String EXTENSION = ".bgz";

    /** How many bytes tell a block. */
    static final int HEADER = 18;

    private static final int LARGEST_BLOCK = 64 << 10;
    private static final byte[] START = HexFormat.of().parseHex("1f8b08040000000000ff060042430200");

    public Bgzf() {}

    @Override
    public String extension() {
        return EXTENSION;
    }

    @Override
    public InputStream open(InputStream file) throws IOException {
        Blocks blocks = blocks(file, 0);
        return new InputStream() {
            @Override
            public int read(byte[] into, int at, int length) throws IOException {
                int count = length == 0 ? 0 : -1;
                while (count < 0 && blocks.hasBlock()) {
                    count = blocks.read(into, at, length);
                }
                return count;
            }

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
            }

            @Override
            public void close() throws IOException {
                file.close();
            }
        };
    }

    @Override
    public OutputStream create(OutputStream file) {
        return new Deflating(file);
    }

    @Override
    public Blocks blocks(InputStream file, long position) throws IOException {
        return new GzipMembers(file, position);
    }

    /**
     * Stored data can look like a header. But a true one lies in any 64 KiB, so all that are there are followed up to
     * the cut, from ever further back until they agree.
     */
    @Override
    public long firstBlock(InputFile file, long from, long to) throws IOException {
        for (long reach = LARGEST_BLOCK; ; reach *= 4) {
            NavigableSet<Long> starts = reach >= from ? new TreeSet<>(Set.of(0L)) : headersFrom(file, from - reach);
            while (!starts.isEmpty() && starts.first() < from) {
                long next = after(file, starts.pollFirst());
                if (next == file.length() || (next >= 0 && startsMember(header(file, next), 0))) {
                    starts.add(next);
                }
            }
            if (starts.size() == 1) {
                return starts.first() < Math.min(to, file.length()) ? starts.first() : -1;
            } else if (reach >= from) {
                throw new IOException("the block gzip file is damaged or cut off near byte " + from
                        + " or before it. Copy or produce it again");
            }
        }
    }

    @Override
    public long lastBlock(InputFile file, long from, long to) throws IOException {
        long last = firstBlock(file, Math.max(from, to - LARGEST_BLOCK), to);
        long next = last >= 0 ? last : firstBlock(file, from, to);
        while (next >= 0 && next < to) {
            last = next;
            next = after(file, next);
        }
        return last;
    }

    private static NavigableSet<Long> headersFrom(InputFile file, long from) throws IOException {
        byte[] bytes = new byte[LARGEST_BLOCK + HEADER];
        file.readFully(from, bytes, bytes.length);
        NavigableSet<Long> starts = new TreeSet<>();
        for (int at = 0; at < LARGEST_BLOCK; at++) {
            if (blockSize(bytes, at) >= 0) {
                starts.add(from + at);
            }
        }
        return starts;
    }

    /** Where a member ends, or -1 if it is none. One of ordinary gzip, which was joined on, has to be decompressed. */
    private static long after(InputFile file, long start) throws IOException {
        int size = blockSize(header(file, start), 0);
        if (size >= 0) {
            return start + size;
        }
        long position = file.position();
        try {
            file.seek(start);
            Blocks member = new GzipMembers(file, start);
            byte[] unwanted = new byte[LARGEST_BLOCK];
            while (member.hasBlock() && member.blockPosition() == start) {
                member.read(unwanted, 0, unwanted.length);
            }
            return member.blockPosition();
        } catch (StorageException e) {
            throw e;
        } catch (IOException e) {
            return -1;
        } finally {
            file.seek(position);
        }
    }

    private static byte[] header(InputFile file, long position) throws IOException {
        byte[] header = new byte[HEADER];
        file.readFully(position, header, HEADER);
        return header;
    }

    static boolean startsMember(byte[] bytes, int at) {
        return Arrays.equals(bytes, at, at + 3, START, 0, 3);
    }

    /** The size of the block whose header this is, or -1. */
    static int blockSize(byte[] bytes, int at) {
        return bytes[at] == START[0]
                        && Arrays.equals(bytes, at, at + 4, START, 0, 4)
                        && Arrays.equals(bytes, at + 10, at + 16, START, 10, 16)
                ? 1 + (bytes[at + 16] & 0xff) + ((bytes[at + 17] & 0xff) << 8)
                : -1;
    }

    private static final class Deflating extends BlockOutput {
        /** As in bgzip: data that does not shrink still fits a block. */
        private static final int BLOCK_DATA = 0xff00;

        private final ByteBuffer block = ByteBuffer.allocate(LARGEST_BLOCK).order(ByteOrder.LITTLE_ENDIAN);
        private final Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);

        Deflating(OutputStream file) {
            super(file, BLOCK_DATA);
        }

        @Override
        protected void writeBlock(byte[] data, int size, OutputStream file) throws IOException {
            CRC32 crc = new CRC32();
            crc.update(data, 0, size);
            deflater.reset();
            deflater.setInput(data, 0, size);
            deflater.finish();
            deflater.deflate(block.clear().put(START).position(HEADER));
            block.putInt((int) crc.getValue()).putInt(size);
            block.putShort(START.length, (short) (block.position() - 1));
            file.write(block.array(), 0, block.position());
        }

        @Override
        protected void writeEnd(OutputStream file) throws IOException {
            writeBlock(new byte[0], 0, file);
        }

        @Override
        protected void release() {
            deflater.end();
        }
    }
}
