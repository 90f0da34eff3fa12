package io.splitwright.formattests.positional;

import static io.splitwright.formattests.positional.Trial.hex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.positional.Bytes.Capture;
import io.splitwright.formattests.positional.Bytes.Grid;
import io.splitwright.formattests.positional.Bytes.Message;
import io.splitwright.formattests.positional.Bytes.Packet;
import io.splitwright.formattests.positional.Bytes.Picture;
import io.splitwright.formattests.positional.Bytes.Skipped;
import io.splitwright.formattests.positional.Bytes.Tag;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinaryFilesTest {
    @TempDir
    Path folder;

    private static Picture picture(int count, int columns, String pixels) {
        return new Picture(new Grid((short) 0x0803, count, (byte) 1, (byte) columns), hex(pixels));
    }

    @Test
    void sevenBytesOfThreeByteRecordsAreTwoAndAnError() throws Exception {
        var triple = new Trial<>(folder, new Bytes_TripleInputFormat(), new Bytes_TripleOutputFormat<>());
        Path file = triple.file(hex("010203 040506 07"));
        var format = new Bytes_TripleInputFormat();
        Configuration conf = new Configuration();
        InputSplit split = format.getSplits(Tasks.reading(conf, file)).get(0);
        TaskAttemptContext context = Tasks.attempt(conf, 0, 0);
        try (var reader = format.createRecordReader(split, context)) {
            reader.initialize(split, context);
            for (String expected : List.of("010203", "040506")) {
                assertThat(reader.nextKeyValue()).isTrue();
                assertThat(reader.getCurrentValue().bytes()).isEqualTo(hex(expected));
            }
            assertThatThrownBy(reader::nextKeyValue)
                    .hasMessageContainingAll(file.getFileName().toString(), "offset 6");
        }
        triple.assertFailsUnderEveryCut(hex("010203 040506 07"));
    }

    @Test
    void aRunOfFixedRecordsEndsAtTheCut() throws Exception {
        var triple = new Trial<>(folder, new Bytes_TripleInputFormat(), new Bytes_TripleOutputFormat<>());
        byte[] file = hex("010101 020202 030303 040404 050505 060606 070707");
        assertThat(triple.assertCuts(file, 100)).isPositive();
        assertThat(triple.bufferSize(10).assertCuts(file, 100)).isPositive();
    }

    @Test
    void aHeaderOfAKnownSizeIsSkippedButCannotBeWritten() throws Exception {
        var skipped = new Trial<>(folder, new Bytes_SkippedInputFormat(), new Bytes_SkippedOutputFormat<>());
        byte[] file = hex("efbbbf00 0001 0002");
        skipped.assertReads(file, List.of(new Skipped(4, (short) 1), new Skipped(6, (short) 2)));
        assertThat(skipped.assertCuts(file, 100)).isPositive();
        assertThat(skipped.read(hex("00000000"))).isEmpty();
        skipped.assertBad(hex("000000"), "shorter than its header of 4 bytes");
        skipped.assertRefused(new Skipped(0, (short) 1), "@FileHeader");
    }

    @Test
    void aHeaderGivesTheSizeOfRecordsAndCountsThem() throws Exception {
        var pictures =
                new Trial<>(folder, new Bytes_PictureInputFormat(), new Bytes_PictureOutputFormat<>()).bufferSize(3);
        byte[] file = hex("0803 00000002 0103 010203 040506");
        pictures.assertBothWays(file, List.of(picture(2, 3, "010203"), picture(2, 3, "040506")));
        assertThat(pictures.assertCuts(file, 100)).isPositive();
        assertThat(pictures.write(List.of(picture(70, 3, "010203"), picture(9, 3, "040506"))))
                .isEqualTo(file);
        assertThat(pictures.write(List.of())).isEmpty();
        assertThat(pictures.read(hex("0803 00000000 0103"))).isEmpty();
    }

    @Test
    void aCountedHeaderIsCompressedWithItsRecords() throws Exception {
        var pictures = new Trial<>(folder, new Bytes_PictureInputFormat(), new Bytes_PictureOutputFormat<>())
                .compressing("GzipCodec");
        Path file = pictures.writePart(List.of(picture(0, 1, "01"), picture(0, 1, "02")));
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(in.readAllBytes()).isEqualTo(hex("0803 00000002 0101 01 02"));
        }
        assertThat(pictures.read(file)).hasSize(2);
    }

    @Test
    void aHeaderThatDisagreesWithItsFileIsAnError() throws Exception {
        var pictures = new Trial<>(folder, new Bytes_PictureInputFormat(), new Bytes_PictureOutputFormat<>());
        for (String records : List.of("", "010203", "010203 040506 070809")) {
            byte[] file = hex("0803 00000002 0103" + records);
            pictures.assertBad(file, "counts 2 records, but the file holds " + hex(records).length / 3);
            pictures.assertFailsUnderEveryCut(file);
        }
        pictures.assertBad(hex("0801 00000001 0101 01"), "0x0801 is not the magic number 0x0803");
        pictures.assertBad(hex("0308 00000001 0101 01"), "byteOrder");
        pictures.assertBad(hex("0803 00000001 0100"), "0 bytes");
        pictures.assertBad(hex("0803 00000001 01ff 01"), "\"pixels\"", "-1");
    }

    @Test
    void theRecordsOfOneFileShareTheirHeader() throws Exception {
        var pictures = new Trial<>(folder, new Bytes_PictureInputFormat(), new Bytes_PictureOutputFormat<>());
        List<Picture> taken = new ArrayList<>();
        byte[] file = pictures.writeWhatFits(
                List.of(
                        picture(0, 0, ""),
                        picture(0, 2, "01"),
                        picture(0, 1, "01"),
                        picture(0, 2, "0203"),
                        picture(0, 1, "04")),
                taken);
        assertThat(file).isEqualTo(hex("0803 00000002 0101 01 04"));
        pictures.assertRefused(new Picture(null, hex("")), "file header is null");
    }

    @Test
    void eachFileTakesItsByteOrderFromItsMagicNumber() throws Exception {
        var packets = new Trial<>(folder, new Bytes_PacketInputFormat(), new Bytes_PacketOutputFormat<>());
        Capture big = new Capture((short) 0xa1b2, (short) 1, "a");
        Capture little = new Capture((short) 0xb2a1, (short) 1, "a");
        List<Packet> bigs = List.of(new Packet(big, (short) 3, hex("07")), new Packet(big, (short) 2, hex("")));
        List<Packet> littles = List.of(new Packet(little, (short) 3, hex("07")));
        packets.assertBothWays(hex("a1b2 0001 61 0003 07 0002"), bigs);
        packets.assertBothWays(hex("b2a1 0100 61 0300 07"), littles);

        Path both = Files.createDirectory(folder.resolve("both"));
        for (int i = 0; i < 20; i++) {
            Files.write(both.resolve(i + ".bin"), hex(i % 2 == 0 ? "a1b2 0001 61 0003 07" : "b2a1 0100 61 0300 07"));
        }
        assertThat(packets.read(both)).hasSize(20).allMatch(packet -> packet.length() == 3);
        assertThat(packets.writeWhatFits(List.of(bigs.get(0), littles.get(0), bigs.get(1)), new ArrayList<>()))
                .isEqualTo(hex("a1b2 0001 61 0003 07 0002"));
        packets.assertRefused(new Packet(big, (short) 4, hex("07")), "\"data\"", "the length is 1, but 2");
    }

    @Test
    void recordsThatGiveTheirOwnLengthsAreCut() throws Exception {
        var packets = new Trial<>(folder, new Bytes_PacketInputFormat(), new Bytes_PacketOutputFormat<>());
        byte[] nested = hex("a1b2 0000 0008 000307 000307");
        assertThat(packets.read(nested)).hasSize(1);
        assertThat(packets.assertCuts(nested, 100)).isPositive();
        packets.assertBad(hex("a1b2 0000 0001 00"), "offset 4", "cannot be told", "\"data\"");
    }

    @Test
    void aBadRecordIsSkippedButALostStartFailsTheTask() throws Exception {
        Path rejected = folder.resolve("rejected");
        var messages = new Trial<>(folder, new Bytes_MessageInputFormat(), new Bytes_MessageOutputFormat<>())
                .set(TaskRejects.DIRECTORY.name(), rejected.toUri())
                .bufferSize(2);
        String good = "7e 0002 0161 00 01 00000005";
        List<Message> one = List.of(
                new Message((byte) 0x7e, (short) 2, List.of(new Tag(1, "a"), new Tag(0, "")), (byte) 1, new int[] {5}));
        messages.assertBothWays(hex(good), one);
        messages.assertReads(hex("7e 0001 01ff 00" + "7e 0000 09" + "00".repeat(36) + good), one);
        messages.assertBad(hex(good + "7f 0000 00"), "offset 11", "cannot be told", "magic");
        messages.assertBad(hex(good + "7e 0000 02 00000005"), "offset 11", "the file ends within a record of 12 bytes");
        messages.assertBad(hex(good + "7e 00"), "offset 11", "the file ends within");
        messages.assertBad(hex("7e 7fff" + "00".repeat(2000)), "record limit of 1024");
    }
}
