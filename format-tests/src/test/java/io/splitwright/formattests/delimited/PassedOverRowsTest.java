package io.splitwright.formattests.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Optional.empty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FormatCounter;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No row is passed over if it could be data, and none without being counted. */
class PassedOverRowsTest extends CsvTest {
    @DelimitedInput
    record Town(String code, String city) {}

    @DelimitedInput(repeatedHeader = DelimitedInput.RepeatedHeader.PASS_OVER)
    record Joined(String code, String city) {}

    @DelimitedInput(repeatedHeader = DelimitedInput.RepeatedHeader.RECORD)
    record Literal(String code, String city) {}

    @DelimitedInput
    record Sparse(Optional<Integer> id, Optional<String> text) {}

    @DelimitedInput
    record Wide(Optional<String> a, Optional<String> b, Optional<String> c, Optional<Integer> d) {}

    @DelimitedInput(header = false)
    record Pair(String a, String b) {}

    @DelimitedInput(comment = "#", skipLines = 1)
    record Marked(int id, String text) {}

    @DelimitedInput(maxRecordSize = "4KiB")
    record Small(int id, String text) {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,a\n2,b\nid,text\n3,c\n",
                "7,\nid,text\n3,c\n",
                "a, b, c\nid,text,x,y,z,w\n",
                "1,2.5\nid,text,x,y\n",
                "text\nAnn\nid,text,x,y\n"
            })
    void whatCouldBeDataIsNoTitle(String text) {
        assertRefused(new Tables_NoteInputFormat(), text, "is no title", "skipLines");
    }

    @DelimitedInput
    record Single(String city) {}

    @Test
    void aTitleLikeTheOnlyColumnsNameDoesNotTurnTheHeaderIntoARecord() {
        assertRefused(new PassedOverRowsTest_SingleInputFormat(), "City:\ncity\nOslo\n", "is no title");
    }

    @Test
    void rowsAboveAHeaderThatGainedAColumnAreRefused() {
        assertRefused(
                new PassedOverRowsTest_WideInputFormat(),
                "a,b,c\n1,2,3\na,b,c,d\n1,2,3,4\n",
                "\"a,b,c\"",
                "fills 3 of the header's 4");
        assertRefused(
                new PassedOverRowsTest_WideInputFormat(),
                "a,b\n1,2\na,b,c,d\n1,2,3,4\n",
                "names some of the same columns");
        assertRefused(new PassedOverRowsTest_WideInputFormat(), ",,,4\na,b,c,d\n", "reads as a record");
        assertRefused(new Tables_SingleInputFormat(), "apple\nh\npear\n", "\"apple\"", "skipLines");
    }

    @Test
    void whatIsPassedOverIsCountedOnce() throws Exception {
        String text = "skipped\n# a\nReport,\n\n,\nid,text\n1,a\n\n,\n# b\nID,Text\n2,b\n";
        var format = new PassedOverRowsTest_MarkedInputFormat();
        assertThat(readUnderEveryCut(format, text)).containsExactly(new Marked(1, "a"), new Marked(2, "b"));
        assertThat(count(format, text, FormatCounter.TITLE_LINES)).isEqualTo(2);
        assertThat(count(format, text, FormatCounter.EMPTY_ROWS)).isEqualTo(4);
        assertThat(count(format, text, FormatCounter.COMMENT_LINES)).isEqualTo(2);
        assertThat(count(format, text, FormatCounter.REPEATED_HEADERS)).isEqualTo(1);
        assertThat(read(new PassedOverRowsTest_WideInputFormat(), "Sales,,,\na,b,c,d\n"))
                .isEmpty();
    }

    @DelimitedInput(comment = "##")
    record Variant(@Column(name = "#id") String id, int depth) {}

    @Test
    void aCommentMayStartWithSeveralCharacters() throws Exception {
        assertThat(readUnderEveryCut(
                        new PassedOverRowsTest_VariantInputFormat(), "##a \"b\n#id,depth\n#1,2\n##,\"\n#,3\n"))
                .containsExactly(new Variant("#1", 2), new Variant("#", 3));
        assertThat(roundTrip(
                        new PassedOverRowsTest_VariantOutputFormat<>(),
                        new PassedOverRowsTest_VariantInputFormat(),
                        List.of(new Variant("##", 1))))
                .isEqualTo("#id,depth\n\"##\",1\n");
    }

    @Test
    void aRowOfAbsentValuesIsARecord() throws Exception {
        assertThat(readUnderEveryCut(new PassedOverRowsTest_SparseInputFormat(), "id,text\n,\n\n1,a\n"))
                .containsExactly(new Sparse(empty(), empty()), new Sparse(Optional.of(1), Optional.of("a")));
    }

    @Test
    void aRepeatedHeaderThatCouldBeARecordNeedsADecision() throws Exception {
        String text = "\uFEFFcode,city\nA1,Oslo\n\uFEFF\"Code\",\"City\"\nB2,Lima\n";
        assertRefused(
                new PassedOverRowsTest_TownInputFormat(), text, "repeats the header", "repeatedHeader = PASS_OVER");
        assertThat(readUnderEveryCut(new PassedOverRowsTest_JoinedInputFormat(), text))
                .containsExactly(new Joined("A1", "Oslo"), new Joined("B2", "Lima"));
        assertThat(read(new PassedOverRowsTest_LiteralInputFormat(), text))
                .hasSize(3)
                .contains(new Literal("Code", "City"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"text,id\nb,2\n", "id,text,note\n2,b,c\n", "note,id,text\nc,2,b\n"})
    void aHeaderWithOtherColumnsFailsEvenUnderSkip(String joined) {
        conf.set("splitwright.rejected.dir", folder.resolve("rejected").toString());
        assertRefused(
                new Tables_LenientInputFormat(),
                "id,text\n1,a\n" + joined,
                "offset 12",
                "the header stands here again");
        assertRefused(
                new PassedOverRowsTest_JoinedInputFormat(),
                "code,city\nA1,Oslo\ncity,code\nLima,B2\n",
                "another order");
    }

    @Test
    void aRecordThatLooksLikeTheHeaderReadsBack() throws Exception {
        assertThat(roundTrip(
                        new PassedOverRowsTest_TownOutputFormat<>(),
                        new PassedOverRowsTest_TownInputFormat(),
                        List.of(new Town("code", "city"), new Town("City", "CODE"), new Town("code", "code"))))
                .isEqualTo("code,city\n\"code\",city\n\"City\",CODE\ncode,code\n");
        roundTrip(
                new Tables_SingleOutputFormat<>(),
                new Tables_SingleInputFormat(),
                List.of(new Tables.Single("h"), new Tables.Single("H")));
    }

    @Test
    void aByteOrderMarkAtARowsStartIsDropped() throws Exception {
        assertThat(readUnderEveryCut(
                        new PassedOverRowsTest_PairInputFormat(),
                        "\uFEFFa,b\n\uFEFF\uFEFF\"c,\n\",\uFEFFd\n\uFEFF\n\uFEFCe,f"))
                .containsExactly(new Pair("a", "b"), new Pair("c,\n", "\uFEFFd"), new Pair("\uFEFCe", "f"));
        roundTrip(
                new PassedOverRowsTest_PairOutputFormat<>(),
                new PassedOverRowsTest_PairInputFormat(),
                List.of(new Pair("\uFEFFa", "b"), new Pair("\uFEFF", "\uFEFF")));
    }

    @Test
    void aTitleWithALoneQuoteReadsAlikeInGzip() throws Exception {
        String text = "\"Report\nid,text\n" + "1,abcdefgh\n".repeat(40_000);
        Path gzip = folder.resolve("a.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzip))) {
            out.write(text.getBytes(UTF_8));
        }
        assertThat(Tasks.read(new PassedOverRowsTest_SmallInputFormat(), conf, gzip))
                .hasSize(40_000)
                .isEqualTo(read(new PassedOverRowsTest_SmallInputFormat(), text));
    }

    @Test
    void aFileWithNoLineEndIsRefusedAtTheLimit() throws Exception {
        Path file = file("x".repeat(20 << 20));
        long before = LocalJobs.bytesRead();
        assertThatThrownBy(() -> Tasks.read(new PassedOverRowsTest_SmallInputFormat(), conf, file))
                .hasMessageContaining("over the limit of 4096 bytes");
        assertThat(LocalJobs.bytesRead() - before).isLessThan(1 << 20);
    }
}
