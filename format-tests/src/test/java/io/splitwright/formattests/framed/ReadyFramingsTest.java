package io.splitwright.formattests.framed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.FramedInput;
import io.splitwright.formats.FastaFraming;
import io.splitwright.formats.FastqFraming;
import io.splitwright.formats.PcapFraming;
import io.splitwright.formats.RdwFraming;
import io.splitwright.formats.WarcFraming;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.PublicData;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Framing;
import io.splitwright.runtime.RecordFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadyFramingsTest {
    @FramedInput(framing = FastqFraming.class)
    record Read(@Content String text) {}

    @FramedInput(framing = FastaFraming.class)
    record Sequence(@Content String text) {}

    @FramedInput(framing = WarcFraming.class, charset = "ISO-8859-1")
    record Archived(@Content String text) {}

    @FramedInput(framing = RdwFraming.class, charset = "ISO-8859-1")
    record Variable(@Content String text) {}

    @FramedInput(framing = PcapFraming.class, fileHeaderSize = 24, charset = "ISO-8859-1")
    record Packet(@FileHeader String header, @Content String text) {}

    @FramedInput(framing = Ended.class)
    record Item(@Content String text) {}

    private final Random random = new Random(7);
    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    /** A length of one byte before each payload, and 0xFF after the last. */
    static final class Ended implements Framing {
        @Override
        public Frame measure(ByteBuffer bytes) {
            return new Frame(1, Math.max(0, bytes.get(0)), 0);
        }

        @Override
        public boolean holdsRecord(ByteBuffer frame) {
            return frame.get(0) >= 0;
        }

        @Override
        public void verifyLast(ByteBuffer frame) throws IOException {
            if (holdsRecord(frame)) {
                throw new IOException("it has no ending");
            }
        }

        @Override
        public void write(byte[] payload, OutputStream out) throws IOException {
            out.write(payload.length);
            out.write(payload);
        }

        @Override
        public void writeEnding(OutputStream out) throws IOException {
            out.write(0xff);
        }
    }

    @Test
    void aFramingWritesAnEndingAndMissesIt() throws Exception {
        Path file = bench.write(new ReadyFramingsTest_ItemOutputFormat<>(), List.of(new Item("a")));
        assertThat(file).hasBinaryContent(new byte[] {1, 'a', -1});
        assertThat(bench.read(new ReadyFramingsTest_ItemInputFormat(), file)).containsExactly(new Item("a"));
        assertThat(bench.count(new ReadyFramingsTest_ItemInputFormat(), file, FormatCounter.OTHER_FRAMES))
                .isOne();
        assertThatIOException()
                .isThrownBy(() -> bench.read(new ReadyFramingsTest_ItemInputFormat(), bench.file("\1a")))
                .withMessageContaining("it has no ending");
    }

    @Test
    void eachReadsBackUnderRandomCuts() throws Exception {
        check(ReadyFramingsTest_ReadFiles.FORMAT, new ReadyFramingsTest_ReadInputFormat(), 300, () -> {
            int size = random.nextInt(9);
            String wrap = random.nextBoolean() ? "$1" : "$1\n";
            return new Read("@" + text("r@+ ", 4) + "\n" + text("ACGT", size).replaceAll("(...)(?=.)", wrap) + "\n+\n"
                    + text("@+I", size));
        });
        check(
                ReadyFramingsTest_SequenceFiles.FORMAT,
                new ReadyFramingsTest_SequenceInputFormat(),
                300,
                () -> new Sequence(">" + text("a> ", 5) + "\nAC\n\nGT".repeat(random.nextInt(3))));
        check(
                ReadyFramingsTest_ArchivedFiles.FORMAT,
                new ReadyFramingsTest_ArchivedInputFormat(),
                100,
                () -> new Archived(warc((warc(text("a\r\n", 5)) + "\r\n\r\n").repeat(random.nextInt(3)))));
        check(
                ReadyFramingsTest_VariableFiles.FORMAT,
                new ReadyFramingsTest_VariableInputFormat(),
                3000,
                () -> new Variable(text("\0\0\0\4\10a", random.nextInt(1500))));
    }

    @Test
    void aCaptureIsCutWithUnderThreePercentExtra() throws Exception {
        String header = new String(
                ByteBuffer.allocate(24).putInt(0xa1b2c3d4).putInt(16, 262_144).array(), ISO_8859_1);
        InputFormat<?, Packet> format = new ReadyFramingsTest_PacketInputFormat();
        Path file = check(ReadyFramingsTest_PacketFiles.FORMAT, format, 20_000, () -> {
            byte[] bytes = new byte[16 + (random.nextBoolean() ? 60 : 1514)];
            random.nextBytes(bytes);
            ByteBuffer.wrap(bytes)
                    .putInt(8, bytes.length - 16)
                    .putInt(12, bytes.length - 16)
                    .put(50, new byte[20]);
            return new Packet(header, new String(bytes, ISO_8859_1));
        });
        long before = LocalJobs.bytesRead();
        assertThat(bench.readPiece(format, file, 9 << 20, 3 << 20)).isNotEmpty();
        long extra = LocalJobs.bytesRead() - before - (3 << 20);
        assertThat(extra).isLessThan((128 << 20) * 3L / 100);
    }

    private <V> Path check(RecordFormat<V> files, InputFormat<?, V> format, int count, Supplier<V> make)
            throws Exception {
        List<V> records = Stream.generate(make).limit(count).toList();
        Path file = bench.newPath();
        files.write(file, records);
        assertThat(bench.splitCount(format, file, Files.size(file) / 4)).isGreaterThan(3);
        assertThat(readCut(format, file, count > 1000 ? 8 : 100).equals(records))
                .as(format.toString())
                .isTrue();
        return file;
    }

    private <V> List<V> readCut(InputFormat<?, V> format, Path file, int cuts) throws Exception {
        return bench.readCut(
                format, file, random.longs(cuts, 1, Files.size(file)).sorted().toArray());
    }

    private String text(String letters, int size) {
        StringBuilder text = new StringBuilder();
        random.ints(size, 0, letters.length()).forEach(i -> text.append(letters.charAt(i)));
        return text.toString();
    }

    private static String warc(String block) {
        return "WARC/1.1\r\ncontent-length: " + block.length() + "\r\n\r\n" + block;
    }

    @Test
    void aReadThatIsCutOffFails() {
        for (String text : List.of("@r", "@r\nACGT\n", "@r\nACGT\n+\nII", "@r\nACGT\n+\nII\n@s\nAC\n+\nIII\n")) {
            assertThatIOException()
                    .isThrownBy(() -> bench.read(new ReadyFramingsTest_ReadInputFormat(), bench.file(text)))
                    .withMessageContaining("offset");
        }
    }

    @Test
    void publicReads() throws Exception {
        InputFormat<?, Read> format = new ReadyFramingsTest_ReadInputFormat();
        for (String name : List.of("faults/fastq/r", "faults/fastq/no-last-newline", "science/tricky")) {
            assertThat(bench.readEveryWay(format, PublicData.path(name + ".fastq")))
                    .hasSize(4);
        }
        assertThat(readCut(format, PublicData.path("science/longreads_original_sanger.fastq"), 50))
                .hasSize(10);
        assertThat(readCut(format, PublicData.path("science/example.fastq"), 50))
                .hasSize(3)
                .isEqualTo(readCut(format, PublicData.path("science/example.fastq.bgz"), 5));
    }

    @Test
    void aPublicWebArchive() throws Exception {
        InputFormat<?, Archived> format = new ReadyFramingsTest_ArchivedInputFormat();
        Path file = PublicData.path("archives/example.warc.gz");
        List<Archived> records = bench.read(format, file);
        byte[] first = records.get(0).text().getBytes(ISO_8859_1);
        assertThat(WarcFraming.field(first, "warc-type")).contains("warcinfo");
        assertThat(WarcFraming.block(first)).hasSize(249);
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(readCut(format, bench.file(".warc", in.readAllBytes()), 50))
                    .hasSize(6)
                    .isEqualTo(records);
        }
    }

    @Test
    void aBlockIsNotTakenForOneOfItsRecords() throws Exception {
        byte[] block = HexFormat.of().parseHex("000e0000" + "0005000041" + "0005000042");
        try (Stream<Variable> records = ReadyFramingsTest_VariableFiles.read(new ByteArrayInputStream(block))) {
            assertThatThrownBy(records::toList).hasMessageContaining("blocked = true");
        }
    }
}
