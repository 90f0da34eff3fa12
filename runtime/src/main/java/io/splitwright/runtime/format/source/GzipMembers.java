package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.compression.Codec;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Decompresses the members of a gzip file one by one, which the JDK's stream cannot. They need not all be BGZF blocks. */
final class GzipMembers implements BlockCodec.Blocks {
    private static final int HAS_CHECKSUM = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;

    private final InputStream file;
    private final byte[] buffer = new byte[32 << 10];
    private final CRC32 crc = new CRC32();
    private @Nullable Inflater inflater;
    private long base;
    private int next;
    private int limit;
    private long start;

    /** What the member's header says of its size, or -1. */
    private int size;

    GzipMembers(InputStream file, long position) throws IOException {
        this.file = file;
        this.base = position;
        startMember();
    }

    @Override
    public boolean hasBlock() {
        return inflater != null;
    }

    /** After the last member, the end of the file. */
    @Override
    public long blockPosition() {
        return start;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        Inflater member = inflater;
        if (member == null) {
            return -1;
        }
        while (!member.finished()) {
            if (member.needsInput()) {
                require();
                member.setInput(buffer, next, limit - next);
            }
            try {
                int count = member.inflate(into, at, length);
                next = limit - member.getRemaining();
                if (count > 0) {
                    crc.update(into, at, count);
                    return count;
                }
            } catch (DataFormatException e) {
                throw damaged();
            }
        }
        long written = member.getBytesWritten();
        member.end();
        inflater = null;
        if (number(4) != (int) crc.getValue()
                || number(4) != (int) written
                || (size >= 0 && base + next != start + size)) {
            throw damaged();
        }
        boolean needsMore = size >= 0 && written > 0;
        startMember();
        if (needsMore && inflater == null) {
            throw new EOFException("the block gzip file lacks the empty block that ends one, so it is cut off. Copy or"
                    + " produce it again or, if it is whole, decompress it");
        }
        return -1;
    }

    private void startMember() throws IOException {
        start = base + next;
        if (!fill()) {
            return;
        }
        byte[] header = new byte[Bgzf.HEADER];
        for (int i = 0; i < 10; i++) {
            header[i] = (byte) number(1);
        }
        if (!Bgzf.startsMember(header, 0)) {
            throw damaged();
        }
        int flags = header[3];
        if ((flags & HAS_EXTRA) != 0) {
            int extra = number(2);
            header[10] = (byte) extra;
            header[11] = (byte) (extra >> 8);
            for (int i = 12; i < 12 + extra; i++) {
                header[Math.min(i, header.length - 1)] = (byte) number(1);
            }
        }
        size = Bgzf.blockSize(header, 0);
        for (int texts = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0; ) {
            texts -= number(1) == 0 ? 1 : 0;
        }
        number(flags & HAS_CHECKSUM);
        crc.reset();
        inflater = new Inflater(true);
    }

    private int number(int bytes) throws IOException {
        int value = 0;
        for (int i = 0; i < bytes; i++) {
            require();
            value |= (buffer[next++] & 0xff) << (Byte.SIZE * i);
        }
        return value;
    }

    private void require() throws IOException {
        if (!fill()) {
            throw Codec.cutOff();
        }
    }

    private boolean fill() throws IOException {
        if (next == limit) {
            base += limit;
            next = 0;
            limit = Math.max(0, file.read(buffer));
        }
        return next < limit;
    }

    private IOException damaged() {
        return new IOException(
                "the gzip block at byte " + start + " is damaged, or is no such block. Copy or produce the file again");
    }
}
