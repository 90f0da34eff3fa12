package io.splitwright.formattests.positional;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.positional.Text.Lenient;
import io.splitwright.formattests.positional.Text.Person;
import io.splitwright.formattests.positional.Text.Report;
import io.splitwright.formattests.positional.Text.Stock;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixedWidthLinesTest {
    private static final String CLEAN = "bolt    12 M8   \nnüt    345      \n";

    @TempDir
    Path folder;

    @Test
    void linesAsPeopleSaveThemReadTheSame() throws Exception {
        var stock = new Trial<>(folder, new Text_StockInputFormat(), new Text_StockOutputFormat<>()).bufferSize(3);
        for (String saved : List.of(
                CLEAN.replaceAll(" +\n", "\n"),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", "   \t\n"),
                CLEAN.strip(),
                CLEAN.replace("M8  ", "M8\0 ").replace("nüt   ", "nüt \0\0"),
                "\n" + CLEAN.replace("\n", "\n\n  \n\f\n") + " ".repeat(16),
                "\uFEFF" + CLEAN.replace("\n", "\n\uFEFF"),
                CLEAN + "\u001a",
                CLEAN.strip() + "\u001a")) {
            assertThat(stock.read(saved))
                    .as(saved)
                    .containsExactly(new Stock("bolt", 12, "M8"), new Stock("nüt", 345, ""));
            assertThat(stock.assertCuts(saved.getBytes(UTF_8), 100)).isPositive();
        }
    }

    @Test
    void aShiftedLineIsNamed() {
        var stock = new Trial<>(folder, new Text_StockInputFormat(), new Text_StockOutputFormat<>());
        stock.assertBad(CLEAN + " bolt    12 M8\n", "offset 35", "\"name\"", "shifted");
        stock.assertBad("bolt     12 M8\n", "a gap holds \"2\"", "shifted");
        stock.assertBad("bolt   12\n", "\"quantity\"", "shifted");
        stock.assertBad("bolt  123", "\"quantity\"", "cut off", "9 of 16 characters");
        stock.assertBad("bolt  1 23 M8   \n", "\"quantity\"", "parts of two fields");
        stock.assertBad("bolt    12 M8x1.25\n", "18 characters", "\"25\"", "@Gap(after = 2, blank = false)");
        stock.assertBad("bolt\t12 M8\n", "a tab");
        stock.assertBad("bölt   12 M8   \n", "widths here count characters");
        stock.assertBad("bo\u0308lt    12 M8   \n", "accents");
        stock.assertBad("bolt\u00a0\u00a0  12 M8\n", "\"name\"", "no-break spaces");
        stock.assertBad("bolt    12\u00a0M8\n", "a gap", "no-break spaces");
        stock.assertBad(CLEAN.getBytes(ISO_8859_1), "0xFC", "charset");
    }

    @Test
    void aTitleIsNamed() {
        new Trial<>(folder, new Text_StockInputFormat(), new Text_StockOutputFormat<>())
                .assertBad("Stock\n" + CLEAN, "offset 0", "\"Stock\"", "skipLines");
        var person = new Trial<>(folder, new Text_PersonInputFormat(), new Text_PersonOutputFormat<>());
        person.assertBad("NAME  City\nAnn   Oslo\n", "names of the columns", "skipLines");
        person.assertBad("People of the north\n", "19 characters", "skipLines");
        person.assertRefused(new Person("Name", "City"), "names of the columns");
    }

    @Test
    void aRecordOfBlanksReadsBack() throws Exception {
        new Trial<>(folder, new Text_PersonInputFormat(), new Text_PersonOutputFormat<>())
                .assertBothWays(
                        "Name  Oslo  \n" + " ".repeat(12) + "\n",
                        List.of(new Person("Name", "Oslo"), new Person("", "")));
    }

    @Test
    void declaredHeadingsAndCommentsArePassedOver() throws Exception {
        var report = new Trial<>(folder, new Text_ReportInputFormat(), new Text_ReportOutputFormat<>());
        List<Report> records = List.of(new Report("abc", new BigDecimal("1.250")));
        String text = "Prices\nCOD|PRICE\n# net\nabc| 1,250 |\n#abc| 1,250 |";
        assertThat(report.read(text)).isEqualTo(records);
        assertThat(report.assertCuts(text.getBytes(UTF_8), 100)).isPositive();
        report.assertBothWays("\r\n\r\nabc  1,250  \r\n", records);
        report.assertBad("\n\nabc| 1,250", "shortLines = false");
        report.assertRefused(new Report("#a", BigDecimal.ONE), "comment");
    }

    @Test
    void linesAreCutInBzip2() throws Exception {
        var report = new Trial<>(folder, new Text_ReportInputFormat(), new Text_ReportOutputFormat<>())
                .compressing("BZip2Codec")
                .set("bzip2.compress.blocksize", 1);
        List<Report> records = new Random(1)
                .ints(20_000, 0, 99_999)
                .mapToObj(cents -> new Report("c" + cents % 100, BigDecimal.valueOf(cents, 2)))
                .toList();
        Path file = report.writePart(records);
        assertThat(report.read(file)).isEqualTo(records);
        assertThat(report.assertCuts(file, 3)).isPositive();
    }

    @Test
    void skippedLinesAreKept() throws Exception {
        Path rejected = folder.resolve("rejected");
        var lenient = new Trial<>(folder, new Text_LenientInputFormat(), new Text_LenientOutputFormat<>())
                .set(TaskRejects.DIRECTORY.name(), rejected.toUri())
                .set("splitwright.record.max.size", 10);
        assertThat(lenient.read("  1\n x2\n" + "9".repeat(20) + "\n  3\n"))
                .containsExactly(new Lenient(0, 1), new Lenient(29, 3));
        assertThat(Files.readAllLines(
                        rejected.resolve(LocalJobs.filesBelow(rejected).get(0))))
                .hasSize(2);
    }
}
