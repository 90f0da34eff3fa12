package io.splitwright.formattests.framed;

import static io.splitwright.formattests.framed.Wrapped.bzip2;
import static io.splitwright.formattests.framed.Wrapped.gzip;
import static io.splitwright.formattests.framed.Wrapped.raw;
import static io.splitwright.formattests.framed.Wrapped.utf8;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.formattests.support.LocalJobs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A failure in a text file gives the line, which no piece but the first knows without counting. */
class LineNumbersTest {
    @FramedInput
    record Strict(@Content String text) {
        Strict {
            if (text.equals("bad")) {
                throw new IllegalArgumentException("it is bad");
            }
        }
    }

    @FramedInput(charset = "UTF-16")
    record StrictWide(@Content String text) {
        StrictWide {
            if (text.equals("bad")) {
                throw new IllegalArgumentException("it is bad");
            }
        }
    }

    @DelimitedInput
    record Item(int id, String name) {}

    private static final String TEXT = new Random(2)
                    .longs(18_000)
                    .mapToObj(number -> number + List.of("\n", "\r\n", "\r").get(Math.floorMod(number, 3)))
                    .collect(joining())
            + "bad\nrest\n";

    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void aBadRecordGivesItsLineInAnyPieceOfAnyFile() throws Exception {
        for (byte[] bytes : List.of(utf8(TEXT), gzip(utf8(TEXT)), bzip2(utf8(TEXT)))) {
            Path file = bench.file("", bytes);
            for (long cut : new long[] {0, bytes.length / 5, bytes.length * 2 / 3}) {
                assertThatIOException()
                        .isThrownBy(() -> bench.readCut(new LineNumbersTest_StrictInputFormat(), file, cut))
                        .withMessageContaining("(line 18001): it is bad");
            }
        }
    }

    @Test
    void linesOfUtf16AreCountedInCharacters() throws Exception {
        byte[] text = ("\ufeff\u0a0d\u010a" + TEXT).getBytes(UTF_16LE);
        for (Path file : List.of(bench.file(".txt", text), bench.file(".gz", gzip(text)))) {
            assertThatIOException()
                    .isThrownBy(() -> bench.read(new LineNumbersTest_StrictWideInputFormat(), file))
                    .withMessageContaining("offset " + (text.length - 18) + " (line 18001)");
        }
    }

    @Test
    void aFramingFailureGivesItsLineAndBinaryDataNone() throws Exception {
        assertThatIOException()
                .isThrownBy(() ->
                        bench.read(new LineNumbersTest_ItemInputFormat(), bench.file("id,name\n1,\"a\nb\"\n2,\"c")))
                .withMessageContaining("offset 16 (line 4)");
        assertThatIOException()
                .isThrownBy(() -> bench.read(new Declared_PrefixedInputFormat(), bench.file("\0\1\n\0\2a")))
                .withMessageContaining("offset 3: ");
    }

    @Test
    void skippingCountsNoLines() throws Exception {
        Path file = bench.file(".txt", raw(TEXT + "\377\n".repeat(5)));
        long before = LocalJobs.bytesRead();
        assertThat(bench.read(new Declared_LenientInputFormat(), file)).hasSize(18_002);
        assertThat(LocalJobs.bytesRead() - before).isLessThan(2 * Files.size(file));
    }
}
