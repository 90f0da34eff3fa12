package io.splitwright.formattests.delimited;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.formattests.delimited.Tables.Note;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Quotes and escapes that would change the rows without a word. */
class StrayMarksTest extends CsvTest {
    private static final String SWALLOWING = "id\ttext\n1\t\"Deep\n2\tPlain\n3\tThe 12\"\n4\tLast\n";

    @DelimitedInput(delimiter = '\t')
    record Tabbed(int id, String text) {}

    @DelimitedInput(quote = DelimitedInput.NONE)
    record Unquoted(int id, String text) {}

    @DelimitedInput(quote = '"')
    record Quoted(int id, String text) {}

    @DelimitedInput(quote = DelimitedInput.NONE, escape = '\\', nullText = "\\N")
    record Escaped(int id, Optional<String> text) {}

    @DelimitedInput
    record Three(String a, String b, String c) {}

    @Test
    void strayQuotesThatWouldSwallowRowsAreRefused() throws Exception {
        assertRefused(new Tables_NoteInputFormat(), SWALLOWING, "offset 8", "quote = DelimitedInput.NONE");
        assertRefused(new Tables_NoteInputFormat(), SWALLOWING.replace('\t', '|'), "quote = DelimitedInput.NONE");
        assertRefused(new StrayMarksTest_TabbedInputFormat(), SWALLOWING, "quote = DelimitedInput.NONE");
        assertThat(read(new StrayMarksTest_UnquotedInputFormat(), SWALLOWING)).hasSize(4);
        assertThat(read(new StrayMarksTest_QuotedInputFormat(), SWALLOWING)).hasSize(2);
        assertThat(readUnderEveryCut(new Tables_NoteInputFormat(), "id\ttext\n1\t\"a\nb\"\n"))
                .containsExactly(new Note(1, "a\nb"));
    }

    @Test
    void whatWouldLookLikeThemIsNotWritten() throws Exception {
        roundTrip(
                new StrayMarksTest_TabbedOutputFormat<>(),
                new StrayMarksTest_TabbedInputFormat(),
                List.of(new Tabbed(1, "a\nb\tc")));
        assertThatThrownBy(() -> write(new StrayMarksTest_TabbedOutputFormat<>(), List.of(new Tabbed(1, "a\n2\tc"))))
                .hasMessageContaining("declare quote");
    }

    @Test
    void anUnknownEscapeIsRefused() throws Exception {
        assertRefused(
                new StrayMarksTest_EscapedInputFormat(),
                "id,text\n1,C:\\new\n",
                "column \"text\"",
                "Postgres, MySQL and Hive");
        assertThat(read(new StrayMarksTest_EscapedInputFormat(), "id,text\n1,C:\\\\new\n2,\\N\n"))
                .containsExactly(new Escaped(1, Optional.of("C:\\new")), new Escaped(2, Optional.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,\",\",\",\"", "x,y,\"\n\"", "x,\"text\n\",z"})
    void rowsThatAlsoReadInsideOutCostLinearWork(String odd) throws Exception {
        int blocks = 20_000;
        Path file = file("a,b,c\n" + ("one,two,three\n".repeat(50) + odd + "\n").repeat(blocks));
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, 1 << 20);
        long before = LocalJobs.bytesRead();
        List<Three> rows = Tasks.read(new StrayMarksTest_ThreeInputFormat(), conf, file);
        assertThat(LocalJobs.bytesRead() - before).isLessThan(2 * Files.size(file));
        assertThat(rows.size()).isEqualTo(51 * blocks);
        assertThat(rows.stream().distinct()).hasSize(2);
    }

    /** Its true rows are malformed, while the text within its quotes is a table. */
    @Test
    void aWrongGuessFailsTheSplitBeforeTheCut() throws Exception {
        conf.set("splitwright.rejected.dir", folder.resolve("rejected").toString());
        conf.set("splitwright.rejected.max.share", "1");
        conf.setLong("splitwright.delimited.max.quoted.size", 1 << 20);
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, 30_000);
        assertRefused(
                new Tables_LenientInputFormat(),
                "id,text\n" + "\"\n1,a\n2,b\n3,\"\n".repeat(5_000),
                "the file is cut here");
    }
}
