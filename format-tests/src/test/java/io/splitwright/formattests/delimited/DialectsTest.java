package io.splitwright.formattests.delimited;

import static java.util.Optional.empty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.formattests.support.Tasks;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.Test;

class DialectsTest extends CsvTest {
    @DelimitedInput(
            quote = '\'',
            escape = '\\',
            comment = "#",
            skipLines = 2,
            nullText = "NULL",
            trim = true,
            lineEnd = "\r")
    record Fussy(String a, Optional<String> b) {}

    @DelimitedInput(delimiter = '\t', quote = DelimitedInput.NONE, escape = '\\', nullText = "\\N", header = false)
    record Unquoted(String a, Optional<String> b) {}

    @DelimitedInput(delimiter = '\t', quote = DelimitedInput.NONE)
    record Tabbed(String a, String b) {}

    @DelimitedInput(escape = '\\')
    record Escaped(String a, Optional<String> b) {}

    @DelimitedInput(spreadsheet = true)
    record Sheet(String a, Optional<String> b) {}

    @DelimitedInput(spreadsheet = true)
    record Balance(@Column(name = "=x") String name, int amount) {}

    @DelimitedInput(charset = "IBM037")
    record Mainframe(String a, Optional<String> b) {}

    @DelimitedInput(charset = "windows-1252")
    record Western(@Column(name = "Größe") String size) {}

    @DelimitedInput(charset = "UTF-16")
    record Wide(String a, Optional<String> b) {}

    @DelimitedInput(decimalMark = ',')
    record Commas(double a, BigDecimal b) {}

    @DelimitedInput(delimiter = ';', nullText = "-9999")
    record Semicolons(double a, BigDecimal b) {}

    @DelimitedInput(header = false, columnCount = 6)
    record Sparse(
            @Column(index = 3) int d,
            String e,
            @Column(index = 1) int b) {}

    @Test
    void readsEscapesCommentsAndSpaces() throws Exception {
        String text = "a,b\n'skipped\n# it's a comment\na, b\n 'it\\'s, \\\\' , NULL\n#,'\n x y ,'NULL'\nC:\\dir,''\n";
        assertThat(readUnderEveryCut(new DialectsTest_FussyInputFormat(), text))
                .containsExactly(
                        new Fussy("it's, \\", empty()),
                        new Fussy("x y", Optional.of("NULL")),
                        new Fussy("C:\\dir", Optional.of("")));
    }

    @Test
    void withoutQuotesAnEscapeWorksAnywhere() throws Exception {
        String text = "\"a\\\tb\t\\N\nc\\\nd\t\\\\\n";
        List<Unquoted> rows = List.of(new Unquoted("\"a\tb", empty()), new Unquoted("c\nd", Optional.of("\\")));
        assertThat(readUnderEveryCut(new DialectsTest_UnquotedInputFormat(), text))
                .isEqualTo(rows);
        assertThat(roundTrip(new DialectsTest_UnquotedOutputFormat<>(), new DialectsTest_UnquotedInputFormat(), rows))
                .isEqualTo(text);
    }

    @Test
    void withNeitherQuotesNorEscapesADelimiterIsRefused() throws Exception {
        assertThat(roundTrip(
                        new DialectsTest_TabbedOutputFormat<>(),
                        new DialectsTest_TabbedInputFormat(),
                        List.of(new Tabbed("\"a", "\0"))))
                .isEqualTo("a\tb\n\"a\t\0\n");
        assertThatThrownBy(() -> write(new DialectsTest_TabbedOutputFormat<>(), List.of(new Tabbed("a", "b\tc"))))
                .hasMessageContainingAll("column \"b\"", "quote or an escape");
    }

    @Test
    void aSpreadsheetGetsNoFormula() throws Exception {
        List<Balance> rows = List.of(new Balance("=1+1", -5), new Balance("'@a", 1), new Balance("'é;=b", 2));
        assertThat(roundTrip(new DialectsTest_BalanceOutputFormat<>(), new DialectsTest_BalanceInputFormat(), rows))
                .isEqualTo("\uFEFF\"'=x\",amount\n\"'=1+1\",-5\n\"''@a\",1\n\"'é;=b\",2\n");
    }

