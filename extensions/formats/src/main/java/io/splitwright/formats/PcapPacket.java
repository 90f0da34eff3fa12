package io.splitwright.formats;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;

/**
 * The parts of a payload of {@link PcapFraming}.
 *
 * @param originalLength the packet's size on the wire, of which {@code data} may be only the start
 * @param data a read-only view of the captured bytes
 */
public record PcapPacket(Instant time, long originalLength, ByteBuffer data) {
    /** Takes the file's header, which gives the byte order and the unit of time. */
    public static PcapPacket of(byte[] fileHeader, byte[] payload) {
        ByteOrder order = PcapFraming.orderOf(ByteBuffer.wrap(fileHeader));
        int unit = ByteBuffer.wrap(fileHeader).order(order).getInt() == PcapFraming.NANOSECONDS ? 1 : 1000;
        ByteBuffer bytes = ByteBuffer.wrap(payload).order(order);
        return new PcapPacket(
                Instant.ofEpochSecond(
                        Integer.toUnsignedLong(bytes.getInt(0)), Integer.toUnsignedLong(bytes.getInt(4)) * unit),
                Integer.toUnsignedLong(bytes.getInt(12)),
                bytes.position(PcapFraming.PACKET_HEADER).slice().asReadOnlyBuffer());
    }
}
