package io.splitwright.formattests.framed;

import static io.splitwright.annotations.OnBadRecord.Action.SKIP;
import static io.splitwright.formattests.framed.Wrapped.gzip;
import static io.splitwright.formattests.framed.Wrapped.utf8;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.framed.Declared.Bars;
import io.splitwright.formattests.support.LocalJobs;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.mapreduce.InputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input that could make a reader take unbounded time is refused at a stated limit. */
class GrowthTest {
    @FramedInput(terminator = "\n\n", skipBlank = true)
    record Stanza(@Content String text) {}

    @FramedInput(terminator = "aba")
    record Aba(@Content String text) {}

    @FramedInput(startPattern = "(.*,){8}END")
    record Greedy(@Content String text) {}

    @FramedInput(startPattern = "[^|]*\\|START")
    record Late(@Content String text) {}

    @DelimitedInput
    @OnBadRecord(SKIP)
    record Headed(String id, String name) {}

    @DelimitedInput(header = false, skipLines = 1)
    record Skipping(String id, String name) {}

    @FixedWidthInput(skipLines = 1)
    record Report(@Width(2) String id) {}

    @DelimitedInput(maxRecordSize = "4KiB")
    record Small(String id, String name) {}

    @DelimitedInput(maxRecordSize = "4KiB", charset = "UTF-16LE")
    record SmallWide(@Offset long offset, String id, String name) {}

    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void noPieceLooksBackThroughAllOfALongRunOfTerminators() throws Exception {
        assertRunIsRefused(new Declared_BarsInputFormat(), "|");
        assertRunIsRefused(new GrowthTest_StanzaInputFormat(), "\n");
        assertRunIsRefused(new GrowthTest_AbaInputFormat(), "ab");
    }

    private void assertRunIsRefused(InputFormat<?, ?> format, String unit) throws Exception {
        Path file = bench.file(unit.repeat((24 << 20) / unit.length()));
        for (long start : new long[] {0, 23 << 20}) {
            long before = LocalJobs.bytesRead();
            assertThatIOException()
                    .isThrownBy(() -> bench.readPiece(format, file, start, 2 << 20))
                    .withMessageContaining("over 1 MiB");
            // The error's line is counted once, from the start of the file.
            assertThat(LocalJobs.bytesRead() - before - start).isLessThan(8 << 20);
        }
    }

    @Test
    void theLimitOnARunIsTheSameUnderEveryCut() throws Exception {
        Path longest = bench.file("x" + "\n".repeat(1 << 20) + "y");
        Path over = bench.file("x" + "\n".repeat((1 << 20) + 2) + "y");
        for (long cut : new long[] {0, 2, 500_001, 1 << 20, (1 << 20) + 2}) {
            assertThat(bench.readCut(new GrowthTest_StanzaInputFormat(), longest, cut))
                    .hasSize(2);
            assertThatIOException().isThrownBy(() -> bench.readCut(new GrowthTest_StanzaInputFormat(), over, cut));
        }
        assertThat(bench.read(new Declared_BarsInputFormat(), bench.file("x||".repeat(400_000))))
                .hasSize(400_000);
        assertThatIOException()
                .isThrownBy(() ->
                        bench.write(new Declared_BarsOutputFormat<>(), Collections.nCopies(600_000, new Bars(""))))
                .withMessageContaining("over 1 MiB");
    }

    @Test
    void aHeaderWithNoEndIsRefusedAtTheRecordLimit() throws Exception {
        Path file = bench.file("x");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(1 << 30);
        }
        for (InputFormat<?, ?> format : List.of(
                new Declared_RowInputFormat(),
                new GrowthTest_HeadedInputFormat(),
                new GrowthTest_SkippingInputFormat(),
                new GrowthTest_ReportInputFormat())) {
            long before = LocalJobs.bytesRead();
            assertThatIOException()
                    .isThrownBy(() -> bench.readPiece(format, file, 1 << 29, 1 << 20))
                    .withMessageContainingAll("header", "limit of 16777216");
            assertThat(LocalJobs.bytesRead() - before).isLessThan(20 << 20);
        }
    }

    @Test
    void aPatternThatBacktracksWithoutEndIsRefused() throws Exception {
        String good = "1,2,3,4,5,6,7,8,END";
        assertThat(bench.read(new GrowthTest_GreedyInputFormat(), bench.file(good + "\nx,y\n" + good)))
                .hasSize(2);
        assertThatIOException()
                .isThrownBy(() -> bench.read(new GrowthTest_GreedyInputFormat(), bench.file("a,".repeat(100))))
                .withMessageContainingAll("(.*,){8}END", "too many steps");
    }

    @Test
    void aPatternSeesAsMuchOfALineAsItNeeds() throws Exception {
        for (int length = 245; length < 260; length++) {
            Path file = bench.file("|START\n" + "é".repeat(length / 2) + "x".repeat(length % 2) + "|START\nrest");
            assertThat(bench.readCut(new GrowthTest_LateInputFormat(), file, 3)).hasSize(2);
        }
        assertThatIOException()
                .isThrownBy(
                        () -> bench.read(new GrowthTest_LateInputFormat(), bench.file("x".repeat(40_000) + "|START")))
                .withMessageContaining("first 32768 bytes");
    }

    @Test
    void aHeaderSearchMayGoBackInCompressedAndTranscodedText() throws Exception {
        String text = "\"Report\nid,name\n" + "1,Ada\n".repeat(50_000);
        bench.conf.setInt(Bench.BUFFER, 512);
        List<Small> plain = bench.read(new GrowthTest_SmallInputFormat(), bench.file(text));
        assertThat(plain).hasSize(50_000);
        assertThat(bench.read(new GrowthTest_SmallInputFormat(), bench.file(".gz", gzip(utf8(text)))))
                .isEqualTo(plain);
        assertThat(bench.read(new GrowthTest_SmallWideInputFormat(), bench.file(".gz", gzip(text.getBytes(UTF_16LE)))))
                .hasSize(50_000)
                .startsWith(new SmallWide(32, "1", "Ada"), new SmallWide(44, "1", "Ada"));
    }
}
