package io.splitwright.cookbook.framed;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.FramedInput;
import io.splitwright.formats.PcapFraming;
import io.splitwright.formats.PcapPacket;

/** One packet of a capture. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are opaque, and records are not compared.
@FramedInput(framing = PcapFraming.class, fileHeaderSize = 24)
public record Captured(@FileHeader byte[] header, @Content byte[] payload) {
    public PcapPacket packet() {
        return PcapPacket.of(header, payload);
    }
}
