package io.splitwright.formattests.framed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.formattests.framed.Declared.Lenient;
import io.splitwright.formattests.framed.Declared.Line;
import io.splitwright.formattests.framed.Declared.Placed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompressionTest {
    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @ParameterizedTest
    @ValueSource(classes = {GzipCodec.class, DefaultCodec.class, SnappyCodec.class, BZip2Codec.class})
    void whatTheJobCompressesReadsBack(Class<? extends CompressionCodec> type) throws Exception {
        bench.conf.setBoolean("mapreduce.output.fileoutputformat.compress", true);
        bench.conf.set("mapreduce.output.fileoutputformat.compress.codec", type.getName());
        List<Line> lines = IntStream.range(0, 5000)
                .mapToObj(i -> new Line(i == 70 ? "long".repeat(80_000) : "line " + i))
                .toList();
        Path file = bench.write(new Declared_LineOutputFormat<>(), lines);
        assertThat(file).hasFileName("part-m-00000" + codec(type).getDefaultExtension());
        assertThat(bench.read(new Declared_LineInputFormat(), file)).isEqualTo(lines);
        assertThat(bench.readCut(new Declared_LineInputFormat(), file, 0, 100)).isEqualTo(lines);
        assertThat(bench.splitCount(new Declared_LineInputFormat(), file, 1000) > 1)
                .isEqualTo(type == BZip2Codec.class);
    }

    @ParameterizedTest
    @ValueSource(classes = {GzipCodec.class, DefaultCodec.class, SnappyCodec.class, BZip2Codec.class})
    void emptyAndJoinedFiles(Class<? extends CompressionCodec> type) throws Exception {
        CompressionCodec codec = codec(type);
        String extension = codec.getDefaultExtension();
        assertThat(bench.read(new Declared_LineInputFormat(), bench.file(extension, new byte[0])))
                .isEmpty();
        assertThat(bench.read(new Declared_LineInputFormat(), bench.file(extension, compress(codec, ""))))
                .isEmpty();
        Path joined = bench.file(extension, compress(codec, "", "a\nb", "", "c\nd\n", ""));
        assertThat(bench.read(new Declared_PlacedInputFormat(), joined))
                .containsExactly(new Placed(0, "a"), new Placed(2, "bc"), new Placed(5, "d"));
    }

    @ParameterizedTest
    @ValueSource(classes = {GzipCodec.class, DefaultCodec.class, SnappyCodec.class, BZip2Codec.class})
    void aFileThatIsCutOffAnywhereFailsEvenUnderSkip(Class<? extends CompressionCodec> type) throws Exception {
        CompressionCodec codec = codec(type);
        int firstMember = compress(codec, "one\ntwo\n").length;
        byte[] whole = compress(codec, "one\ntwo\n", "three\n");
        for (int length = 1; length < whole.length; length++) {
            Path file = bench.file(codec.getDefaultExtension(), Arrays.copyOf(whole, length));
            if (length == firstMember) {
                assertThat(bench.read(new Declared_LenientInputFormat(), file))
                        .containsExactly(new Lenient("one"), new Lenient("two"));
            } else {
                assertThatIOException()
                        .as("%d of %d bytes", length, whole.length)
                        .isThrownBy(() -> bench.readCut(new Declared_LenientInputFormat(), file))
                        .withMessageContainingAll(file.toString(), "cut off");
            }
        }
    }

    @Test
    void withNoCodecNamedAJobWritesZlib() throws Exception {
        bench.conf.setBoolean("mapreduce.output.fileoutputformat.compress", true);
        assertThat(bench.write(new Declared_LineOutputFormat<>(), List.of(new Line("a"))))
                .hasFileName("part-m-00000.deflate");
    }

    @Test
    void theNameDecidesInAnyLetterCase() throws Exception {
        assertThat(bench.read(new Declared_LineInputFormat(), bench.file(".GZ", compress(codec(GzipCodec.class), "a"))))
                .containsExactly(new Line("a"));
        for (String extension : List.of(".gz", ".bz2")) {
            Path plain = bench.file(extension, "this is not compressed\n".getBytes(UTF_8));
            assertThatIOException()
                    .isThrownBy(() -> bench.read(new Declared_LenientInputFormat(), plain))
                    .withMessageContaining(plain.toString())
                    .withMessageMatching(".*not (a gzip file|bzip2).*");
        }
    }

    @Test
    void aRecordWithAnOffsetIsNotCutInBzip2() throws Exception {
        Path file = bench.file(".bz2", compress(codec(BZip2Codec.class), "a\n", "b\n", "c\n"));
        assertThat(bench.splitCount(new Declared_PlacedInputFormat(), file, 20)).isOne();
        assertThat(bench.readCut(new Declared_PlacedInputFormat(), file, Files.size(file) / 2))
                .containsExactly(new Placed(0, "a"), new Placed(2, "b"), new Placed(4, "c"));
    }

    private CompressionCodec codec(Class<? extends CompressionCodec> type) {
        return ReflectionUtils.newInstance(type, bench.conf);
    }

    /** Compresses each member on its own, and joins them as {@code cat} would. */
    static byte[] compress(CompressionCodec codec, String... members) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (String member : members) {
            try (OutputStream out = codec.createOutputStream(file)) {
                out.write(member.getBytes(UTF_8));
            }
        }
        return file.toByteArray();
    }
}
