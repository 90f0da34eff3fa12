package io.splitwright.formattests.containers;

import static io.splitwright.formattests.containers.Packing.all;
import static io.splitwright.formattests.containers.Packing.gzip;
import static io.splitwright.formattests.containers.Packing.readCut;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.PublicData;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.format.compression.FileKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Zstandard, xz, LZ4 and block gzip. */
class CodecsTest {
    @DelimitedInput(header = false)
    record Town(String code, String city) {}

    @DelimitedInput
    record Memo(int id, String text) {}

    @FramedInput
    record Line(@Content String text) {}

    @FramedInput(terminator = "\n", charset = "ISO-8859-1")
    record Latin(@Content String text) {}

    private static final Configuration DEFAULTS = new Configuration();

    private final Configuration conf = new Configuration(DEFAULTS);

    @TempDir
    Path folder;

    private static List<Memo> memos(Random random, int count) {
        return IntStream.range(0, count)
                .mapToObj(id ->
                        new Memo(id, random.nextLong() + (random.nextBoolean() ? "\n7,\"" : "") + random.nextInt()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"zst", "xz", "lz4", "bgz", "bz2"})
    void eachEngineReadsWhatTheOtherWrote(String extension) throws Exception {
        for (List<Memo> memos : List.of(memos(new Random(1), 3000), List.<Memo>of())) {
            Path plain = folder.resolve("a.csv." + extension);
            CodecsTest_MemoFiles.write(plain, memos);
            assertThat(Tasks.read(new CodecsTest_MemoInputFormat(), conf, plain))
                    .isEqualTo(memos);

            Path out = folder.resolve("out" + memos.size());
            conf.set("splitwright.output.compression", extension);
            Tasks.write(new CodecsTest_MemoOutputFormat<>(), conf, out, memos);
            byte[] part = Files.readAllBytes(out.resolve("part-m-00000.csv." + extension));
            assertThat(all(CodecsTest_MemoFiles.read(new ByteArrayInputStream(part))))
                    .isEqualTo(memos);
            assertThat(FileKind.of("", part)).isEqualTo(FileKind.named("." + extension));
        }
    }

    @Test
    void hadoopsZstandardCodecNeedsNoNativeLibrary() throws Exception {
        conf.setBoolean("mapreduce.output.fileoutputformat.compress", true);
        conf.set("mapreduce.output.fileoutputformat.compress.codec", "org.apache.hadoop.io.compress.ZStandardCodec");
        List<Memo> memos = memos(new Random(2), 10);
        Tasks.write(new CodecsTest_MemoOutputFormat<>(), conf, folder.resolve("out"), memos);
        assertThat(all(CodecsTest_MemoFiles.read(folder.resolve("out/part-m-00000.csv.zst"))))
                .isEqualTo(memos);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zst", "xz", "lz4", "bgz", "bz2"})
    void joinedFilesAreReadAndDamagedOnesFail(String extension) throws Exception {
        Path file = folder.resolve("a." + extension);
        List<Line> lines = List.of(new Line("one"), new Line("two"));
        CodecsTest_LineFiles.write(file, lines);
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, whole, StandardOpenOption.APPEND);
        byte[] twice = Files.readAllBytes(file);
        assertThat(all(CodecsTest_LineFiles.read(file))).hasSize(4);
        for (int length = 12; length < twice.length; length++) {
            if (length != whole.length) {
                Files.write(file, Arrays.copyOf(twice, length));
                assertThatThrownBy(() -> all(CodecsTest_LineFiles.read(file)), "cut at %d", length)
                        .hasMessageContaining(file.toString());
            }
        }
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 4;
            Files.write(file, damaged);
            try {
                assertThat(all(CodecsTest_LineFiles.read(file)))
                        .as("damage at %d", at)
                        .isEqualTo(lines);
            } catch (UncheckedIOException e) {
                assertThat(e).hasMessageContaining(file.toString());
            }
        }
    }

    @Test
    void nothingMayFollowAnLzmaFile() throws Exception {
        Path file = folder.resolve("a.csv.lzma");
        Random random = new Random(8);
        for (int count = 0; count < 8; count++) {
            List<Memo> memos = memos(random, count * count);
            CodecsTest_MemoFiles.write(file, memos);
            assertThat(all(CodecsTest_MemoFiles.read(file))).isEqualTo(memos);
            Files.write(file, count % 2 == 0 ? Files.readAllBytes(file) : new byte[] {'9'}, StandardOpenOption.APPEND);
            assertThatThrownBy(() -> all(CodecsTest_MemoFiles.read(file)))
                    .hasMessageContainingAll("a.csv.lzma", "after its end");
        }
    }

    @Test
    void lz4KeepsNoiseAndLongRuns() throws Exception {
        Random random = new Random(7);
        byte[] noise = new byte[150_000];
        random.nextBytes(noise);
        List<Latin> lines = Stream.concat(
                        Stream.of(new String(noise, StandardCharsets.ISO_8859_1)
                                .replace('\n', ' ')
                                .replace('\r', ' ')),
                        IntStream.range(1, 600)
                                .mapToObj(size -> String.valueOf((char) ('a' + random.nextInt(26)))
                                        .repeat(size)))
                .map(Latin::new)
                .toList();
        Path file = folder.resolve("a.lz4");
        CodecsTest_LatinFiles.write(file, lines);
        assertThat(Files.size(file)).isLessThan(160_000);
        assertThat(all(CodecsTest_LatinFiles.read(file))).isEqualTo(lines);
    }

