package io.splitwright.formattests.delimited;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.DelimitedInput.Dialect;
import io.splitwright.formattests.support.Tasks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The text formats of databases. */
class DumpsTest extends CsvTest {
    @DelimitedInput(dialect = Dialect.POSTGRES_TEXT)
    record Copied(int id, Optional<String> text, Optional<Boolean> flag) {}

    @DelimitedInput(dialect = Dialect.POSTGRES_TEXT)
    record Lone(String text) {}

    @DelimitedInput(dialect = Dialect.POSTGRES_TEXT)
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Typed(
            byte[] bytes, Instant at, @Column(index = 3) LocalDateTime local) {}

    @DelimitedInput(dialect = Dialect.MYSQL)
    record Outfile(boolean flag, Optional<String> text) {}

    @DelimitedInput(dialect = Dialect.MYSQL, lineEnd = "\r\n")
    record Windows(int id, String text) {}

    @DelimitedInput(dialect = Dialect.MYSQL)
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Blob(byte[] bytes, double number) {}

    @DelimitedInput(dialect = Dialect.MYSQL, delimiter = ',', quote = '"')
    record Book(int id, String title, Optional<String> note) {}

    @DelimitedInput(dialect = Dialect.HIVE)
    record Stored(int id, Optional<String> name, Optional<Double> score, List<String> tags) {}

    @DelimitedInput(dialect = Dialect.HIVE, escape = '\\')
    record Escaped(String text, Optional<List<Optional<Integer>>> numbers, List<String> tags) {}

    @DelimitedInput(dialect = Dialect.SPARK)
    record Frame(Optional<Integer> id, Optional<String> text) {}

    @DelimitedInput(dialect = Dialect.SPARK, header = true, nullText = "NULL")
    record AllQuoted(int id, Optional<String> nick, Optional<Integer> age) {}

    @DelimitedInput(dialect = Dialect.TSV)
    record Tabs(int id, String text) {}

    private static Copied copied(int id, String text, Boolean flag) {
        return new Copied(id, Optional.ofNullable(text), Optional.ofNullable(flag));
    }

    @Test
    void postgresTellsNullFromEmptyAndFromItsOwnSpelling() throws Exception {
        String text = "1\ta\\nb\\tc\\\\n\\b\\f\\v\\r\tt\n2\t\\N\t\\N\n3\t\\\\N\tf\n4\t\tf\n5\t\"\tf\n";
        List<Copied> rows = List.of(
                copied(1, "a\nb\tc\\n\b\f\013\r", true),
                copied(2, null, null),
                copied(3, "\\N", false),
                copied(4, "", false),
                copied(5, "\"", false));
        assertThat(readUnderEveryCut(new DumpsTest_CopiedInputFormat(), text)).isEqualTo(rows);
        assertThat(roundTrip(new DumpsTest_CopiedOutputFormat<>(), new DumpsTest_CopiedInputFormat(), rows))
                .isEqualTo(text);
    }

    @Test
    void postgresReadsCodesAndEndsAtItsMark() throws Exception {
        assertThat(readUnderEveryCut(
                        new DumpsTest_CopiedInputFormat(), "1\t\\1011\\x414\\xg\\303\\251\\q\\\n\tt\n\\.\n\n\n"))
                .containsExactly(copied(1, "A1A4xgéq\n", true));
        assertRefused(new DumpsTest_CopiedInputFormat(), "1\ta\tt\n\\.\n2\tb\tt\n", "ends Postgres's data");
        assertThat(readUnderEveryCut(new DumpsTest_LoneInputFormat(), "a\n\n\\\\.\n\\.\n"))
                .containsExactly(new Lone("a"), new Lone(""), new Lone("\\."));
        assertRefused(new DumpsTest_LoneInputFormat(), "a\n\\.\n\n", "ends Postgres's data");
        assertThatThrownBy(() -> write(new DumpsTest_LoneOutputFormat<>(), List.of(new Lone("\0"))))
                .hasMessageContaining("NUL");
    }

