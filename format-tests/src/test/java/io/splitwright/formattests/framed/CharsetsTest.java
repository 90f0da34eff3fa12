package io.splitwright.formattests.framed;

import static io.splitwright.annotations.OnBadRecord.Action.SKIP;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.runtime.RejectedRecord;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CharsetsTest {
    @FramedInput(charset = "UTF-16")
    @OnBadRecord(SKIP)
    record Wide(@Offset long offset, @Content String text) {}

    @FramedInput(charset = "Shift_JIS", terminator = "|")
    record Japanese(@Offset long offset, @Content String text) {}

    @FramedInput(charset = "IBM037")
    record Mainframe(@Content String text) {}

    @FramedInput(charset = "windows-1252")
    record Western(@Content String text) {}

    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void utf16IsReadWholeWithTrueOffsets() throws Exception {
        // Each of the two characters of the second line holds the byte of a line feed.
        String text = "\ufeffa😀\r\n\u010a\u0a0d\nz";
        for (Charset order : List.of(UTF_16LE, UTF_16BE)) {
            Path file = bench.file(".txt", text.getBytes(order));
            assertThat(bench.splitCount(new CharsetsTest_WideInputFormat(), file, 4))
                    .isOne();
            for (int size : new int[] {1, 2, 4096}) {
                bench.conf.setInt(Bench.BUFFER, size);
                assertThat(bench.readCut(new CharsetsTest_WideInputFormat(), file, 7))
                        .containsExactly(new Wide(2, "a😀"), new Wide(12, "\u010a\u0a0d"), new Wide(18, "z"));
            }
        }
    }

    @Test
    void offsetsStayTrueThroughALargeFile() throws Exception {
        List<Wide> records = IntStream.range(0, 20_000)
                .mapToObj(i -> new Wide(2 + 12L * i, "é😀写" + i % 10))
                .toList();
        Path file = bench.write(new CharsetsTest_WideOutputFormat<>(), records);
        assertThat(bench.read(new CharsetsTest_WideInputFormat(), file)).isEqualTo(records);
    }

    @Test
    void halfASurrogatePairSpoilsOneRecord() throws Exception {
        Path file = bench.file(".txt", HexFormat.of().parseHex("0061000a" + "d83d000a" + "0062000a" + "00"));
        assertThat(bench.read(new CharsetsTest_WideInputFormat(), file))
                .containsExactly(new Wide(0, "a"), new Wide(8, "b"));
        assertThat(bench.takeRejected())
                .allMatch(rejected -> rejected.reason().contains("not valid UTF-16"))
                .extracting(RejectedRecord::offset)
                .containsExactly(4L, 12L);
    }

    @Test
    void aTerminatorsByteWithinACharacterEndsNothing() throws Exception {
        List<Japanese> records = List.of(new Japanese(0, "ポa"), new Japanese(4, "ポ"));
        Path file = bench.write(new CharsetsTest_JapaneseOutputFormat<>(), records);
        assertThat(file).hasBinaryContent(HexFormat.of().parseHex("837c617c837c7c"));
        assertThat(bench.read(new CharsetsTest_JapaneseInputFormat(), file)).isEqualTo(records);
    }

    @Test
    void ebcdicIsCutAtEitherOfItsLineEnds() throws Exception {
        Path file = bench.file(".txt", HexFormat.of().parseHex("c115" + "c225" + "c30d25" + "c4"));
        assertThat(bench.readEveryWay(new CharsetsTest_MainframeInputFormat(), file))
                .extracting(Mainframe::text)
                .containsExactly("A", "B", "C", "D");
    }

    @Test
    void aMarkThatContradictsTheDeclarationIsNamed() throws Exception {
        Path wide = bench.file(".txt", "\ufeffa\nb\n".getBytes(UTF_16LE));
        assertThatIOException()
                .isThrownBy(() -> bench.read(new Declared_LenientInputFormat(), wide))
                .withMessageContainingAll(wide.toString(), "byte-order mark of UTF-16LE", "charset = \"UTF-16\"");
        Path narrow = bench.file("\ufeffab\n");
        assertThatIOException()
                .isThrownBy(() -> bench.read(new CharsetsTest_WesternInputFormat(), narrow))
                .withMessageContainingAll("byte-order mark of UTF-8", "declares windows-1252");
        assertThatIOException()
                .isThrownBy(() -> bench.read(new CharsetsTest_WideInputFormat(), narrow))
                .withMessageContainingAll("byte-order mark of UTF-8", "declares UTF-16");
    }

    @Test
    void textThatACharsetWouldChangeIsRefused() throws Exception {
        assertThat(Files.readAllBytes(bench.write(new CharsetsTest_WesternOutputFormat<>(), List.of(new Western("€")))))
                .containsExactly(0x80, '\n');
        assertThatIOException()
                .isThrownBy(() -> bench.write(new CharsetsTest_WesternOutputFormat<>(), List.of(new Western("a写"))))
                .withMessageContainingAll("U+5199", "windows-1252");
        // Shift_JIS can encode the yen sign, but reads it back as a backslash.
        assertThatIOException()
                .isThrownBy(() -> bench.write(new CharsetsTest_JapaneseOutputFormat<>(), List.of(new Japanese(0, "¥"))))
                .withMessageContainingAll("U+00A5", "Shift_JIS");
    }

    @FramedInput
    record Plain(@Content String text) {}

    @Test
    void utf16WithoutAMarkIsNoTextFullOfNuls() throws Exception {
        for (Charset order : List.of(UTF_16LE, UTF_16BE)) {
            Path file = bench.file(".txt", "one\ntwo\n".getBytes(order));
            assertThatIOException()
                    .isThrownBy(() -> bench.read(new CharsetsTest_PlainInputFormat(), file))
                    .withMessageContaining("charset = \"" + order + "\"");
        }
    }
}
