package io.splitwright.formattests.positional;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.runtime.RecordFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Packed and zoned numbers are read a word at a time, and must give what their digits say. */
class PackedDigitsTest {
    @BinaryInput
    record Packs(
            @Width(1) @Packed long one,
            @Width(8) @Packed long eight,
            @Width(9) @Packed long nine,
            @Width(9) @Packed(sign = false) long bare,
            @Width(10) @Packed BigInteger ten) {}

    @BinaryInput(charset = "IBM037")
    record Zones(
            @Width(18) @Zoned long whole,
            @Width(7) @Zoned @ImpliedDecimals(2) BigDecimal money,
            @Width(5) @Zoned @Unsigned int count) {}

    private final Random random = new Random(15);

    @Test
    void everyDigitAndSignOfAPackedNumberCounts() throws IOException {
        for (int i = 0; i < 300; i++) {
            List<String> fields = List.of(signed(1), signed(15), signed(17), digits(18), signed(19));
            List<BigInteger> values =
                    fields.stream().map(PackedDigitsTest::valueOf).toList();

            assertThat(read(PackedDigitsTest_PacksFiles.FORMAT, String.join("", fields)))
                    .containsExactly(new Packs(
                            values.get(0).longValue(),
                            values.get(1).longValue(),
                            values.get(2).longValue(),
                            values.get(3).longValue(),
                            values.get(4)));
        }
    }

    @Test
    void aWrongHalfByteIsRefusedInEveryPlace() {
        String good = signed(1) + signed(15) + signed(17) + digits(18) + signed(19);
        for (int at = 0; at < good.length(); at++) {
            for (char wrong : (Character.isDigit(good.charAt(at)) ? "abcdef" : "0189").toCharArray()) {
                String bad = good.substring(0, at) + wrong + good.substring(at + 1);

                assertThatThrownBy(() -> read(PackedDigitsTest_PacksFiles.FORMAT, bad))
                        .hasMessageContaining("is not a packed decimal");
            }
        }
    }

    @Test
    void everyDigitAndSignOfAZonedNumberCounts() throws IOException {
        for (int i = 0; i < 300; i++) {
            List<String> fields = List.of(signed(18), signed(7), digits(5) + "f");
            String zoned = fields.stream()
                    .map(field -> field.replaceAll("(\\d)(?=\\d)", "f$1").replaceFirst("(\\d)(\\D)$", "$2$1"))
                    .collect(Collectors.joining());

            assertThat(read(PackedDigitsTest_ZonesFiles.FORMAT, zoned))
                    .containsExactly(new Zones(
                            valueOf(fields.get(0)).longValue(),
                            new BigDecimal(valueOf(fields.get(1)), 2),
                            valueOf(fields.get(2)).intValue()));
        }
    }

    private String digits(int count) {
        return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
    }

    private String signed(int count) {
        return digits(count) + "abcdef".charAt(random.nextInt(6));
    }

    private static BigInteger valueOf(String nibbles) {
        return new BigInteger((nibbles.matches(".*[bd]") ? "-" : "") + nibbles.replaceAll("\\D", ""));
    }

    private static <T> List<T> read(RecordFormat<T> format, String hex) throws IOException {
        try (Stream<T> records =
                format.read(new ByteArrayInputStream(HexFormat.of().parseHex(hex)))) {
            return records.toList();
        }
    }
}
