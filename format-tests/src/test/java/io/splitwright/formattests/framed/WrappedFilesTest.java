package io.splitwright.formattests.framed;

import static io.splitwright.annotations.OnBadRecord.Action.SKIP;
import static io.splitwright.formattests.framed.Wrapped.ROWS;
import static io.splitwright.formattests.framed.Wrapped.bzip2;
import static io.splitwright.formattests.framed.Wrapped.gzip;
import static io.splitwright.formattests.framed.Wrapped.hex;
import static io.splitwright.formattests.framed.Wrapped.raw;
import static io.splitwright.formattests.framed.Wrapped.tar;
import static io.splitwright.formattests.framed.Wrapped.utf8;
import static io.splitwright.formattests.framed.Wrapped.zip;
import static io.splitwright.formattests.framed.Wrapped.zlib;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.framed.Declared.Line;
import io.splitwright.formattests.support.WithoutArchives;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A compressed or archived file is decoded or refused, whatever its name, in every layout and in every piece. */
@ExtendWith(WithoutArchives.class)
class WrappedFilesTest {
    @DelimitedInput(header = false)
    @OnBadRecord(SKIP)
    record Cells(String id, String name) {}

    @FixedWidthInput(charset = "ISO-8859-1")
    @OnBadRecord(SKIP)
    record Fixed(@Width(2) String start) {}

    @BinaryInput
    record Octet(byte value) {}

    @WholeFileInput(charset = "ISO-8859-1")
    record Page(@Content String text) {}

    @WholeFileInput(decompress = true, include = "*.{csv,dat}")
    record Unpacked(@FilePath String path, @Content String text) {}

    @WholeFileInput(decompress = true)
    record Handle(@Content FileContent content) {}

    @FramedInput(framing = TarBlocks.class)
    @SuppressWarnings("ArrayRecordComponent") // Raw bytes are what is tested.
    record Block(@Content byte[] bytes) {}

    static final class TarBlocks implements Framing {
        @Override
        public boolean framesArchives() {
            return true;
        }

