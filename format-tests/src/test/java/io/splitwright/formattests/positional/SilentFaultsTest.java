package io.splitwright.formattests.positional;

import static io.splitwright.formattests.positional.Trial.hex;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.AsText;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.formattests.support.Counts;
import io.splitwright.runtime.FormatCounter;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fixed-width and binary records that could read without an error, and wrongly. */
class SilentFaultsTest {
    @FixedWidthInput
    record Guest(
            @Width(6) String name,
            @Width(7) String city,
            @Width(2) String seat) {}

    @FixedWidthInput(widthUnit = FixedWidthInput.WidthUnit.CHARACTERS)
    record Counted(
            @Width(6) String name,
            @Width(7) String city,
            @Width(2) String seat) {}

    @FixedWidthInput(charset = "windows-31j")
    record Kana(
            @Width(1) String id,
            @Width(6) String name,
            @Width(8) String day) {}

    @FixedWidthInput(comment = "#", skipLines = 1)
    record Sale(
            @Width(10) LocalDate day, @Count(2) @Width(8) List<BigDecimal> amounts) {}

    @BinaryInput
    record Text(
            short id,
            @Width(10) LocalDate day,
            @AsText @Width(5) double amount) {}

    @FixedWidthInput
    record Signs(
            @Width(5) int plain,

            @Width(5) @Zoned(sign = Zoned.Sign.TRAILING_SEPARATE)
            int after,

            @Width(5) @Zoned(sign = Zoned.Sign.LEADING_SEPARATE)
            int before,

            @Width(5) @Zoned(sign = Zoned.Sign.LEADING) int punched) {}

    @FixedWidthInput
    record Punched(@Width(5) @Zoned int amount) {}

    @BinaryInput(charset = "IBM037")
    record Required(@Width(6) @Zoned int amount) {}

    @BinaryInput(charset = "IBM037")
    record Lenient(@Width(value = 6, pad = '\0') @Zoned Optional<Integer> amount) {}

    @BinaryInput(charset = "IBM037", floats = BinaryInput.Floats.IBM)
    record Hexadecimal(@Width(1) String id, float single, double wide) {}

    @TempDir
    Path folder;

    @Test
    void aLineThatFitsOnlyInBytesIsRefused() throws Exception {
        var guests = new Trial<>(
                folder, new SilentFaultsTest_GuestInputFormat(), new SilentFaultsTest_GuestOutputFormat<>());
        guests.assertBad("Zoë  Köln  A1\n", "by bytes and not by characters", "widthUnit");
        guests.assertBad("Zoë  Köln  A\n", "by bytes and not by characters");
        assertThat(guests.read("Zoë   Bern   A\nZoë   Köln\nAnna  Malmö\n"))
                .containsExactly(
                        new Guest("Zoë", "Bern", "A"), new Guest("Zoë", "Köln", ""), new Guest("Anna", "Malmö", ""));
        assertThat(new Trial<>(
                                folder,
                                new SilentFaultsTest_CountedInputFormat(),
                                new SilentFaultsTest_CountedOutputFormat<>())
                        .read("Zoë  Köln  A1\n"))
                .containsExactly(new Counted("Zoë  K", "öln  A1", ""));
        new Trial<>(folder, new SilentFaultsTest_KanaInputFormat(), new SilentFaultsTest_KanaOutputFormat<>())
                .assertBad(
                        "1かきく20240102\r\n".getBytes(Charset.forName("windows-31j")), "by bytes and not by characters");
    }

    @FixedWidthInput(nullText = {"n/a", "-"})
    record Missing(
            @Width(3) Optional<Integer> a,

            @Width(
                    value = 3,
                    nullText = {"-99", "999"})
            Optional<Integer> b) {}

    @Test
    void anyOfTheNullTextsIsReadAndTheFirstIsWritten() throws Exception {
        var missing = new Trial<>(
                folder, new SilentFaultsTest_MissingInputFormat(), new SilentFaultsTest_MissingOutputFormat<>());
        List<Missing> absent = List.of(new Missing(Optional.empty(), Optional.empty()));
        missing.assertBothWays("n/a-99\n", absent);
        assertThat(missing.read("  -999\n")).isEqualTo(absent);
    }

