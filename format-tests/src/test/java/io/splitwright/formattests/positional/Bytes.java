package io.splitwright.formattests.positional;

import io.splitwright.annotations.AsText;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.Endian;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Magic;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.RecordCount;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The binary records of these tests. */
@SuppressWarnings("ArrayRecordComponent") // The tests compare these records by content.
final class Bytes {
    private Bytes() {}

    @BinaryInput
    record Triple(@Width(3) byte[] bytes) {}

    @BinaryInput(fileHeaderSize = 4)
    record Skipped(@Offset long offset, short value) {}

    record Primitives(boolean flag, byte b, short s, char c, int i, long l, float f, Double d, UUID id) {}

    @BinaryInput
    record Big(Primitives values) {}

    @BinaryInput(byteOrder = Endian.LITTLE)
    record Little(Primitives values) {}

    @BinaryInput(byteOrder = Endian.LITTLE)
    record Numbers(
            @Unsigned @Width(1) int u8,
            @Width(3) int s24,
            @Unsigned @Width(4) long u32,
            @Unsigned int small,
            @Unsigned @Width(8) BigInteger u64,
            @Width(9) @ImpliedDecimals(2) BigDecimal wide,
            @Width(2) @ImpliedDecimals(1) double tenths) {}

    @BinaryInput(charset = "IBM037", filler = 0x40)
    record Cobol(
            @Width(3) String name,
            @Packed @Width(3) @ImpliedDecimals(2) BigDecimal amount,
            @Gap(1) @Packed @Unsigned @Width(2) Optional<Integer> code,
            @Packed @Width(10) long wide,
            @Zoned @Width(2) int zoned,
            @Width(8) @DatePattern("yyyyMMdd") LocalDate date) {}

    @BinaryInput
    record Struct(
            @Width(4) String name,
            @Count(2) short[] pair,
            @Count(2) @Width(1) List<byte[]> cells,
            @AsText @Width(3) int text) {}

    @BinaryInput(charset = "UTF-16LE")
    record Windows(@Width(6) String name) {}

    record Grid(@Magic(0x0803) short magic, @RecordCount int count, byte rows, byte columns) {}

    @BinaryInput
    record Picture(
            @FileHeader Grid grid,
            @Width(from = {"grid.rows", "grid.columns"}) byte[] pixels) {}

    record Capture(
            @Magic(value = 0xa1b2, setsByteOrder = true) short magic,
            short size,
            @Width(from = "size") String title) {}

    @BinaryInput
    record Packet(
            @FileHeader Capture capture,
            short length,
            @Width(from = "length", adjust = -2) byte[] data) {}

    record Tag(
            @Unsigned @Width(1) int size,
            @Width(from = "size") String text) {}

    @BinaryInput(maxRecordSize = "1KiB")
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Message(
            @Magic(0x7e) byte sync,
            short tagCount,
            @Count(from = "tagCount") List<Tag> tags,
            byte valueCount,
            @Count(from = "valueCount") int[] values) {
        Message {
            if (values.length == 9) {
                throw new IllegalArgumentException("nine values");
            }
        }
    }

    @BinaryInput(byteOrder = Endian.LITTLE)
    record Everything(
            Primitives primitives,
            Numbers numbers,
            Cobol cobol,
            @Gap(value = 2, after = 1) @Width(6) String text) {}
}