    @Test
    void aDumpThatEndsWithinAnEscapeIsBad() throws Exception {
        assertRefused(new DumpsTest_LoneInputFormat(), "a\nd\\", "Bad record", "within an escape");
        assertRefused(new DumpsTest_OutfileInputFormat(), "1\td\\\\\\", "Bad record", "within an escape");
        assertRefused(new DumpsTest_EscapedInputFormat(), "a\u00011\u0001d\\", "Bad record", "within an escape");
        assertThat(read(new DumpsTest_LoneInputFormat(), "d\\\\")).containsExactly(new Lone("d\\"));
    }

    @Test
    void postgresHasItsOwnBytesAndTimes() throws Exception {
        String text = "\\\\x00ff\t2024-03-15 07:30:00+00\t\\N\t2024-03-15 07:30:01\n";
        List<Typed> rows = read(new DumpsTest_TypedInputFormat(), text);
        assertThat(rows.get(0).bytes()).containsExactly(0, -1);
        assertThat(rows.get(0).at()).isEqualTo("2024-03-15T07:30:00Z");
        assertThat(Files.readString(write(new DumpsTest_TypedOutputFormat<>(), rows)))
                .isEqualTo(text);
        assertRefused(new DumpsTest_TypedInputFormat(), text.replace("x00", "000"), "is no bytea");
    }

    @Test
    void mysqlEscapesOnlyWhatItMust() throws Exception {
        List<Outfile> rows = List.of(
                new Outfile(true, Optional.of("a\tb\nc\rd\0\\")),
                new Outfile(false, Optional.empty()),
                new Outfile(false, Optional.of("NULL")));
        assertThat(roundTrip(new DumpsTest_OutfileOutputFormat<>(), new DumpsTest_OutfileInputFormat(), rows))
                .isEqualTo("1\ta\\\tb\\\nc\rd\\0\\\\\n0\t\\N\n0\tNULL\n");
        assertThat(read(new DumpsTest_OutfileInputFormat(), "1\t\\Z\\t\\n\\f\\101\n"))
                .containsExactly(new Outfile(true, Optional.of("\032\t\nf101")));
        assertThat(readUnderEveryCut(new DumpsTest_WindowsInputFormat(), "1\ta\nb\\\r\n\r\n2\tc\r\n"))
                .containsExactly(new Windows(1, "a\nb\r\n"), new Windows(2, "c"));
    }

    @Test
    void mysqlHasRawBytesAndNoInfinity() throws Exception {
        byte[] all = new byte[256];
        IntStream.range(0, 256).forEach(i -> all[i] = (byte) i);
        Path file = write(new DumpsTest_BlobOutputFormat<>(), List.of(new Blob(all, 1)));
        assertThat(Files.size(file)).isEqualTo(256 + 4 + "\t1.0\n".length());
        assertThat(Tasks.read(new DumpsTest_BlobInputFormat(), conf, file)
                        .get(0)
                        .bytes())
                .isEqualTo(all);
        assertThatThrownBy(() -> write(new DumpsTest_BlobOutputFormat<>(), List.of(new Blob(all, Double.NaN))))
                .hasMessageContaining("no number to MySQL");
    }

    @Test
    void mysqlMayEncloseItsStrings() throws Exception {
        String text = "1,\"a\\\nb\",\\N\n2,\"\\\"hi\\\", x\\0\",\"NULL\"\n";
        List<Book> rows =
                List.of(new Book(1, "a\nb", Optional.empty()), new Book(2, "\"hi\", x\0", Optional.of("NULL")));
        assertThat(readUnderEveryCut(new DumpsTest_BookInputFormat(), text)).isEqualTo(rows);
        assertThat(roundTrip(new DumpsTest_BookOutputFormat<>(), new DumpsTest_BookInputFormat(), rows))
                .isEqualTo(text);
        assertThat(read(new DumpsTest_BookInputFormat(), "3,\"a\"\"b\",NULL\n"))
                .containsExactly(new Book(3, "a\"b", Optional.empty()));
    }