        @Override
        public Frame measure(ByteBuffer bytes) {
            return new Frame(0, 512, 0);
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

    static Stream<Arguments> unreadable() throws IOException {
        byte[] rows = utf8(ROWS);
        return Stream.of(
                arguments(".xz", hex(Wrapped.XZ), "compressed with xz"),
                arguments(".lzma", hex(Wrapped.LZMA), "compressed with lzma"),
                arguments(".lz4", hex(Wrapped.LZ4), "compressed with lz4"),
                arguments(".lz4", hex(Wrapped.LEGACY_LZ4), "compressed with lz4"),
                arguments(".zstd", hex(Wrapped.ZSTD), "native library"),
                arguments(".zst", hex("502a4d180100000007" + Wrapped.ZSTD), "native library"),
                arguments(".zip", zip(rows), "a zip archive"),
                arguments(".gz", zip(rows), "a zip archive"),
                arguments(".tar", tar(rows), "a tar archive"),
                arguments(".tgz", gzip(tar(rows)), "is a tar archive"),
                arguments(".tar.bz2", bzip2(tar(rows)), "is a tar archive"),
                arguments(".gz", gzip(gzip(rows)), "holds is compressed with gzip"),
                arguments(".7z", hex("377abcaf271c0004" + "00".repeat(24)), "a 7z archive"),
                arguments(".parquet", raw("PAR1\025\004\025\020\025\024rows\nPAR1"), "a Parquet file"),
                arguments(".orc", raw("ORC\n\006rows\n\202\364\003\003ORC\027"), "an ORC file"),
                arguments(".avro", raw("Obj\001\002\026avro.schema\014\"null\""), "an Avro file"),
                arguments(".seq", raw("SEQ\006\031org.apache.hadoop.io.Text\n"), "SequenceFile"));
    }

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("unreadable")
    void whatCannotBeDecodedIsRefusedWhateverItsName(String extension, byte[] bytes, String words) throws Exception {
        for (Path file : List.of(bench.file(extension, bytes), bench.file(".csv", bytes))) {
            for (InputFormat<?, ?> format : List.of(
                    new Declared_LenientInputFormat(),
                    new Declared_PrefixedInputFormat(),
                    new CharsetsTest_WideInputFormat(),
                    new WrappedFilesTest_CellsInputFormat(),
                    new WrappedFilesTest_FixedInputFormat(),
                    new WrappedFilesTest_OctetInputFormat())) {
                assertThatIOException()
                        .isThrownBy(() -> bench.read(format, file))
                        .withMessageContainingAll(file.toString(), words)
                        .withMessageNotContaining("charset")
                        .matches(e -> e.getMessage().contains("splitwright-runtime-archives")
                                == words.matches(".*(xz|lzma|lz4|native library|(zip|tar) archive)"));
            }
        }
    }

    @Test
    void aLaterPieceRefusesToo() throws Exception {
        bench.conf.setBoolean("splitwright.input.archives", false);
        byte[] archive = tar(utf8(numbers(15_000)));
        for (byte[] bytes : List.of(archive, bzip2(archive))) {
            Path file = bench.file("", bytes);
            assertThatIOException()
                    .isThrownBy(() -> bench.readPiece(new Declared_LineInputFormat(), file, 2000, bytes.length))
                    .withMessageContaining("a tar archive");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".csv", ".gzip", ".bgz", ".BZ2", ".gz", ".zip"})
    void theContentChoosesTheCodecUnderAnyCuts(String extension) throws Exception {
        String text = numbers(6_000);
        List<Line> lines = text.lines().map(Line::new).toList();
        for (byte[] bytes : List.of(gzip(utf8(text)), zlib(utf8(text)), bzip2(utf8(text)))) {
            Path file = bench.file(extension, bytes);
            assertThat(bench.readCut(new Declared_LineInputFormat(), file, 1, 5000, bytes.length - 100))
                    .isEqualTo(lines);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PK,name\n",
                "PAR1,PAR2\n",
                "ORC\nORCHID\n",
                "BZh91AY&SY is how bzip2 starts\n",
                "x^2 + y^2\n",
                "SEQ,Obj,Rar!,7z\n",
                "070701",
                "\037\213\010\0",
                "\037\213\0\1",
                "\037\235\220\0",
                "x\234\0\1",
                "x\001",
                "PK\003\004",
                "(\265/\375\0\0\0\0\0",
                "\004\"M\030\0",
                "]\0\0\200\0"
            })
    void dataThatOnlyStartsAlikeIsRead(String start) throws Exception {
        for (String data : List.of(start, start.repeat(1200 / start.length()), start + "\0".repeat(1200))) {
            assertThat(bench.read(new WrappedFilesTest_OctetInputFormat(), bench.file(".dat", raw(data))))
                    .hasSize(data.length());
        }
    }

    @Test
    void aNameCountsOnlyForWhatIsNotText() throws Exception {
        for (String extension : List.of(".zip", ".tar", ".br", ".xz")) {
            assertThat(bench.read(new Declared_LineInputFormat(), bench.file(extension, utf8("PK 1\n"))))
                    .containsExactly(new Line("PK 1"));
        }
        assertThatIOException()
                .isThrownBy(() -> bench.read(new Declared_LineInputFormat(), bench.file(".br", hex("8b0280610a03"))))
                .withMessageContaining("brotli");
        assertThatIOException()
                .isThrownBy(() -> bench.read(new Declared_LineInputFormat(), bench.file(".gz", utf8(ROWS))))
                .withMessageContaining("take the extension off");
    }

    @Test
    void aPartFileThatWouldBeTakenForAnArchiveIsRefused() throws Exception {
        byte[] bytes = gzip(utf8(ROWS));
        List<Octet> octets = IntStream.range(0, bytes.length)
                .mapToObj(i -> new Octet(bytes[i]))
                .toList();
        assertThatIOException()
                .isThrownBy(() -> bench.write(new WrappedFilesTest_OctetOutputFormat<>(), octets))
                .withMessageContainingAll("would not read back", "gzip");
    }

    @Test
    void aFramingMayDeclareThatItReadsArchives() throws Exception {
        byte[] archive = tar(utf8(ROWS));
        List<Block> blocks = bench.read(new WrappedFilesTest_BlockInputFormat(), bench.file(".tgz", gzip(archive)));
        assertThat(bench.write(new WrappedFilesTest_BlockOutputFormat<>(), blocks))
                .hasBinaryContent(archive);
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv.GZ", ".csv.gzip", ".dat"})
    void wholeFilesAreDecompressedByContent(String extension) throws Exception {
        Path file = bench.file(extension, gzip(utf8(ROWS)));
        List<Unpacked> records = bench.read(new WrappedFilesTest_UnpackedInputFormat(), file);
        assertThat(records).map(Unpacked::text).containsExactly(ROWS);
        assertThat(contentOf(file)).isEqualTo(utf8(ROWS));
        assertThat(bench.write(new WrappedFilesTest_UnpackedOutputFormat<>(), records))
                .hasSize(extension.equals(".dat") ? ROWS.length() : Files.size(file));
    }

    @Test
    void aWholeFileMayBeAnArchiveButItsTextMayNot() throws Exception {
        byte[] archive = tar(utf8(ROWS));
        assertThat(contentOf(bench.file(".tar.gz", gzip(archive)))).isEqualTo(archive);
        assertThatIOException()
                .isThrownBy(() -> bench.read(new WrappedFilesTest_PageInputFormat(), bench.file(".txt", archive)))
                .withMessageContaining("a tar archive");
        assertThatIOException()
                .isThrownBy(() -> bench.read(new WrappedFilesTest_PageInputFormat(), bench.file(".gz", gzip(archive))))
                .withMessageContaining("decompress = true");
        assertThatIOException()
                .isThrownBy(() -> contentOf(bench.file(".xz", hex(Wrapped.XZ))))
                .withMessageContaining("compressed with xz");
    }

    private byte[] contentOf(Path file) throws Exception {
        try (InputStream in = bench.read(new WrappedFilesTest_HandleInputFormat(), file)
                .get(0)
                .content()
                .open()) {
            return in.readAllBytes();
        }
    }

    private static String numbers(int count) {
        return new Random(1).longs(count).mapToObj(Long::toString).collect(joining("\n"));
    }
}
