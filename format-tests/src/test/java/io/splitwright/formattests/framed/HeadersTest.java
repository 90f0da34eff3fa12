package io.splitwright.formattests.framed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.FramedInput;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeadersTest {
    @FramedInput(fileHeaderLines = 2)
    record Titled(@FileHeader String title, @Content String text) {}

    /** A file that starts with {@code W} and a digit, which is the size of each of its payloads. */
    @FramedInput(framing = ByWidth.class, fileHeaderSize = 2, fileHeaderCodec = WidthCodec.class)
    record Cell(@FileHeader Shape shape, @Content String text) {}

    record Shape(int width) {}

    static final class WidthCodec implements ContentCodec<Shape> {
        @Override
        public Shape decode(byte[] bytes) throws IOException {
            if (bytes[0] != 'W') {
                throw new IOException("it does not start with W");
            }
            return new Shape(bytes[1] - '0');
        }

        @Override
        public byte[] encode(Shape shape) {
            return new byte[] {'W', (byte) ('0' + shape.width())};
        }
    }

    static final class ByWidth implements Framing {
        private int width;

        @Override
        public void useHeader(ByteBuffer header) {
            width = header.get(1) - '0';
        }

        @Override
        public Frame measure(ByteBuffer bytes) {
            return new Frame(0, width, 0);
        }

        @Override
        public void write(byte[] payload, OutputStream out) throws IOException {
            out.write(payload);
        }
    }

    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void everySplitKnowsTheHeader() throws Exception {
        assertThat(bench.readEveryWay(new HeadersTest_TitledInputFormat(), bench.file("\ufeffa\r\nb\r\n1\n2\n")))
                .containsExactly(new Titled("a\r\nb", "1"), new Titled("a\r\nb", "2"));
    }

    @Test
    void framingAndDecodingConsultTheHeader() throws Exception {
        List<Cell> cells = List.of(new Cell(new Shape(3), "abc"), new Cell(new Shape(3), "def"));
        Path file = bench.write(new HeadersTest_CellOutputFormat<>(), cells);
        assertThat(file).hasContent("W3abcdef");
        assertThat(bench.read(new HeadersTest_CellInputFormat(), file)).isEqualTo(cells);
    }

    @Test
    void aFileOfNoRecordsIsEmptyOrOnlyAHeader() throws Exception {
        Path empty = bench.write(new HeadersTest_TitledOutputFormat<>(), List.of());
        assertThat(bench.read(new HeadersTest_TitledInputFormat(), empty)).isEmpty();
        assertThat(bench.read(new HeadersTest_TitledInputFormat(), bench.file("a\nb")))
                .isEmpty();
    }

    @Test
    void aShortOrWrongHeaderFailsTheTask() {
        assertThatIOException()
                .isThrownBy(() -> bench.read(new HeadersTest_TitledInputFormat(), bench.file("a\r\n")))
                .withMessageContaining("shorter than the 2 lines");
        assertThatIOException()
                .isThrownBy(() -> bench.read(new HeadersTest_CellInputFormat(), bench.file("W")))
                .withMessageContaining("shorter than the 2 bytes");
        assertThatIOException()
                .isThrownBy(() -> bench.read(new HeadersTest_CellInputFormat(), bench.file("X1a")))
                .withMessageContaining("header is bad: it does not start with W");
    }

    @Test
    void aPartFileHasOneHeaderOfTheDeclaredExtent() throws Exception {
        assertThat(bench.write(
                        new HeadersTest_TitledOutputFormat<>(),
                        List.of(new Titled("a\nb", "1"), new Titled("a\nb", "2"))))
                .hasContent("a\nb\n1\n2\n");
        assertThatIOException()
                .isThrownBy(() -> bench.write(new HeadersTest_TitledOutputFormat<>(), List.of(new Titled("a", "1"))))
                .withMessageContaining("has 1 lines, but the format declares 2");
        assertThatIOException()
                .isThrownBy(() -> bench.write(
                        new HeadersTest_TitledOutputFormat<>(),
                        List.of(new Titled("a\nb", "1"), new Titled("a\nc", "2"))))
                .withMessageContainingAll("record 2 of", "header differs");
    }
}
