package io.splitwright.formattests.positional;

import static io.splitwright.formattests.positional.Trial.hex;

import io.splitwright.formattests.positional.Bytes.Big;
import io.splitwright.formattests.positional.Bytes.Cobol;
import io.splitwright.formattests.positional.Bytes.Little;
import io.splitwright.formattests.positional.Bytes.Numbers;
import io.splitwright.formattests.positional.Bytes.Primitives;
import io.splitwright.formattests.positional.Bytes.Struct;
import io.splitwright.formattests.positional.Bytes.Windows;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinaryFieldsTest {
    private static final UUID ID = UUID.fromString("00112233-4455-6677-8899-aabbccddeeff");
    private static final LocalDate DATE = LocalDate.of(2024, 3, 15);

    @TempDir
    Path folder;

    private static byte[] primitives(ByteOrder order) {
        return ByteBuffer.allocate(46)
                .order(order)
                .put((byte) 1)
                .put((byte) -2)
                .putShort((short) -300)
                .putChar('写')
                .putInt(-70_000)
                .putLong(Long.MIN_VALUE + 5)
                .putFloat(1.5f)
                .putDouble(-0.1)
                .put(hex(ID.toString().replace("-", "")))
                .array();
    }

    @Test
    void primitivesAreLaidOutAsByteBufferDoes() throws Exception {
        Primitives values =
                new Primitives(true, (byte) -2, (short) -300, '写', -70_000, Long.MIN_VALUE + 5, 1.5f, -0.1, ID);
        var big = new Trial<>(folder, new Bytes_BigInputFormat(), new Bytes_BigOutputFormat<>());
        big.assertBothWays(primitives(ByteOrder.BIG_ENDIAN), List.of(new Big(values)));
        new Trial<>(folder, new Bytes_LittleInputFormat(), new Bytes_LittleOutputFormat<>())
                .assertBothWays(primitives(ByteOrder.LITTLE_ENDIAN), List.of(new Little(values)));
        big.assertBad(hex("02" + "00".repeat(45)), "\"values.flag\"", "0x02");
        big.assertRefused(new Big(null), "\"values\"", "null");
    }

    @Test
    void integersOfAnyWidthKeepTheirTrueValue() throws Exception {
        var numbers = new Trial<>(folder, new Bytes_NumbersInputFormat(), new Bytes_NumbersOutputFormat<>());
        BigInteger most = BigInteger.TWO.pow(64).subtract(BigInteger.TWO);
        numbers.assertBothWays(
                hex("ff feffff ffffffff ffffff7f feffffffffffffff 9cffffffffffffffff 85ff"),
                List.of(new Numbers(255, -2, 0xffffffffL, Integer.MAX_VALUE, most, new BigDecimal("-1.00"), -12.3)));
        numbers.assertBad(
                hex("00".repeat(8) + "00000080" + "00".repeat(19)), "\"small\"", "2147483648 does not fit in an int");
        BigDecimal one = BigDecimal.ONE;
        numbers.assertRefused(new Numbers(256, 0, 0, 0, most, one, 0), "\"u8\"", "256 does not fit in 1 unsigned byte");
        numbers.assertRefused(new Numbers(0, 1 << 23, 0, 0, most, one, 0), "\"s24\"", "3 bytes");
        numbers.assertRefused(new Numbers(0, 0, -1, 0, most, one, 0), "\"u32\"", "-1");
        numbers.assertRefused(new Numbers(0, 0, 0, 0, most.add(BigInteger.TWO), one, 0), "\"u64\"");
        numbers.assertRefused(new Numbers(0, 0, 0, 0, most, new BigDecimal("0.001"), 0), "\"wide\"", "2 decimals");
        numbers.assertRefused(
                new Numbers(0, 0, 0, 0, most, new BigDecimal("1e999999999"), 0), "\"wide\"", "too many digits");
        numbers.assertRefused(new Numbers(0, 0, 0, 0, most, one, 0.25), "\"tenths\"", "decimals");
    }

    @Test
    void cobolNumbersArePackedOrZoned() throws Exception {
        var cobol = new Trial<>(folder, new Bytes_CobolInputFormat(), new Bytes_CobolOutputFormat<>());
        String rest = " 9223372036854775808d f1d2 f2f0f2f4f0f3f1f5";
        Cobol record = new Cobol("A", new BigDecimal("-123.45"), Optional.of(7), Long.MIN_VALUE, -12, DATE);
        Cobol absent = new Cobol("A", new BigDecimal("0.01"), Optional.empty(), Long.MIN_VALUE, -12, DATE);
        cobol.assertBothWays(
                hex("c14040 12345d 40 007f" + rest + "c14040 00001c 40 0000" + rest), List.of(record, absent));
        cobol.assertReads(hex("c10000 00001f ff 4040" + rest), List.of(absent));
        cobol.assertBad(hex("c14040 1a345d 40 007f" + rest), "\"amount\"", "0x1A345D is not a packed decimal");
        cobol.assertBad(hex("c14040 404040 40 007f" + rest), "\"amount\"", "Optional");
        cobol.assertBad(hex("c14040 12345d 40 007d" + rest), "\"code\"", "negative");
        cobol.assertBad(hex("c14040 12345d 40 007f" + rest.replace("8d", "8c")), "\"wide\"", "does not fit in a long");
        cobol.assertRefused(
                new Cobol("", new BigDecimal("1000"), Optional.empty(), 0, 0, DATE),
                "1000.00 does not fit in 3 packed bytes");
    }

    @Test
    void stringsAndArraysHaveAFixedSize() throws Exception {
        var struct = new Trial<>(folder, new Bytes_StructInputFormat(), new Bytes_StructOutputFormat<>());
        List<byte[]> cells = List.of(hex("0a"), hex("0d"));
        short[] pair = {1, -1};
        struct.assertBothWays(hex("c3a42000 0001ffff 0a0d 203432"), List.of(new Struct("ä ", pair, cells, 42)));
        struct.assertReads(hex("61202020 0001ffff 0a0d 343200"), List.of(new Struct("a", pair, cells, 42)));
        struct.assertBad(hex("61e42020 0001ffff 0a0d 203432"), "\"name\"", "0xE4");
        struct.assertRefused(new Struct("äää", pair, cells, 1), "\"name\"", "takes 6 bytes");
        struct.assertRefused(new Struct("a\0", pair, cells, 1), "\"name\"", "padding");
        struct.assertRefused(new Struct("a", new short[3], cells, 1), "\"pair\"", "the length is 3, but 2");
        struct.assertRefused(
                new Struct("a", pair, List.of(hex(""), hex("00")), 1), "\"cells\"", "the length is 0, but 1");
        new Trial<>(folder, new Bytes_WindowsInputFormat(), new Bytes_WindowsOutputFormat<>())
                .assertBothWays(hex("6100 9951 0000"), List.of(new Windows("a写")));
    }
}
