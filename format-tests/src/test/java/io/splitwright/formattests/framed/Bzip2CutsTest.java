package io.splitwright.formattests.framed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.formattests.framed.Declared.Line;
import io.splitwright.formattests.support.PublicData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.bzip2.CBZip2OutputStream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each record of a bzip2 file once, wherever its blocks end and wherever it is cut. */
class Bzip2CutsTest {
    private static final BigInteger BLOCK_MARKER = new BigInteger("314159265359", 16);

    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void aBlockMayEndAfterAnyByte() throws Exception {
        assertExactWithABlockForEachByte(new Declared_LineInputFormat(), "\ufeffa\r\nb\r\r\n\nc");
        assertExactWithABlockForEachByte(new Declared_BarsInputFormat(), "a|||b|||c");
        assertExactWithABlockForEachByte(new Declared_RowInputFormat(), "head\r\n1\n2");
        assertExactWithABlockForEachByte(new Declared_MarkedInputFormat(), ">a>\nb\r\n>c");
        assertExactWithABlockForEachByte(new Declared_CustomInputFormat(), "<05<01x;;<00;");
    }

    private <V> void assertExactWithABlockForEachByte(InputFormat<?, V> format, String text) throws Exception {
        List<V> expected = bench.read(format, bench.file(text));
        ByteArrayOutputStream streams = new ByteArrayOutputStream();
        for (byte each : text.getBytes(UTF_8)) {
            streams.write(inSmallBlocks(new byte[] {each}));
        }
        Path file = bench.file(".bz2", streams.toByteArray());
        long[] blocks = blockPositions(file);
        assertThat(blocks).hasSize(text.getBytes(UTF_8).length);
        for (int size : new int[] {1, 4096}) {
            bench.conf.setInt(Bench.BUFFER, size);
            assertThat(bench.readCut(format, file, blocks)).isEqualTo(expected);
        }
        assertThat(bench.readCut(format, file, blocks[blocks.length / 2] + 1)).isEqualTo(expected);
    }

    @Test
    void aSearchMayLookBackThroughManyBlocks() throws Exception {
        Random random = new Random(3);
        for (int round = 0; round < 4; round++) {
            String text = random.ints(8, 0, 180)
                    .mapToObj(run -> "x" + "|".repeat(run))
                    .collect(joining());
            ByteArrayOutputStream streams = new ByteArrayOutputStream();
            for (int from = 0; from < text.length(); ) {
                int to = Math.min(text.length(), from + 1 + random.nextInt(70));
                streams.write(inSmallBlocks(text.substring(from, to).getBytes(UTF_8)));
                from = to;
            }
            Path file = bench.file(".bz2", streams.toByteArray());
            bench.conf.setInt(Bench.BUFFER, 1 + random.nextInt(100));
            long[] cuts = random.longs(8, 0, Files.size(file)).sorted().toArray();
            assertThat(bench.readCut(new Declared_BarsInputFormat(), file, cuts))
                    .isEqualTo(bench.read(new Declared_BarsInputFormat(), bench.file(text)));
        }
    }

    @Test
    void blocksThatStartWithinAByte() throws Exception {
        Random random = new Random(2);
        List<Line> lines = IntStream.range(0, 24_000)
                .mapToObj(i -> new Line(i + " " + random.nextInt(1000) + " text"))
                .toList();
        Path file = bench.file(
                ".bz2", inSmallBlocks(Files.readAllBytes(bench.write(new Declared_LineOutputFormat<>(), lines))));
        long[] blocks = blockPositions(file);
        assertThat(blocks).hasSize(4);
        assertThat(bench.readCut(new Declared_LineInputFormat(), file, around(blocks)))
                .isEqualTo(lines);
        bench.conf.setLong("mapreduce.input.fileinputformat.split.maxsize", 9000);
        assertThat(bench.read(new Declared_LineInputFormat(), file)).containsExactlyInAnyOrderElementsOf(lines);
    }

    @Test
    void aDamagedBlockIsNeverPassedOver() throws Exception {
        BZip2Codec codec = ReflectionUtils.newInstance(BZip2Codec.class, bench.conf);
        byte[] whole = CompressionTest.compress(codec, "a\n", "b\n", "c\n");
        long[] blocks = blockPositions(bench.file(".bz2", whole));
        for (long block : blocks) {
            for (int into : new int[] {2, 7}) {
                byte[] damaged = whole.clone();
                damaged[(int) block + into] ^= 1;
                Path file = bench.file(".bz2", damaged);
                assertThatIOException()
                        .isThrownBy(() -> bench.read(new Declared_LenientInputFormat(), file))
                        .withMessageContaining("damaged");
                assertThatIOException()
                        .isThrownBy(() -> bench.readCut(new Declared_LenientInputFormat(), file, blocks))
                        .withMessageContaining("damaged");
            }
        }
        Path cutOff = bench.file(".bz2", Arrays.copyOf(whole, (int) blocks[2] + 3));
        assertThatIOException()
                .isThrownBy(() -> bench.readCut(new Declared_LenientInputFormat(), cutOff, blocks))
                .withMessageContaining("cut off");
    }

    @Test
    void hadoopsOwnBoundaryFiles() throws Exception {
        List<String> rows = Files.readAllLines(PublicData.path("hadoop-splits/expected.tsv"));
        assertThat(rows).hasSize(5);
        for (String row : rows.subList(1, rows.size())) {
            Path file = PublicData.path("hadoop-splits/" + row.substring(0, row.indexOf('\t')));
            long[] cuts = file.toString().endsWith(".bz2")
                    ? around(blockPositions(file))
                    : LongStream.range(1, Files.size(file)).toArray();
            for (long[] pieces : List.of(new long[0], cuts)) {
                MessageDigest digest = MessageDigest.getInstance("SHA-256");
                bench.readCut(new Declared_LineInputFormat(), file, pieces)
                        .forEach(line -> digest.update((line.text() + "\n").getBytes(UTF_8)));
                assertThat(row).endsWith(HexFormat.of().formatHex(digest.digest()));
            }
        }
    }

    private static long[] around(long[] blocks) {
        return LongStream.of(blocks)
                .flatMap(at -> LongStream.rangeClosed(at - 2, at + 7))
                .toArray();
    }

    private static byte[] inSmallBlocks(byte[] data) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(new byte[] {'B', 'Z'});
        try (OutputStream out = new CBZip2OutputStream(file, 1)) {
            out.write(data);
        }
        return file.toByteArray();
    }

    /** The bytes in which blocks start, found in the file's bits written out as text. */
    private static long[] blockPositions(Path file) throws IOException {
        StringBuilder bits = new StringBuilder();
        for (byte each : Files.readAllBytes(file)) {
            bits.append(Integer.toBinaryString(0x100 | (each & 0xff)), 1, 9);
        }
        String marker = "00" + BLOCK_MARKER.toString(2);
        return IntStream.iterate(bits.indexOf(marker), at -> at >= 0, at -> bits.indexOf(marker, at + 1))
                .mapToLong(at -> at / 8)
                .toArray();
    }
}
