package io.splitwright.formats;

import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Packet captures in the classic pcap format. Declare {@code fileHeaderSize = 24}. A payload is a packet's header of 16
 * bytes and its data, which {@link PcapPacket#of} takes apart.
 */
public final class PcapFraming implements Framing.Bounded {
    static final int PACKET_HEADER = 16;
    static final int NANOSECONDS = 0xa1b23c4d;
    private static final int MICROSECONDS = 0xa1b2c3d4;
    private static final int FILE_HEADER = 24;
    private static final String DECLARE = "declare fileHeaderSize = 24";

    /** Some writers put longer packets than their header's snap length, so this much is always allowed. */
    private static final long USUAL_SNAP_LENGTH = 256 << 10;

    private static final long LONGEST_ON_WIRE = 8 << 20;

    private @Nullable ByteOrder order;
    private long snapLength;

    public PcapFraming() {}

    @Override
    public void useHeader(ByteBuffer header) throws IOException {
        order = orderOf(header);
        snapLength = Math.max(
                USUAL_SNAP_LENGTH, Integer.toUnsignedLong(header.order(order).getInt(16)));
    }

    static ByteOrder orderOf(ByteBuffer header) {
        if (header.limit() != FILE_HEADER) {
            throw new IllegalArgumentException(
                    "a pcap file's header does not have " + header.limit() + " bytes; " + DECLARE);
        }
        for (ByteOrder each : new ByteOrder[] {ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN}) {
            int magic = header.order(each).getInt(0);
            if (magic == MICROSECONDS || magic == NANOSECONDS) {
                return each;
            }
        }
        throw new IllegalArgumentException(
                header.getInt(0) == 0x0a0d0d0a
                        ? "the file is pcapng. Convert it, as with editcap -F pcap"
                        : String.format("0x%08X is not the magic number of a pcap file", header.getInt(0)));
    }

    @Override
    public long longestFrame() {
        return PACKET_HEADER + snapLength;
    }

    /** A whole packet gives its length twice. Only the test of the second keeps it from passing for the first. */
    @Override
    public boolean looksLikeStart(ByteBuffer bytes) {
        if (order == null) {
            return false;
        }
        long captured = Integer.toUnsignedLong(bytes.order(order).getInt(8));
        long original = Integer.toUnsignedLong(bytes.getInt(12));
        return captured <= Math.min(snapLength, original) && original <= Math.max(snapLength, LONGEST_ON_WIRE);
    }

    @Override
    public Frame measure(ByteBuffer bytes) throws IOException {
        if (!looksLikeStart(bytes)) {
            throw new IOException(
                    order == null
                            ? "it needs the file's header; " + DECLARE
                            : "no packet can have " + Integer.toUnsignedString(bytes.getInt(8)) + " bytes captured of "
                                    + Integer.toUnsignedString(bytes.getInt(12)) + ". The file is damaged");
        }
        return new Frame(0, PACKET_HEADER + Integer.toUnsignedLong(bytes.getInt(8)), 0);
    }

    @Override
    public void write(byte[] payload, OutputStream out) throws IOException {
        out.write(payload);
    }
}
