package io.splitwright.formattests.positional;

import static io.splitwright.formattests.positional.Trial.hex;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.positional.Text.Day;
import io.splitwright.formattests.positional.Text.German;
import io.splitwright.formattests.positional.Text.Mainframe;
import io.splitwright.formattests.positional.Text.Money;
import io.splitwright.formattests.positional.Text.Month;
import io.splitwright.formattests.positional.Text.Padded;
import io.splitwright.formattests.positional.Text.Stock;
import io.splitwright.formattests.positional.Text.Unlined;
import io.splitwright.formattests.positional.Text.Wide;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixedWidthFieldsTest {
    @TempDir
    Path folder;

    @Test
    void widthsCountCharacters() throws Exception {
        var stock = new Trial<>(folder, new Text_StockInputFormat(), new Text_StockOutputFormat<>());
        stock.assertBothWays(
                "bolt    12 M8   \nä写真😀    -3 ß    \n",
                List.of(new Stock("bolt", 12, "M8"), new Stock("ä写真😀", -3, "ß")));
        assertThat(stock.read("😀😀😀😀😀😀1234\n")).containsExactly(new Stock("😀".repeat(6), 1234, ""));
    }

    @Test
    void whatWouldNotReadBackIsRefused() {
        var stock = new Trial<>(folder, new Text_StockInputFormat(), new Text_StockOutputFormat<>());
        stock.assertRefused(new Stock("washers", 1, ""), "\"name\"", "takes 7 characters, but the width is 6");
        stock.assertRefused(new Stock("a", 12345, ""), "\"quantity\"", "the width is 4");
        stock.assertRefused(new Stock("a", 1, "x\ny"), "\"note\"", "a line break");
        stock.assertRefused(new Stock("a\tb", 1, ""), "\"name\"", "a tab");
        stock.assertRefused(new Stock("a ", 1, ""), "\"name\"", "padding");
        stock.assertRefused(new Stock(" a", 1, ""), "\"name\"", "padding");
        stock.assertRefused(new Stock(null, 1, ""), "\"name\"", "null");
        stock.assertRefused(new Stock("\uFEFFa", 1, ""), "byte-order mark");
    }

    @Test
    void paddingAndAlignmentFollowTheDeclaration() throws Exception {
        var padded = new Trial<>(folder, new Text_PaddedInputFormat(), new Text_PaddedOutputFormat<>());
        padded.assertBothWays(
                "-0012**a  b   c    7x__\n00000****    abc   0___\n",
                List.of(new Padded(-12, "a ", " b", " c ", 7, "x"), new Padded(0, "", "", "abc", 0, "")));
        assertThat(padded.read("00001***ab   abc 12 x__").get(0).anywhere()).isEqualTo(12);
        padded.assertBad("00001***ab   abc  12x_", "\"last\"", "lacks its padding");
        padded.assertRefused(new Padded(1, "*a", "", "abc", 1, ""), "\"stars\"", "padding");
        padded.assertRefused(new Padded(1, "", "", "ab", 1, ""), "\"exact\"", "cannot be padded");
    }

    @Test
    void decimalsAreImpliedAndSignsPunched() throws Exception {
        var money = new Trial<>(folder, new Text_MoneyInputFormat(), new Text_MoneyOutputFormat<>());
        money.assertBothWays(
                "  12500012J007\n    -50000{000\n",
                List.of(new Money(new BigDecimal("12.50"), -12.1, 7), new Money(new BigDecimal("-0.05"), 0, 0)));
        assertThat(money.read("  125-00121123\n")).containsExactly(new Money(new BigDecimal("-1.25"), 12.1, 123));
        money.assertBad(" 12.500012J007", "\"implied\"", "has a decimal mark");
        money.assertBad("  125J0012J007", "\"implied\"", "declare @Zoned");
        money.assertBad("  12500012J00J", "\"unsigned\"", "without a sign");
        money.assertRefused(new Money(new BigDecimal("1.234"), 0, 0), "\"implied\"", "more than the 2 decimals");
        money.assertRefused(new Money(BigDecimal.ONE, Double.NaN, 0), "\"zoned\"", "NaN");
        money.assertRefused(new Money(BigDecimal.ONE, 0, -1), "\"unsigned\"", "negative");
    }

    @Test
    void groupsRepeatAndValuesGoMissing() throws Exception {
        var month = new Trial<>(folder, new Text_MonthInputFormat(), new Text_MonthOutputFormat<>());
        List<Day> days = List.of(new Day(Optional.empty(), ' '), new Day(Optional.of(222), 'T'));
        month.assertBothWays("-9999   222T2 110  \n", List.of(new Month(days, 2, new int[] {1, 10})));
        month.assertReads("        222T0".getBytes(UTF_8), List.of(new Month(days, 0, new int[0])));
        month.assertBad("-9999   222T4 1 2 3", "\"codes\"", "room for 3");
        month.assertRefused(new Month(days.subList(0, 1), 0, new int[0]), "\"days\"", "the length is 1, but 2");
        month.assertRefused(new Month(days, 1, new int[0]), "\"codes\"", "the length is 0, but 1");
        month.assertRefused(
                new Month(List.of(days.get(0), new Day(Optional.of(-9999), ' ')), 0, new int[0]),
                "\"days.value\"",
                "would read back as absent");
    }

    @Test
    void mainframeRecordsHaveNoLineEndsAndAreCut() throws Exception {
        var mainframe = new Trial<>(folder, new Text_MainframeInputFormat(), new Text_MainframeOutputFormat<>());
        byte[] two = hex("c1954040 f0f1d2 c2514040 f9f9c9");
        List<Mainframe> records = List.of(new Mainframe("An", -12), new Mainframe("Bé", 999));
        mainframe.assertBothWays(two, records);
        assertThat(mainframe.bufferSize(2).assertCuts(two, 100)).isPositive();
        byte[] withTail = hex("c1950000 f0f1d2 c2514040 f9f9c9 0d25");
        mainframe.assertReads(withTail, records);
        assertThat(mainframe.assertCuts(withTail, 100)).isPositive();
        mainframe.assertBad(hex("c1954040 f0f1d2 c251"), "offset 7", "ends after 2");
        mainframe.assertBad(hex("c1954040 f0f1d2 15 c2514040 f9f9c9 15"), "offset 7", "lines = false");
        mainframe.assertRefused(new Mainframe("写", 1), "\"name\"", "U+5199");
    }

    @Test
    void punchedSignsAreTheSameBytesInEveryEbcdic() throws Exception {
        var german = new Trial<>(folder, new Text_GermanInputFormat(), new Text_GermanOutputFormat<>());
        german.assertReads(hex("c0404040 f0f1d0 15"), List.of(new German("ä", -10)));
        assertThat(german.write(List.of(new German("ä", 10)))).startsWith(hex("c0404040 f0f1c0"));
    }

    @Test
    void multiByteTextWithoutLineEndsIsCounted() throws Exception {
        var unlined =
                new Trial<>(folder, new Text_UnlinedInputFormat(), new Text_UnlinedOutputFormat<>()).bufferSize(1);
        unlined.assertBothWays("    ä😀 1b 22", List.of(new Unlined("ä😀", 1), new Unlined("b", 22)));
        assertThat(unlined.read("HEADb 22\n")).containsExactly(new Unlined("b", 22));
        unlined.assertBad("HEADb 2", "ends after 3 of this record's 4 characters");
        unlined.assertBad("HEADäb22".getBytes(ISO_8859_1), "charset");
    }

    @Test
    void utf16IsReadWhole() throws Exception {
        new Trial<>(folder, new Text_WideInputFormat(), new Text_WideOutputFormat<>())
                .assertBothWays(
                        "写  1\nab22\n".getBytes(StandardCharsets.UTF_16),
                        List.of(new Wide("写", 1), new Wide("ab", 22)));
    }
}