    @Test
    void hiveHasListsAndByDefaultNoEscape() throws Exception {
        String text = "1|C:\\new|\\N|a^b\n2|\\N|12.5|\n3||7.0|^\"\n"
                .replace('|', '\1')
                .replace('^', '\2');
        List<Stored> rows = List.of(
                new Stored(1, Optional.of("C:\\new"), Optional.empty(), List.of("a", "b")),
                new Stored(2, Optional.empty(), Optional.of(12.5), List.of()),
                new Stored(3, Optional.of(""), Optional.of(7.0), List.of("", "\"")));
        assertThat(readUnderEveryCut(new DumpsTest_StoredInputFormat(), text)).isEqualTo(rows);
        assertThat(roundTrip(new DumpsTest_StoredOutputFormat<>(), new DumpsTest_StoredInputFormat(), rows))
                .isEqualTo(text);
        assertRefused(new DumpsTest_StoredInputFormat(), "1\1a\1\\N\1\\N\n", "column \"tags\"", "is the null text");
        for (List<String> tags : List.of(List.of(""), List.of("\\N"), List.of("a\nb"), List.of("a\2b"))) {
            assertThatThrownBy(() -> write(
                            new DumpsTest_StoredOutputFormat<>(),
                            List.of(new Stored(1, Optional.empty(), Optional.empty(), tags))))
                    .hasMessageContaining("column \"tags\"");
        }
    }

    @Test
    void hiveWritesALineBreakAsALetter() throws Exception {
        List<Escaped> rows = List.of(
                new Escaped("a\nb\1", Optional.of(List.of(Optional.of(1), Optional.empty())), List.of("x\2y", "\\N")),
                new Escaped("", Optional.empty(), List.of()));
        assertThat(roundTrip(new DumpsTest_EscapedOutputFormat<>(), new DumpsTest_EscapedInputFormat(), rows))
                .isEqualTo(
                        "a\\nb\\||1^\\N|x\\^y^\\\\N\n|\\N|\n".replace('|', '\1').replace('^', '\2'));
    }

    @Test
    void sparkEscapesOnlyWithinQuotes() throws Exception {
        List<Frame> rows = Stream.of("C:\\new", "a\"b\\", "", null)
                .map(text -> new Frame(Optional.empty(), Optional.ofNullable(text)))
                .toList();
        assertThat(roundTrip(new DumpsTest_FrameOutputFormat<>(), new DumpsTest_FrameInputFormat(), rows))
                .isEqualTo(",C:\\new\n,\"a\\\"b\\\\\"\n,\"\"\n,\n");
    }

    @Test
    void sparkTakesAQuotedNullTextForNull() throws Exception {
        assertThat(readUnderEveryCut(
                        new DumpsTest_AllQuotedInputFormat(),
                        "id,nick,age\n\"1\",\"NULL\",\"NULL\"\n\"2\",\"\",\"3\"\n"))
                .containsExactly(
                        new AllQuoted(1, Optional.empty(), Optional.empty()),
                        new AllQuoted(2, Optional.of(""), Optional.of(3)));
        assertThatThrownBy(() -> write(
                        new DumpsTest_AllQuotedOutputFormat<>(),
                        List.of(new AllQuoted(1, Optional.of("NULL"), Optional.empty()))))
                .hasMessageContaining("would read back as absent");
    }

    @Test
    void tsvHasAHeaderAndNeitherQuotesNorEscapes() throws Exception {
        assertThat(roundTrip(
                        new DumpsTest_TabsOutputFormat<>(),
                        new DumpsTest_TabsInputFormat(),
                        List.of(new Tabs(1, "\"C:\\new"))))
                .isEqualTo("id\ttext\n1\t\"C:\\new\n");
        assertThatThrownBy(() -> write(new DumpsTest_TabsOutputFormat<>(), List.of(new Tabs(1, "a\tb"))))
                .hasMessageContaining("column \"text\"");
    }
}
