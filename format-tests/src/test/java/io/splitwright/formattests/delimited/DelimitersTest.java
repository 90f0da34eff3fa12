package io.splitwright.formattests.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.formattests.support.Tasks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Delimiters other than one ASCII character between two cells, and quotes that end with their line. */
class DelimitersTest extends CsvTest {
    @DelimitedInput(delimiterText = "||")
    record Bars(int id, String name) {}

    @DelimitedInput(delimiter = '§')
    record Section(int id, String name) {}

    @DelimitedInput(delimiter = 'þ', charset = "ISO-8859-1", header = false)
    record Thorn(int id, String name) {}

    @DelimitedInput(splitOnBlanks = true, comment = "#")
    record Blanks(int a, Optional<String> b) {}

    @DelimitedInput(trailingDelimiter = true)
    record Trailing(int id, String name) {}

    @DelimitedInput(trailingDelimiter = true, header = false, delimiter = '|')
    record Generated(int id, String name) {}

    @DelimitedInput(header = false, delimiter = ' ', multiline = false)
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Logged(int id, String request) {}

    @Test
    void aDelimiterMayHaveSeveralCharacters() throws Exception {
        assertThat(readUnderEveryCut(
                        new DelimitersTest_BarsInputFormat(), "id||name\n1||B|b\n||\n2|||x\n\"3\"||\"a||\n\"\n"))
                .containsExactly(new Bars(1, "B|b"), new Bars(2, "|x"), new Bars(3, "a||\n"));
        assertRefused(new DelimitersTest_BarsInputFormat(), "id||name\n1||\"a\"|\n", "text after its closing quote");
        assertThat(roundTrip(
                        new DelimitersTest_BarsOutputFormat<>(),
                        new DelimitersTest_BarsInputFormat(),
                        List.of(new Bars(1, "B|b"), new Bars(2, "a|"))))
                .isEqualTo("id||name\n1||B|b\n2||\"a|\"\n");
    }

    @Test
    void aDelimiterMayLieOutsideAscii() throws Exception {
        assertThat(readUnderEveryCut(new DelimitersTest_SectionInputFormat(), "id§name\n1§°ç\n"))
                .containsExactly(new Section(1, "°ç"));
        Path file = write(new DelimitersTest_ThornOutputFormat<>(), List.of(new Thorn(1, "é"), new Thorn(2, "þ")));
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo("1þé\n2þ\"þ\"\n");
        assertThat(Tasks.read(new DelimitersTest_ThornInputFormat(), conf, file))
                .containsExactly(new Thorn(1, "é"), new Thorn(2, "þ"));
    }

    @Test
    void runsOfBlanksSeparateCells() throws Exception {
        assertThat(readUnderEveryCut(
                        new DelimitersTest_BlanksInputFormat(), "# means\n  A B \n100 \t 90\n   \n -7  \"x y\"  \r\n"))
                .containsExactly(new Blanks(100, Optional.of("90")), new Blanks(-7, Optional.of("x y")));
        assertRefused(new DelimitersTest_BlanksInputFormat(), "a b\n1  \n", "has 1 cell");
        assertThatThrownBy(() ->
                        write(new DelimitersTest_BlanksOutputFormat<>(), List.of(new Blanks(1, Optional.empty()))))
                .hasMessageContaining("declare nullText");
    }

    @Test
    void theHeaderOrTheRowsMayEndWithADelimiter() throws Exception {
        List<Trailing> rows = List.of(new Trailing(1, "a"), new Trailing(2, ""));
        for (String text :
                List.of("id|name|\n1|a|\n2||\n", "id,name,\n1,a\n2,\n", "id,name\n1,a,\n2,,\n", "id,name\n1,a\n2,\n")) {
            assertThat(readUnderEveryCut(new DelimitersTest_TrailingInputFormat(), text))
                    .isEqualTo(rows);
        }
        assertThat(roundTrip(
                        new DelimitersTest_TrailingOutputFormat<>(), new DelimitersTest_TrailingInputFormat(), rows))
                .isEqualTo("id,name,\n1,a,\n2,,\n");
        assertThat(readUnderEveryCut(new DelimitersTest_GeneratedInputFormat(), "1|a|\n"))
                .containsExactly(new Generated(1, "a"));
    }

    @Test
    void aTrailingDelimiterHidesNoBadRow() {
        assertRefused(
                new DelimitersTest_TrailingInputFormat(), "id,name\n1,a,\n2,b,c\n3,d,\n", "follows the last column");
        assertRefused(new DelimitersTest_TrailingInputFormat(), "id,name\n1,a,\n2,\n3,d,\n", "has 2 cells");
        assertRefused(new DelimitersTest_TrailingInputFormat(), "id,name,\n1,a\n2,b,\n3,d\n", "has 3 cells");
        assertRefused(new Tables_NoteInputFormat(), "id,text\n1,a,\n", "trailingDelimiter = true");
    }

    @Test
    void anOpenQuoteCostsOneLineWhereQuotesNeverSpanLines() throws Exception {
        conf.set("splitwright.rejected.dir", folder.resolve("rejected").toUri().toString());
        String text = "1 \"GET /\"\n2 \"GET /a\n3 \"GET /b\"\n4 \"";
        assertThat(readUnderEveryCut(new DelimitersTest_LoggedInputFormat(), text))
                .containsExactly(new Logged(1, "GET /"), new Logged(3, "GET /b"));
        assertThat(read(new DelimitersTest_LoggedInputFormat(), "1 \"" + "x".repeat(2 << 20) + "\n2 a\n"))
                .containsExactly(new Logged(2, "a"));
    }
}
