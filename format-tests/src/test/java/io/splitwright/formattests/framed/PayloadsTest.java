package io.splitwright.formattests.framed;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.SkippedRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Any binding goes inside any framing. */
class PayloadsTest {
    @TempDir
    Path folder;

    @BinaryInput
    record Tick(
            short id,
            @Packed @Width(3) @ImpliedDecimals(2) BigDecimal price,
            byte size,
            @Width(from = "size") String name) {}

    @DelimitedInput(header = false, delimiter = ';')
    record Cells(int id, String note, double share) {}

    @FixedWidthInput
    record Card(@Width(3) int id, @Width(5) String name) {}

    @FramedInput(lengthPrefix = 2)
    record Ticks(@Content Tick tick) {}

    @FramedInput(terminator = "\u001e")
    record Rows(@Content Cells cells) {}

    @FramedInput(terminator = "~")
    record Lines(@Content Card card) {}

    @Test
    void binaryRecordsStandBehindLengths() throws Exception {
        Bench bench = new Bench(folder);
        List<Ticks> ticks = List.of(
                new Ticks(new Tick((short) 1, new BigDecimal("-1.50"), (byte) 2, "ab")),
                new Ticks(new Tick((short) 2, new BigDecimal("0.07"), (byte) 1, "c")));
        Path file = folder.resolve("ticks");
        PayloadsTest_TicksFiles.write(file, ticks);
        assertThat(HexFormat.of().formatHex(Files.readAllBytes(file)))
                .isEqualTo("0008000100150d026162" + "0007000200007c0163");
        assertThat(bench.read(new PayloadsTest_TicksInputFormat(), file)).isEqualTo(ticks);
    }

    @Test
    void aPayloadThatIsLongerOrShorterThanItsRecordIsBadAndTheNextIsRead() throws IOException {
        byte[] bytes = HexFormat.of().parseHex("0008000200007c016363" + "0003000200" + "0007000200007c0163");
        List<SkippedRecord> bad = new ArrayList<>();
        try (Stream<Ticks> ticks =
                PayloadsTest_TicksFiles.read(new ByteArrayInputStream(bytes), FileOption.onBadRecord(bad::add))) {
            assertThat(ticks).map(each -> each.tick().name()).containsExactly("c");
        }
        assertThat(bad).map(SkippedRecord::offset).containsExactly(0L, 10L);
    }

    @Test
    void rowsStandBetweenTerminatorsAndTheirSpellingIsTheFiles() throws Exception {
        Bench bench = new Bench(folder);
        Path file = Files.writeString(folder.resolve("rows"), "1;\"a;\nb\";1,250\u001e2;c;0,5\u001e");
        assertThat(bench.readEveryWay(new PayloadsTest_RowsInputFormat(), file))
                .containsExactly(new Rows(new Cells(1, "a;\nb", 1.25)), new Rows(new Cells(2, "c", 0.5)));
    }

    @Test
    void positionsAndCellsReadBackUnderEveryCut() throws Exception {
        Bench bench = new Bench(folder);
        Random random = new Random(3);
        List<Rows> rows = IntStream.range(0, 12)
                .mapToObj(i -> new Rows(new Cells(i, "\";\n".substring(random.nextInt(3)), random.nextInt(99) / 8.0)))
                .toList();
        Path file = folder.resolve("rows");
        PayloadsTest_RowsFiles.write(file, rows);
        assertThat(bench.readEveryWay(new PayloadsTest_RowsInputFormat(), file)).isEqualTo(rows);

        List<Lines> lines = IntStream.range(0, 12)
                .mapToObj(i -> new Lines(new Card(i, "n" + random.nextInt(999))))
                .toList();
        PayloadsTest_LinesFiles.write(file, lines);
        assertThat(bench.readEveryWay(new PayloadsTest_LinesInputFormat(), file))
                .isEqualTo(lines);
    }
}