    @Test
    void numbersFollowTheDecimalMark() throws Exception {
        BigDecimal decimal = new BigDecimal("1.234");
        assertThat(roundTrip(
                        new DialectsTest_CommasOutputFormat<>(),
                        new DialectsTest_CommasInputFormat(),
                        List.of(new Commas(0.5, decimal))))
                .isEqualTo("a,b\n\"0,5\",\"1,234\"\n");
        assertThat(roundTrip(
                        new DialectsTest_SemicolonsOutputFormat<>(),
                        new DialectsTest_SemicolonsInputFormat(),
                        List.of(new Semicolons(1.234, decimal))))
                .isEqualTo("a;b\n1.2340;1.234E0\n");
        assertThatThrownBy(() -> write(
                        new DialectsTest_SemicolonsOutputFormat<>(), List.of(new Semicolons(1, new BigDecimal(-9999)))))
                .hasMessageContainingAll("column \"b\"", "null text");
    }

    @Test
    void columnsGoByIndex() throws Exception {
        Sparse row = new Sparse(4, "e", 2);
        assertThat(read(new DialectsTest_SparseInputFormat(), "a,2,c,4,e,f\n,,,,,\n"))
                .containsExactly(row);
        assertThat(roundTrip(
                        new DialectsTest_SparseOutputFormat<>(), new DialectsTest_SparseInputFormat(), List.of(row)))
                .isEqualTo(",2,,4,e,\n");
    }

    @Test
    void otherCharsetsAreReadAndWritten() throws Exception {
        Path western = file("größe\n5 €\n".getBytes(Charset.forName("windows-1252")));
        assertThat(Tasks.read(new DialectsTest_WesternInputFormat(), conf, western))
                .containsExactly(new Western("5 €"));
        Mainframe row = new Mainframe("é,", Optional.of("x"));
        Path file = write(new DialectsTest_MainframeOutputFormat<>(), List.of(row));
        assertThat(Files.readString(file, Charset.forName("IBM037"))).isEqualTo("a,b\n\"é,\",x\n");
        assertThat(Tasks.read(new DialectsTest_MainframeInputFormat(), conf, file))
                .containsExactly(row);
        assertThatThrownBy(
                        () -> write(new DialectsTest_MainframeOutputFormat<>(), List.of(new Mainframe("写", empty()))))
                .hasMessageContaining("IBM037");
    }

    @Test
    void anyTextReadsBackInEveryDialect() throws Exception {
        assertAnyTextReadsBack(new DialectsTest_FussyOutputFormat<>(), new DialectsTest_FussyInputFormat(), Fussy::new);
        assertAnyTextReadsBack(
                new DialectsTest_EscapedOutputFormat<>(), new DialectsTest_EscapedInputFormat(), Escaped::new);
        assertAnyTextReadsBack(new DialectsTest_SheetOutputFormat<>(), new DialectsTest_SheetInputFormat(), Sheet::new);
        assertAnyTextReadsBack(
                new DialectsTest_MainframeOutputFormat<>(), new DialectsTest_MainframeInputFormat(), Mainframe::new);
        assertAnyTextReadsBack(new DialectsTest_WideOutputFormat<>(), new DialectsTest_WideInputFormat(), Wide::new);
        assertAnyTextReadsBack(
                new DialectsTest_UnquotedOutputFormat<>(),
                new DialectsTest_UnquotedInputFormat(),
                (a, b) -> new Unquoted(a, b.filter(text -> !text.isEmpty())));
    }

    private <V> void assertAnyTextReadsBack(
            OutputFormat<Object, V> output, InputFormat<?, V> input, BiFunction<String, Optional<String>, V> create)
            throws Exception {
        Random random = new Random(1);
        List<V> rows = new ArrayList<>();
        for (int i = 0; i < 3_000; i++) {
            rows.add(create.apply(text(random), Optional.of(text(random)).filter(text -> random.nextInt(5) > 0)));
        }
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, 1_000 + random.nextInt(1_000));
        roundTrip(output, input, rows);
    }

    private static String text(Random random) {
        List<String> parts =
                List.of("\"", "'", "\\", ",", ";", "\t", " ", "\n", "\r", "#", "=", "-", "NULL", "N", "é", "\0");
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(5), 0, parts.size()).forEach(i -> text.append(parts.get(i)));
        return text.toString();
    }
}
