package io.splitwright.formattests.framed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FileSize;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.ModifiedAt;
import io.splitwright.formattests.framed.Declared.Aab;
import io.splitwright.formattests.framed.Declared.Bars;
import io.splitwright.formattests.framed.Declared.Custom;
import io.splitwright.formattests.framed.Declared.Line;
import io.splitwright.formattests.framed.Declared.Marked;
import io.splitwright.formattests.framed.Declared.Placed;
import io.splitwright.formattests.framed.Declared.Prefixed;
import io.splitwright.formattests.framed.Declared.Row;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small files that are known to break readers, under every cut and with tiny buffers. */
class CutsTest {
    @FramedInput(skipBlank = true)
    record Filled(@Content String text) {}

    @FramedInput(startPattern = "\\d\\d:\\d\\d ")
    record Entry(@Content String text) {}

    @FramedInput
    record Sourced(
            @FilePath String path,
            @FileSize long size,
            @ModifiedAt Instant at,
            @Content String text) {}

    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void linesEndInAnyWay() throws Exception {
        assertThat(bench.readEveryWay(new Declared_LineInputFormat(), bench.file("a\r\nb\r\n")))
                .extracting(Line::text)
                .containsExactly("a", "b");
        assertThat(bench.readEveryWay(new Declared_PlacedInputFormat(), bench.file("a\rb\n\r\n\r\ré")))
                .containsExactly(
                        new Placed(0, "a"),
                        new Placed(2, "b"),
                        new Placed(4, ""),
                        new Placed(6, ""),
                        new Placed(7, ""),
                        new Placed(8, "é"));
    }

    @Test
    void aTerminatorWhoseStartRepeats() throws Exception {
        assertThat(bench.readEveryWay(new Declared_AabInputFormat(), bench.file("xaaaby")))
                .extracting(Aab::text)
                .containsExactly("xa", "y");
    }

    @Test
    void aTerminatorThatOverlapsItself() throws Exception {
        assertThat(bench.readEveryWay(new Declared_BarsInputFormat(), bench.file("a|||b|||c")))
                .extracting(Bars::text)
                .containsExactly("a", "|b", "|c");
    }

    @Test
    void aRunOfTerminatorsLongerThanTheFirstLookBack() throws Exception {
        Path file = bench.file("x".repeat(301) + "|".repeat(401) + "y");
        for (long cut = 295; cut < 703; cut += 3) {
            assertThat(bench.readCut(new Declared_BarsInputFormat(), file, cut))
                    .hasSize(201)
                    .endsWith(new Bars(""), new Bars("|y"));
        }
    }

    @Test
    void theHeaderIsSkippedOnce() throws Exception {
        assertThat(bench.readEveryWay(new Declared_RowInputFormat(), bench.file("head\r\n1\r\n2")))
                .extracting(Row::text)
                .containsExactly("1", "2");
    }

    @Test
    void onlyAByteOrderMarkAtARecordsStartIsOne() throws Exception {
        assertThat(bench.readEveryWay(new Declared_PlacedInputFormat(), bench.file("\ufeffid\n\ufeffx\ufeff")))
                .containsExactly(new Placed(3, "id"), new Placed(6, "x\ufeff"));
        assertThat(bench.read(new Declared_LineInputFormat(), bench.file("\ufeff")))
                .isEmpty();
    }

    @Test
    void blankLinesCanBePassedOver() throws Exception {
        assertThat(bench.readEveryWay(new CutsTest_FilledInputFormat(), bench.file("\n a\n \t\r\nb\n\n")))
                .extracting(Filled::text)
                .containsExactly(" a", "b");
    }

    @Test
    void aMarkerCountsOnlyAtTheStartOfALine() throws Exception {
        assertThat(bench.readEveryWay(new Declared_MarkedInputFormat(), bench.file("\n>a>\nx >\r\n>\r>c\n\ny\n")))
                .extracting(Marked::text)
                .containsExactly(">a>\nx >", ">", ">c\n\ny");
        assertThat(bench.readEveryWay(
                        new CutsTest_EntryInputFormat(), bench.file("10:30 boom\n at 10:31 \n10:3\n10:32 ok")))
                .extracting(Entry::text)
                .containsExactly("10:30 boom\n at 10:31 \n10:3", "10:32 ok");
    }

    @Test
    void textBeforeTheFirstMarkerIsNotDropped() throws Exception {
        Path file = bench.file("\nstray\n>a\n");
        for (long cut = 1; cut < 10; cut++) {
            long at = cut;
            assertThatIOException()
                    .isThrownBy(() -> bench.readCut(new Declared_MarkedInputFormat(), file, at))
                    .withMessageContainingAll("offset 0", "before the first line that starts with \">\"");
        }
    }

    @Test
    void framesWithinAPayloadAreNoRecords() throws Exception {
        assertThat(bench.readEveryWay(new Declared_CustomInputFormat(), bench.file("<01a;<10<01x;<01y;;<00;")))
                .extracting(Custom::text)
                .containsExactly("a", "<01x;<01y;", "");
    }

    @Test
    void aWrongGuessFailsTheSplitBeforeTheCut() throws Exception {
        // The inner frame ends where the outer one does, so nothing after the cut gives it away.
        Path file = bench.file("<04<01x;<01b;");
        assertThat(bench.read(new Declared_CustomInputFormat(), file))
                .extracting(Custom::text)
                .containsExactly("<01x", "b");
        for (long cut = 1; cut <= 3; cut++) {
            long at = cut;
            assertThatIOException()
                    .isThrownBy(() -> bench.readCut(new Declared_CustomInputFormat(), file, at))
                    .withMessageContainingAll(file.toString(), "offset " + at, "look like records", "NEVER");
        }
    }

    @Test
    void aLengthPrefixIsCutThoughPayloadsLookLikeFrames() throws Exception {
        Path file = bench.file("\0\3\0\1a\0\0\0\1b");
        assertThat(bench.splitCount(new Declared_PrefixedInputFormat(), file, 2))
                .isEqualTo(5);
        for (long cut = 1; cut < 10; cut++) {
            assertThat(bench.readCut(new Declared_PrefixedInputFormat(), file, cut))
                    .extracting(Prefixed::text)
                    .containsExactly("\0\1a", "", "b");
        }
    }

    @Test
    void fileComponentsAreFilledIn() throws Exception {
        Path folder = Files.createDirectories(bench.newPath().resolve("day 1"));
        Instant time = Instant.parse("2024-03-01T10:00:00Z");
        Files.setLastModifiedTime(Files.writeString(folder.resolve("a.log"), "x\ny\n"), FileTime.from(time));
        Files.setLastModifiedTime(Files.writeString(folder.resolve("b.log"), "z"), FileTime.from(time));
        Files.createFile(folder.resolve("empty.log"));
        assertThat(bench.read(new CutsTest_SourcedInputFormat(), folder.getParent()))
                .containsExactlyInAnyOrder(
                        new Sourced("day 1/a.log", 4, time, "x"),
                        new Sourced("day 1/a.log", 4, time, "y"),
                        new Sourced("day 1/b.log", 1, time, "z"));
    }
}
