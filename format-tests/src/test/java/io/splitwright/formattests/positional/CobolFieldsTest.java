package io.splitwright.formattests.positional;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CobolFieldsTest {
    @TempDir
    Path folder;

    private Trial<Cobol.Signs> signs() {
        return new Trial<>(folder, new Cobol_SignsInputFormat(), new Cobol_SignsOutputFormat<>());
    }

    private Trial<Cobol.Host> host() {
        return new Trial<>(folder, new Cobol_HostInputFormat(), new Cobol_HostOutputFormat<>());
    }

    private Trial<Cobol.Utf8> utf8() {
        return new Trial<>(folder, new Cobol_Utf8InputFormat(), new Cobol_Utf8OutputFormat<>());
    }

    @Test
    void signsInAscii() throws Exception {
        BigDecimal amount = new BigDecimal("-305.03");
        signs().assertBothWays(
                        """
                        0012pq0012 00120305.0L305.03-0012\s
                        0012010012000120305.0C305.03+    \s
                        """,
                        List.of(
                                new Cobol.Signs(-120, -10012, -12, amount, amount, Optional.of(-120)),
                                new Cobol.Signs(120, 10012, 12, amount.negate(), amount.negate(), Optional.empty())));
        new Trial<>(folder, new Cobol_PlainInputFormat(), new Cobol_PlainOutputFormat<>())
                .assertBad("0012p\n", "declare @Zoned(punch = MICRO_FOCUS)");
    }

    private static Cobol.Host hostOf(
            Optional<Integer> zoned, Optional<Integer> day, Optional<BigDecimal> thousands, Optional<String> code) {
        return new Cobol.Host(
                zoned,
                day,
                new BigInteger("98765432109876543210"),
                thousands,
                new BigDecimal("-100"),
                new BigDecimal("120"),
                new BigDecimal("-0.00012"),
                code);
    }

    private static byte[] hostBytes(String zoned, String day, String thousands, String code) {
        return Trial.hex(zoned + day + "98765432109876543210" + thousands + "ffff f1c2 f1d2" + code);
    }

    @Test
    void packedWithoutASignAndScaling() throws Exception {
        Optional<BigDecimal> thousands = Optional.of(new BigDecimal("30503000"));
        host().assertBothWays(
                        hostBytes("f1d2", "20240315", "30503c", "c140"),
                        List.of(hostOf(Optional.of(-12), Optional.of(20240315), thousands, Optional.of("A"))));
        host().assertBad(hostBytes("f1d2", "2024031c", "30503c", "c140"), "\"day\"", "not a packed decimal");
        host().assertBad(hostBytes("f1d2", "20240315", "305030", "c140"), "@Packed(sign = false)");
        host().assertRefused(
                        hostOf(Optional.empty(), Optional.of(-1), thousands, Optional.empty()),
                        "\"day\"",
                        "does not fit");
        host().assertRefused(
                        hostOf(Optional.empty(), Optional.empty(), Optional.of(new BigDecimal(1500)), Optional.empty()),
                        "3 zeros");
    }

    @Test
    void aPayloadIsWrittenInItsOwnCharset() throws Exception {
        byte[] fields = hostBytes("f1d2", "ffffffff", "000000", "c140");
        new Trial<>(folder, new Cobol_FramedInputFormat(), new Cobol_FramedOutputFormat<>())
                .assertBothWays(
                        Trial.hex("1b" + HexFormat.of().formatHex(fields)),
                        List.of(new Cobol.Framed(
                                hostOf(Optional.of(-12), Optional.empty(), Optional.empty(), Optional.of("A")))));
    }

    @Test
    void everyZoneOfEbcdicIsASign() throws Exception {
        for (char zone : "abcdef".toCharArray()) {
            for (int digit = 0; digit < 10; digit += 3) {
                assertThat(host().read(hostBytes("f1" + zone + digit, "00000000", "00000c", "4040"))
                                .get(0)
                                .zoned())
                        .contains((zone == 'b' || zone == 'd' ? -1 : 1) * (10 + digit));
            }
        }
    }

    @Test
    void lowAndHighValuesAreAbsentUnlessTheyAreValues() throws Exception {
        host().assertReads(
                        hostBytes("ffff", "ffffffff", "ffffff", "ffff"),
                        List.of(hostOf(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty())));
        host().assertReads(
                        hostBytes("0000", "00000000", "000000", "0000"),
                        List.of(hostOf(Optional.empty(), Optional.of(0), Optional.empty(), Optional.empty())));
        new Trial<>(folder, new Cobol_RussianInputFormat(), new Cobol_RussianOutputFormat<>())
                .assertBothWays(Trial.hex("ff0a"), List.of(new Cobol.Russian(Optional.of("\u044f"))));
    }

    @Test
    void blanksAreNoPackedDigits() throws Exception {
        host().assertReads(
                        hostBytes("4040", "40404040", "404040", "4040"),
                        List.of(hostOf(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty())));
        assertThat(host().read(hostBytes("4040", "20202020", "404040", "4040"))
                        .get(0)
                        .day())
                .contains(20202020);
        host().assertRefused(
                        hostOf(Optional.empty(), Optional.of(40404040), Optional.empty(), Optional.empty()),
                        "\"day\"",
                        "would read back as absent");
    }

    private static Cobol.Report report(String money, int whole, String euro, String implied) {
        return new Cobol.Report(
                Optional.of(money).filter(text -> !text.isEmpty()).map(BigDecimal::new),
                whole,
                whole,
                new BigDecimal(euro),
                new BigDecimal(implied));
    }

    @Test
    void editedNumbers() throws Exception {
        Trial<Cobol.Report> trial =
                new Trial<>(folder, new Cobol_ReportInputFormat(), new Cobol_ReportOutputFormat<>());
        trial.assertBothWays(
                """
                $1,234.50CR-  12 -12*1.234,501250-
                  $234.05    123+123*****0,00  05\s
                               0  +099.999,99  00\s
                """,
                List.of(
                        report("-1234.50", -12, "1234.50", "-12.50"),
                        report("234.05", 123, "0.00", "0.05"),
                        report("", 0, "99999.99", "0.00")));
        for (String money : List.of(
                "$1,234.50DB",
                "   1234,50 ",
                "  12 34.50 ",
                "     123450",
                " -1234.50CR",
                "   1.23.50 ",
                "  12345.50 ")) {
            trial.assertBad(money + "-  12 -12*1.234,501250-\n", "\"money\"", "no number of the picture $$,$$9.99CR");
        }
        trial.assertRefused(report("10000", 0, "0", "0"), "does not fit the picture");
        trial.assertRefused(report("0.001", 0, "0", "0"), "does not fit the picture");
        trial.assertRefused(report("0", 0, "-1", "0"), "does not fit the picture");
    }

    @Test
    void aShortPayloadLacksFieldsAndMakesNoneUp() throws Exception {
        Trial<Cobol.Segments> trial =
                new Trial<>(folder, new Cobol_SegmentsInputFormat(), new Cobol_SegmentsOutputFormat<>());
        Cobol.Segments full =
                new Cobol.Segments(new Cobol.Segment(33, "\u0416", "AB", Optional.of((short) 7), Optional.of(12)));
        Cobol.Segments cut =
                new Cobol.Segments(new Cobol.Segment(33, "\u0416", "A", Optional.empty(), Optional.empty()));
        String whole = "0e f0f3f3 04160020 c1c240 0007 f1c2";
        trial.assertBothWays(Trial.hex(whole), List.of(full));
        trial.assertReads(
                Trial.hex("08 f3f300 04160020 c1" + whole + "09 f0f3f3 04160000 c100"), List.of(cut, full, cut));
        trial.assertBad(Trial.hex("0d f0f3f3 04160020 c1c240 0007 f1"), "ends within field \"zoned\"");
        trial.assertBad(Trial.hex("03 f0f3f3"), "ends before field \"national\"");
        trial.assertBad(Trial.hex("0f f0f3f3 04160020 c1c240 0007 f1c2 40"), "its fields take 14");
        trial.assertRefused(cut, "\"binary\"", "cannot be stored");
        trial.assertRefused(
                new Cobol.Segments(new Cobol.Segment(1, "abc", "", Optional.of((short) 0), Optional.empty())),
                "must fit 4 bytes");
    }

    @Test
    void aCountFromARecordAround() throws Exception {
        Trial<Cobol.Grid> trial = new Trial<>(folder, new Cobol_GridInputFormat(), new Cobol_GridOutputFormat<>());
        Cobol.Line one = new Cobol.Line((byte) 9, List.of((byte) 5));
        Cobol.Line two = new Cobol.Line((byte) 9, List.of((byte) 6, (byte) 7));
        trial.assertBothWays(
                Trial.hex("0102 0905 0905 0201 090607"),
                List.of(
                        new Cobol.Grid((byte) 1, (byte) 2, List.of(one, one)),
                        new Cobol.Grid((byte) 2, (byte) 1, List.of(two))));
        trial.assertRefused(new Cobol.Grid((byte) 1, (byte) 1, List.of(two)), "make the two agree");
    }

    @Test
    void widthsInBytes() throws Exception {
        Cobol.Utf8 zoe = new Cobol.Utf8("Zo\u00eb", "K\u00f6ln", "");
        utf8().assertBothWays("Zo\u00eb  K\u00f6ln    \n", List.of(zoe));
        assertThat(utf8().read("Zo\u00eb  K\u00f6ln\n")).containsExactly(zoe);
        utf8().assertBad("Chloe\u00ebKoln  A1\n", "across the edge");
        utf8().assertRefused(new Cobol.Utf8("Chlo\u00eb!", "", ""), "7 bytes");
        new Trial<>(folder, new Cobol_JapaneseInputFormat(), new Cobol_JapaneseOutputFormat<>())
                .assertBothWays(
                        "1\u3042\uff71\u3046 20240102\n".getBytes("windows-31j"),
                        List.of(new Cobol.Japanese(1, "\u3042\uff71\u3046", 20240102)));
    }

    @Test
    void randomRecordsReadBackUnderCuts() throws Exception {
        Random random = new Random(3);
        Supplier<Integer> number = () -> random.nextInt(-99_999, 100_000) / (1 + 999 * random.nextInt(2));
        Supplier<String> word = () -> random.ints(2, 0, 3)
                .mapToObj(List.of("a", "\u00eb", "\u3042")::get)
                .collect(Collectors.joining());
        assertRoundTrip(
                signs(),
                () -> new Cobol.Signs(
                        number.get(),
                        number.get(),
                        number.get(),
                        BigDecimal.valueOf(number.get(), random.nextInt(4)),
                        BigDecimal.valueOf(number.get(), 2),
                        Optional.of(number.get())));
        assertRoundTrip(
                host(),
                () -> hostOf(
                        Optional.of(number.get() % 100),
                        Optional.of(number.get()).filter(day -> day >= 0),
                        Optional.of(BigDecimal.valueOf(number.get() * 1000L)),
                        Optional.empty()));
        assertRoundTrip(utf8(), () -> new Cobol.Utf8(word.get(), word.get(), "\u00eb"));
    }

    private static <V> void assertRoundTrip(Trial<V> trial, Supplier<V> random) throws Exception {
        List<V> records = Stream.generate(random).limit(200).toList();
        byte[] bytes = trial.write(records);
        assertThat(trial.read(bytes)).isEqualTo(records);
        assertThat(trial.assertCuts(bytes, 10)).isPositive();
    }
}
