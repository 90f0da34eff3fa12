package io.splitwright.cookbook.positional;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.Magic;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;

/** A packet of a pcap file, in either byte order. */
@SuppressWarnings("ArrayRecordComponent") // The data is plain bytes, and these records are never compared.
@BinaryInput(include = "*.pcap")
public record Packet(
        @FileHeader Capture capture,
        @Unsigned @Width(4) long seconds,
        @Unsigned int fraction,
        @Unsigned int capturedLength,
        @Unsigned int originalLength,
        @Width(from = "capturedLength") byte[] data) {
    /** The first magic number says that fractions are microseconds, and the second that they are nanoseconds. */
    public record Capture(
            @Magic(
                    value = {0xa1b2c3d4, 0xa1b23c4d},
                    setsByteOrder = true)
            int magic,

            short majorVersion,
            short minorVersion,
            @Gap(8) @Unsigned @Width(4) long snapLength,
            int linkType) {}
}