    @Test
    void theFirstLinesSettleEachField() throws Exception {
        var sales =
                new Trial<>(folder, new SilentFaultsTest_SaleInputFormat(), new SilentFaultsTest_SaleOutputFormat<>());
        String text = "Sales\n02/04/2024   1.234       1\n\n# net\n15/03/2024       2 1.234,5\n";
        assertThat(sales.read(text))
                .containsExactly(
                        new Sale(LocalDate.of(2024, 4, 2), List.of(new BigDecimal(1234), BigDecimal.ONE)),
                        new Sale(LocalDate.of(2024, 3, 15), List.of(new BigDecimal(2), new BigDecimal("1234.5"))));
        assertThat(sales.assertCuts(text.getBytes(UTF_8), 100)).isPositive();
        for (FormatCounter counter :
                List.of(FormatCounter.TITLE_LINES, FormatCounter.EMPTY_ROWS, FormatCounter.COMMENT_LINES)) {
            assertThat(Counts.underCuts(
                            new SilentFaultsTest_SaleInputFormat(),
                            new Configuration(),
                            sales.file(text.getBytes(UTF_8)),
                            counter))
                    .isOne();
        }
        sales.assertBad(
                text + "03/16/2024     2.5    lots\n", "has the month first", "\"2.5\" is not a number", "\"lots\"");
    }

    @Test
    void theFirstRecordsSettleTextInABinaryFile() throws Exception {
        assertThat(new Trial<>(
                                folder,
                                new SilentFaultsTest_TextInputFormat(),
                                new SilentFaultsTest_TextOutputFormat<>())
                        .read("\0\u000102/04/20241,250\0\u000215/03/2024  2,5"))
                .containsExactly(
                        new Text((short) 1, LocalDate.of(2024, 4, 2), 1.25),
                        new Text((short) 2, LocalDate.of(2024, 3, 15), 2.5));
    }

    @Test
    void aSignIsReadAndWrittenWhereItIsDeclared() throws Exception {
        var signs = new Trial<>(
                folder, new SilentFaultsTest_SignsInputFormat(), new SilentFaultsTest_SignsOutputFormat<>());
        signs.assertBothWays(
                "   120012++0012{0012\n  -120012--0012J0012\n",
                List.of(new Signs(12, 12, 12, 12), new Signs(-12, -12, -12, -10_012)));
        assertThat(signs.read("0012+000120001200012\n")).containsExactly(new Signs(12, 12, 12, 12));
        signs.assertRefused(new Signs(0, 10_000, 0, 0), "\"after\"", "the width is 5");
        signs.assertBad("0001B000120001200012\n", "declare @Zoned");
        var punched = new Trial<>(
                folder, new SilentFaultsTest_PunchedInputFormat(), new SilentFaultsTest_PunchedOutputFormat<>());
        punched.assertBad("0012+\n", "@Zoned(sign = TRAILING_SEPARATE)");
        punched.assertBad("-0012\n", "@Zoned(sign = LEADING_SEPARATE)");
        punched.assertBad("J0012\n", "@Zoned(sign = LEADING)");
    }

    @Test
    void theAdviceForBlanksLowValuesAndHighValuesWorks() throws Exception {
        var required = new Trial<>(
                folder, new SilentFaultsTest_RequiredInputFormat(), new SilentFaultsTest_RequiredOutputFormat<>());
        var lenient = new Trial<>(
                folder, new SilentFaultsTest_LenientInputFormat(), new SilentFaultsTest_LenientOutputFormat<>());
        for (String filler : List.of("40", "00", "ff")) {
            required.assertBad(hex(filler.repeat(6)), "Optional");
            assertThat(lenient.read(hex(filler.repeat(6)))).containsExactly(new Lenient(Optional.empty()));
        }
        required.assertBad(hex("0000000000f5"), "pad = '\\0'");
        assertThat(lenient.read(hex("0000000000f5"))).containsExactly(new Lenient(Optional.of(5)));
    }

    @Test
    void ibmFloatsAreReadAndWrittenExactly() throws Exception {
        var floats = new Trial<>(
                folder,
                new SilentFaultsTest_HexadecimalInputFormat(),
                new SilentFaultsTest_HexadecimalOutputFormat<>());
        floats.assertBothWays(
                hex("c1 41480000 4264000000000000 c2 c276a000 0000000000000000"),
                List.of(new Hexadecimal("A", 4.5f, 100), new Hexadecimal("B", -118.625f, 0)));
        Random random = new Random(1);
        List<Hexadecimal> records = IntStream.range(0, 2_000)
                .mapToObj(i -> new Hexadecimal(
                        "C",
                        Math.scalb((float) random.nextInt(1 << 21), random.nextInt(100) - 50),
                        Math.scalb(random.nextGaussian(), random.nextInt(400) - 200)))
                .toList();
        assertThat(floats.read(floats.write(records))).isEqualTo(records);
        floats.assertRefused(new Hexadecimal("A", 1.0000001f, 0), "\"single\"", "exactly");
        floats.assertRefused(new Hexadecimal("A", 0, Double.NaN), "\"wide\"");
        floats.assertRefused(new Hexadecimal("A", 0, 1e80), "\"wide\"");
        floats.assertBad(hex("c1 7f100000 0000000000000000"), "@Width(4)");
    }
}