    @Test
    void theLegacyFrameOfLz4IsRead() throws Exception {
        byte[] file = HexFormat.of().parseHex("02214c180f000000e069642c6e616d650a312c4164610a".repeat(2));
        assertThat(all(CodecsTest_LineFiles.read(new ByteArrayInputStream(file))))
                .map(Line::text)
                .containsExactly("id,name", "1,Ada", "id,name", "1,Ada");
    }

    /** Blocks of random sizes that are not deflated, so that what they hold stands in the file. */
    private static byte[] storedBlocks(byte[] data, Random random, int largest, boolean mixed) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (int at = 0, size = 1; at < data.length || size > 0; at += size) {
            size = Math.min(data.length - at, at > 0 && random.nextInt(9) == 0 ? 0 : 1 + random.nextInt(largest));
            if (mixed && at > 0 && random.nextInt(9) == 0) {
                size = Math.min(data.length - at, 200_000);
                file.write(gzip(Arrays.copyOfRange(data, at, at + size)));
                continue;
            }
            CRC32 crc = new CRC32();
            crc.update(data, at, size);
            file.write(ByteBuffer.allocate(size + 31)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(HexFormat.of().parseHex("1f8b08040000000000ff060042430200"))
                    .putShort((short) (size + 30))
                    .put((byte) 1)
                    .putShort((short) size)
                    .putShort((short) ~size)
                    .put(data, at, size)
                    .putInt((int) crc.getValue())
                    .putInt(size)
                    .array());
        }
        return file.toByteArray();
    }

    @Test
    void blockGzipIsCutExactly() throws Exception {
        Random random = new Random(3);
        for (int round = 0; round < 8; round++) {
            List<Memo> memos = memos(random, round % 2 == 0 ? 20_000 : 200);
            Path file = folder.resolve("a.csv");
            CodecsTest_MemoFiles.write(file, memos);
            Files.write(
                    file,
                    storedBlocks(Files.readAllBytes(file), random, round % 2 == 0 ? 65_000 : 100, round % 4 == 2));
            long[] cuts = random.longs(12, 1, Files.size(file)).sorted().toArray();
            assertThat(readCut(new CodecsTest_MemoInputFormat(), conf, file, cuts))
                    .isEqualTo(memos);
        }
    }

    @Test
    void dataThatLooksLikeBlocksDoesNotMislead() throws Exception {
        Random random = new Random(4);
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        data.write("start\n".getBytes(UTF_8));
        data.write(storedBlocks("line\n".repeat(80_000).getBytes(UTF_8), random, 300, false));
        data.write('\n');
        Path file = Files.write(folder.resolve("a.bgz"), storedBlocks(data.toByteArray(), random, 65_000, false));
        long[] cuts = random.longs(30, 1, Files.size(file)).sorted().toArray();
        assertThat(readCut(new CodecsTest_LatinInputFormat(), conf, file, cuts))
                .isEqualTo(all(CodecsTest_LatinFiles.read(new ByteArrayInputStream(data.toByteArray()))));
    }

    @Test
    void blockGzipIsPlannedInPiecesUnderEitherName() throws Exception {
        List<Memo> memos = memos(new Random(5), 30_000);
        Path file = folder.resolve("a.csv.bgz");
        CodecsTest_MemoFiles.write(file, memos);
        conf.set("splitwright.split.max.size", "100k");
        for (Path named : List.of(file, Files.copy(file, folder.resolve("b.csv.gz")))) {
            assertThat(new CodecsTest_MemoInputFormat().getSplits(Tasks.reading(conf, named)))
                    .hasSizeGreaterThan(3);
            assertThat(Tasks.read(new CodecsTest_MemoInputFormat(), conf, named))
                    .isEqualTo(memos);
            assertThat(all(CodecsTest_MemoFiles.read(named, FileOption.setting("splitwright.split.max.size", "100k"))
                            .parallel()))
                    .isEqualTo(memos);
        }
    }

    @Test
    void publicFilesAreRead() throws Exception {
        for (String set : List.of("faults/zstd-lz4", "faults/unknown-compression")) {
            for (String name : LocalJobs.filesBelow(PublicData.path(set))) {
                Path file = PublicData.path(set).resolve(name);
                if (name.equals("plain.csv.gz")) {
                    assertThatThrownBy(() -> all(CodecsTest_TownFiles.read(file)))
                            .hasMessageContaining(name);
                    continue;
                }
                if (name.contains(".csv")) {
                    assertThat(all(CodecsTest_TownFiles.read(file)))
                            .as(name)
                            .map(Town::code)
                            .containsExactly("K0", "K1", "K2");
                }
                assertThat(readCut(new CodecsTest_LineInputFormat(), conf, file, 20))
                        .isNotEmpty()
                        .isEqualTo(all(CodecsTest_LineFiles.read(file)));
            }
        }
        assertThat(all(CodecsTest_TownFiles.read(PublicData.path("faults/tar-archive/two.tar.bz2"))))
                .map(Town::code)
                .containsExactly("K0", "K1", "K2", "K7");
        Path variants = PublicData.path("science/HiSeq.10000.vcf.bgz");
        long[] cuts = new Random(6).longs(20, 1, Files.size(variants)).sorted().toArray();
        assertThat(readCut(new CodecsTest_LineInputFormat(), conf, variants, cuts))
                .isEqualTo(all(CodecsTest_LineFiles.read(variants)))
                .filteredOn(line -> !line.text().startsWith("#"))
                .hasSize(8171);
    }
}
