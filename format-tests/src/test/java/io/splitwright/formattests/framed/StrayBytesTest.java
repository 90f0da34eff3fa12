package io.splitwright.formattests.framed;

import static io.splitwright.formattests.framed.Wrapped.hex;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.formattests.framed.Declared.Bars;
import io.splitwright.formattests.framed.Declared.Line;
import io.splitwright.formattests.framed.Declared.Marked;
import io.splitwright.runtime.FormatCounter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What joining, truncating and transferring files leave between payloads. */
class StrayBytesTest {
    @FramedInput(terminator = "\r\n", charset = "IBM037")
    record Card(@Content String text) {}

    @FramedInput(terminator = "\n\n", charset = "IBM037")
    record Paragraph(@Content String text) {}

    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4, blocked = true)
    record Blocked(@Content String text) {}

    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4, blocked = false)
    record Unblocked(@Content String text) {}

    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void theMarkOfAJoinedFileIsDropped() throws Exception {
        assertThat(bench.readEveryWay(new CutsTest_FilledInputFormat(), bench.file("\ufeffa\n\ufeff\n\ufeffb\n\ufeff")))
                .map(CutsTest.Filled::text)
                .containsExactly("a", "b");
        assertThat(bench.readEveryWay(new Declared_BarsInputFormat(), bench.file("a||\ufeffb||\ufeff")))
                .map(Bars::text)
                .containsExactly("a", "b");
        assertThat(bench.readEveryWay(new Declared_MarkedInputFormat(), bench.file("\ufeff>a\nx\n\ufeff>b\n\ufeffy")))
                .map(Marked::text)
                .containsExactly(">a\nx", ">b\n\ufeffy");
        assertThat(bench.read(
                        new CharsetsTest_WideInputFormat(),
                        bench.file(".txt", "\ufeffa\n\ufeffb\n".getBytes(UTF_16LE))))
                .map(CharsetsTest.Wide::text)
                .containsExactly("a", "b");
    }

    @Test
    void aPayloadsOwnMarkReadsBack() throws Exception {
        List<String> texts = List.of("\ufeffa", "\ufeffb", "\ufeff", "\ufeff\ufeff");
        List<Bars> bars = texts.stream().map(Bars::new).toList();
        assertThat(bench.readEveryWay(
                        new Declared_BarsInputFormat(), bench.write(new Declared_BarsOutputFormat<>(), bars)))
                .isEqualTo(bars);
        List<HeadersTest.Titled> titled = texts.stream()
                .map(text -> new HeadersTest.Titled("\ufeff1\n2", text))
                .toList();
        assertThat(bench.readEveryWay(
                        new HeadersTest_TitledInputFormat(),
                        bench.write(new HeadersTest_TitledOutputFormat<>(), titled)))
                .isEqualTo(titled);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 256, 300})
    void nulsBeforeAnEntryArePassedOverAndCounted(int length) throws Exception {
        String run = "\0".repeat(length);
        Path file = bench.file(run + "10:30 a\n at x\n" + run + "10:31 b\n" + run);
        assertThat(bench.readEveryWay(new CutsTest_EntryInputFormat(), file))
                .map(CutsTest.Entry::text)
                .containsExactly("10:30 a\n at x", "10:31 b");
        assertThat(bench.count(new CutsTest_EntryInputFormat(), file, FormatCounter.NUL_RUNS))
                .isEqualTo(3);
    }

    @Test
    void nulsBeforeAMarkerMayOutgrowTheRecordLimit() throws Exception {
        Path file = bench.file(">a\n" + "\0".repeat(1 << 20) + ">b");
        assertThat(bench.readCut(new LimitsTest_BriefMarkedInputFormat(), file, 4, 500_000))
                .map(LimitsTest.BriefMarked::text)
                .containsExactly(">a", ">b");
        assertThat(bench.takeRejected()).isEmpty();
    }

    @Test
    void nulsThatHideWhereAnEntryStartsAreRefused() throws Exception {
        assertThatIOException()
                .isThrownBy(() -> bench.read(new Declared_MarkedInputFormat(), bench.file(">a\nhal\0\0\0\0>b\n")))
                .withMessageContaining("two payloads are joined");
        assertThatIOException()
                .isThrownBy(() -> bench.read(
                        new Declared_MarkedInputFormat(), bench.file(">a\n" + "\0".repeat(999) + "rest\n>c")))
                .withMessageContainingAll("line 2", "follows a run of NULs");
        assertThatIOException()
                .isThrownBy(() -> bench.write(new Declared_MarkedOutputFormat<>(), List.of(new Marked(">a\n\0>b"))))
                .withMessageContaining("another record");
    }

    @Test
    void aRunOfNulsIsNoPartOfALine() throws Exception {
        Path file = bench.file("\0\0\0\0\0a\n\0b\0\0\0\0\n\0\0\0\0");
        assertThat(bench.readEveryWay(new Declared_LineInputFormat(), file))
                .map(Line::text)
                .containsExactly("a", "\0b\0\0\0\0");
        assertThat(bench.count(new Declared_LineInputFormat(), file, FormatCounter.NUL_RUNS))
                .isEqualTo(2);
        assertThatIOException()
                .isThrownBy(() -> bench.write(new Declared_LineOutputFormat<>(), List.of(new Line("\0\0\0\0a"))))
                .withMessageContaining("run of NULs");
    }

    @Test
    void blankLinesAndHeaderLinesAreCounted() throws Exception {
        Path file = bench.file("\n \r\n>a\n\n");
        assertThat(bench.count(new CutsTest_FilledInputFormat(), file, FormatCounter.EMPTY_ROWS))
                .isEqualTo(3);
        assertThat(bench.count(new Declared_MarkedInputFormat(), file, FormatCounter.EMPTY_ROWS))
                .isEqualTo(2);
        assertThat(bench.count(new Declared_RowInputFormat(), file, FormatCounter.TITLE_LINES))
                .isOne();
        assertThat(bench.count(new HeadersTest_TitledInputFormat(), file, FormatCounter.TITLE_LINES))
                .isZero();
    }

    @Test
    void eitherLineFeedOfEbcdicEndsATerminator() throws Exception {
        assertThat(bench.readEveryWay(
                        new StrayBytesTest_CardInputFormat(), bench.file("", hex("c10d25c20d15c325c40d25"))))
                .map(Card::text)
                .containsExactly("A", "B", "C\nD");
        assertThat(bench.readEveryWay(
                        new StrayBytesTest_ParagraphInputFormat(), bench.file("", hex("c1252525c21525c3"))))
                .map(Paragraph::text)
                .containsExactly("A", "\nB", "C");
    }

    @Test
    void aBlockIsNeverTakenForARecord() throws Exception {
        String blocks = "\0\17\0\0" + "\0\6\0\0ab" + "\0\5\0\0c" + "\0\11\0\0" + "\0\5\0\0d";
        Path file = bench.file(blocks);
        assertThatIOException()
                .isThrownBy(() -> bench.read(new WritingTest_StandardInputFormat(), file))
                .withMessageContainingAll("is blocked", "blocked = true");
        List<Blocked> records = bench.readCut(new StrayBytesTest_BlockedInputFormat(), file, 2, 12);
        assertThat(records).map(Blocked::text).containsExactly("ab", "c", "d");
        assertThat(bench.read(
                        new StrayBytesTest_BlockedInputFormat(),
                        bench.write(new StrayBytesTest_BlockedOutputFormat<>(), records)))
                .isEqualTo(records);
        assertThatIOException()
                .isThrownBy(
                        () -> bench.read(new StrayBytesTest_BlockedInputFormat(), bench.file(blocks.substring(0, 10))))
                .withMessageContaining("5 bytes before its last block");
        assertThat(bench.read(new StrayBytesTest_UnblockedInputFormat(), file)).hasSize(2);
        assertThat(bench.read(new WritingTest_StandardInputFormat(), bench.file(blocks + "\0\5\0\0e")))
                .hasSize(3);
    }
}
