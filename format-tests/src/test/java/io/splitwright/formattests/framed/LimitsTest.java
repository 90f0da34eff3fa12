package io.splitwright.formattests.framed;

import static io.splitwright.annotations.OnBadRecord.Action.SKIP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.formattests.framed.Declared.Lenient;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.RejectedRecord;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The record limit, bad records, and what is worse than a bad record. */
class LimitsTest {
    @FramedInput(maxRecordSize = "3")
    @OnBadRecord(SKIP)
    record Brief(@Content String text) {}

    @FramedInput(maxRecordSize = "3", terminator = "||")
    @OnBadRecord(SKIP)
    record BriefBars(@Content String text) {}

    @FramedInput(maxRecordSize = "3", startMarker = ">")
    @OnBadRecord(SKIP)
    record BriefMarked(@Content String text) {}

    @FramedInput(maxRecordSize = "3", lengthPrefix = 3)
    @OnBadRecord(SKIP)
    record BriefPrefixed(@Content String text) {}

    @FramedInput(framing = Tagged.class)
    @OnBadRecord(SKIP)
    record Checked(@Content String text) {
        Checked {
            if (text.equals("no")) {
                throw new IllegalArgumentException("the constructor says no");
            }
        }
    }

    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void aLineOverTheDefaultLimitIsABadRecord() throws Exception {
        String longest = "x".repeat(16 << 20);
        Path file = bench.file("a\n" + longest + "\r\n" + longest + "y\nb");
        assertThatIOException()
                .isThrownBy(() -> bench.read(new Declared_LineInputFormat(), file))
                .withMessageContainingAll(
                        file.toString(), "offset 16777220", "limit of 16777216", "splitwright.record.max.size");
        bench.conf.set("splitwright.record.max.size", "17MiB");
        assertThat(bench.read(new Declared_LineInputFormat(), file)).hasSize(4);
    }

    @Test
    void noSplitReadsAllOfAFileThatHasNoRecordEnds() throws Exception {
        Path file = bench.file(">");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(1 << 30);
        }
        for (InputFormat<?, ?> format : List.of(
                new Declared_LineInputFormat(), new Declared_BarsInputFormat(), new Declared_MarkedInputFormat())) {
            long before = LocalJobs.bytesRead();
            FileSplit first = new FileSplit(LocalJobs.hadoopPath(file), 0, 1 << 20, new String[0]);
            assertThatIOException()
                    .isThrownBy(() -> Tasks.read(format, first, Tasks.attempt(bench.conf, 0, 0)))
                    .withMessageContainingAll("Bad record", "offset 0", "over the limit");
            FileSplit second = new FileSplit(LocalJobs.hadoopPath(file), 1 << 20, 1 << 20, new String[0]);
            assertThat(Tasks.read(format, second, Tasks.attempt(bench.conf, 1, 0)))
                    .isEmpty();
            assertThat(LocalJobs.bytesRead() - before).isBetween(16L << 20, 20L << 20);
        }
    }

    @Test
    void theVerdictIsTheSameUnderEveryCut() throws Exception {
        Path file = bench.file("abc\r\nabcd\nxyz");
        for (long cut = 0; cut < 13; cut++) {
            bench.conf.setLong(Bench.BUFFER, 1 + cut % 3);
            assertThat(bench.readCut(new LimitsTest_BriefInputFormat(), file, cut))
                    .extracting(Brief::text)
                    .containsExactly("abc", "xyz");
            assertThat(bench.takeRejected()).extracting(RejectedRecord::offset).containsExactly(5L);
        }
    }

    @Test
    void aRecordThatOutgrowsTheBufferIsPassedOverInEveryFraming() throws Exception {
        String huge = "x".repeat(3 << 16);
        assertSkipsOne(new LimitsTest_BriefInputFormat(), Brief::text, ">a\n" + huge + "\r\n>b", 3);
        assertSkipsOne(new LimitsTest_BriefBarsInputFormat(), BriefBars::text, ">a|||" + huge + "||>b", 4);
        assertSkipsOne(
                new LimitsTest_BriefMarkedInputFormat(), BriefMarked::text, ">a\n>" + "x>\n".repeat(1 << 16) + ">b", 3);
        assertSkipsOne(
                new LimitsTest_BriefPrefixedInputFormat(),
                BriefPrefixed::text,
                "\0\0\2>a\3\0\0" + huge + "\0\0\2>b",
                5);
    }

    private <V> void assertSkipsOne(InputFormat<?, V> format, Function<V, String> text, String content, long offset)
            throws Exception {
        Path file = bench.file(content);
        bench.conf.setInt(Bench.BUFFER, 509);
        for (long cut : new long[] {0, offset, offset + 1, 100_000, Files.size(file) - 3}) {
            assertThat(bench.readCut(format, file, cut)).map(text).containsExactly(">a", ">b");
            assertThat(bench.takeRejected()).singleElement().satisfies(rejected -> {
                assertThat(rejected.offset()).isEqualTo(offset);
                assertThat(rejected.reason()).contains("over the limit of 3");
            });
        }
    }

    @Test
    void invalidBytesSpoilOneRecord() throws Exception {
        Path file = bench.file(".txt", new byte[] {'a', '\n', 'b', (byte) 0xe9, '\n', 'c'});
        assertThat(bench.read(new Declared_LenientInputFormat(), file))
                .extracting(Lenient::text)
                .containsExactly("a", "c");
        assertThat(bench.takeRejected())
                .singleElement()
                .satisfies(rejected -> assertThat(rejected.reason()).contains("0xE9", "UTF-8", "charset"));
    }

    @Test
    void aFramingOrAConstructorCanRejectARecord() throws Exception {
        assertThat(bench.read(new LimitsTest_CheckedInputFormat(), bench.file("<01a!<02no;<01b;")))
                .containsExactly(new Checked("b"));
        assertThat(bench.takeRejected())
                .extracting(RejectedRecord::offset, RejectedRecord::reason)
                .containsExactly(tuple(0L, "the frame has no semicolon"), tuple(5L, "the constructor says no"));
    }

    @Test
    void losingTrackFailsTheTaskEvenUnderSkip() throws Exception {
        assertFails(new LimitsTest_CheckedInputFormat(), "<01a;oops<01b;", "offset 5", "there is no tag");
        assertFails(new LimitsTest_CheckedInputFormat(), "<01a;<0", "offset 5", "ends within a frame");
        assertFails(new LimitsTest_CheckedInputFormat(), "<01a;<09abc", "offset 5", "ends within a frame");
        assertFails(new LimitsTest_BriefPrefixedInputFormat(), "\0\0\1a\0", "offset 4", "within a length prefix");
        assertFails(new LimitsTest_BriefPrefixedInputFormat(), "\0\0\1a\0\0\2b", "offset 4", "payload of 2 bytes");
        assertFails(new LimitsTest_BriefPrefixedInputFormat(), "\1\0\0a", "offset 0", "byte order");
    }

    @Test
    void damageIsFoundUnderEveryCut() throws Exception {
        Path file = bench.file("<01a;<01b;oops<01c;");
        for (long cut = 1; cut < 19; cut++) {
            long at = cut;
            assertThatIOException().isThrownBy(() -> bench.readCut(new LimitsTest_CheckedInputFormat(), file, at));
        }
    }

    private void assertFails(InputFormat<?, ?> format, String content, String... words) throws Exception {
        Path file = bench.file(content);
        assertThatIOException()
                .isThrownBy(() -> bench.read(format, file))
                .withMessageContaining(file.toString())
                .withMessageContainingAll(words);
    }
}
