package io.splitwright.formattests.framed;

import static io.splitwright.annotations.OnBadRecord.Action.SKIP;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.Endian;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.When;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.PublicData;
import io.splitwright.runtime.Framing;
import io.splitwright.runtime.RecordFormat;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.apache.hadoop.mapreduce.InputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files of records that give their own lengths are cut exactly, whatever their payloads hold. */
class LengthCutsTest {
    private static final String LATIN = "ISO-8859-1";

    @FramedInput(lengthPrefix = 1, charset = LATIN)
    record Tiny(@Content String text) {}

    @FramedInput(lengthPrefix = 4, maxRecordSize = "300", charset = LATIN)
    record Wide(@Content String text) {}

    @FramedInput(lengthPrefix = 4, maxRecordSize = "100", charset = LATIN)
    @OnBadRecord(SKIP)
    record Skipping(@Content String text) {}

    @FramedInput(lengthPrefix = 4, charset = LATIN)
    record Unbounded(@Content String text) {}

    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4, blocked = false, charset = LATIN)
    record Rdw(@Content String text) {}

    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4, blocked = true, charset = LATIN)
    record Vb(@Content String text) {}

    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4, spanned = true, charset = LATIN)
    record Vbs(@Content String text) {}

    @FramedInput(
            lengthPrefix = 4,
            lengthSize = 2,
            lengthAdjustment = -4,
            spanned = true,
            blocked = false,
            charset = LATIN)
    record Segments(@Content String text) {}

    @FramedInput(lengthPrefix = 4, lengthSize = 2, charset = LATIN)
    record Net(@Content String text) {}

    @FramedInput(lengthPrefix = 4, lengthOffset = 2, byteOrder = Endian.LITTLE, charset = LATIN)
    record Swapped(@Content String text) {}

    @FramedInput(lengthPrefix = 4, lengthOffset = 2, lengthAdjustment = -4, byteOrder = Endian.LITTLE, charset = LATIN)
    record SwappedGross(@Content String text) {}

    @FramedInput(framing = Flagged.class, charset = LATIN)
    record Valid(@Content String text) {}

    /** A flag that says whether the record is valid, two spare bytes, and a length with its low byte first. */
    static final class Flagged implements Framing.Bounded {
        @Override
        public long longestFrame() {
            return 5 + 0xffff;
        }

        @Override
        public boolean looksLikeStart(ByteBuffer bytes) {
            return (bytes.get(0) & ~1) == 0;
        }

        @Override
        public Frame measure(ByteBuffer bytes) {
            return new Frame(5, Character.reverseBytes(bytes.getChar(3)), 0);
        }

        @Override
        public boolean holdsRecord(ByteBuffer frame) {
            return frame.get(0) == 1;
        }

        @Override
        public void write(byte[] payload, OutputStream out) {
            throw new UnsupportedOperationException();
        }
    }

    @BinaryInput(charset = LATIN)
    record Own(
            @Unsigned @Width(1) int size,
            @Width(from = "size") String text) {}

    @BinaryInput
    sealed interface Message {
        @When("B")
        record Batch(@Width(1) String type, int id) implements Message {}

        @When("E")
        record Entry(@Parent Batch batch, @Width(1) String type, long value) implements Message {}
    }

    private final Random random = new Random(11);
    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void anyPayloadsReadTheSameUnderRandomCuts() throws Exception {
        check(LengthCutsTest_TinyFiles.FORMAT, new LengthCutsTest_TinyInputFormat(), Tiny::new, 1 << 20);
        check(LengthCutsTest_WideFiles.FORMAT, new LengthCutsTest_WideInputFormat(), Wide::new, 1 << 20);
        check(
                LengthCutsTest_OwnFiles.FORMAT,
                new LengthCutsTest_OwnInputFormat(),
                s -> new Own(s.length(), s),
                1 << 20);
        check(LengthCutsTest_RdwFiles.FORMAT, new LengthCutsTest_RdwInputFormat(), Rdw::new, 6 << 20);
    }

    private <V> void check(RecordFormat<V> files, InputFormat<?, V> format, Function<String, V> make, int size)
            throws Exception {
        List<V> records = payloads(size).stream().map(make).toList();
        Path file = bench.newPath();
        files.write(file, records);
        assertThat(bench.splitCount(format, file, size / 4)).isGreaterThan(3);
        assertCuts(format, file, records);
    }

    private <V> void assertCuts(InputFormat<?, V> format, Path file, List<V> records) throws Exception {
        for (int count : new int[] {2, 25}) {
            long[] cuts = random.longs(count, 1, Files.size(file)).sorted().toArray();
            assertThat(bench.readCut(format, file, cuts).equals(records))
                    .as("%s under %d cuts", format.getClass().getSimpleName(), count)
                    .isTrue();
        }
    }

    /** Long runs each of noise, zeros, nested frames and equal records that hide a second chain. */
    private List<String> payloads(int total) {
        List<String> all = new ArrayList<>();
        for (int run = 0; run < 6; run++) {
            for (int size = 0; size < total / (run == 3 ? 2 : 10); ) {
                byte[] noise = new byte[1 + random.nextInt(250)];
                random.nextBytes(noise);
                String payload = switch (run) {
                    case 1 -> "\0".repeat(noise.length);
                    case 2 -> "\0\5\0\0\0\0\0\0\1x".repeat(noise.length / 10);
                    case 3 -> "\0\100\0\0\0\0\0\74" + "\74".repeat(52);
                    default -> new String(noise, ISO_8859_1);
                };
                all.add(payload);
                size += payload.length() + 1;
            }
        }
        return all;
    }

    @Test
    void recordTypesOfSeveralSizesKeepTheirParents() throws Exception {
        List<Message> records = new ArrayList<>();
        while (records.size() < 80_000) {
            Message.Batch batch = new Message.Batch("B", random.nextInt());
            records.add(batch);
            long value = random.nextBoolean() ? 0x4545454545454545L : random.nextLong();
            records.addAll(Collections.nCopies(random.nextInt(25_000), new Message.Entry(batch, "E", value)));
        }
        Path file = bench.newPath();
        LengthCutsTest_MessageFiles.write(file, records);
        assertThat(bench.splitCount(new LengthCutsTest_MessageInputFormat(), file, 100_000))
                .isGreaterThan(3);
        assertCuts(new LengthCutsTest_MessageInputFormat(), file, records);
    }

    @Test
    void aRecordThatIsSkippedForItsSizeHidesNoRecords() throws Exception {
        List<Unbounded> all = new ArrayList<>(Collections.nCopies(500, new Unbounded("a")));
        all.add(250, new Unbounded("\0\0\0\1x".repeat(60_000)));
        Path file = bench.newPath();
        LengthCutsTest_UnboundedFiles.write(file, all);
        assertThat(bench.splitCount(new LengthCutsTest_UnboundedInputFormat(), file, 1000))
                .isOne();
        assertThat(bench.readCut(new LengthCutsTest_SkippingInputFormat(), file, 150_000, 250_000))
                .isEqualTo(Collections.nCopies(500, new Skipping("a")));
    }

    @Test
    void periodicDataIsReadInLinearTime() throws Exception {
        Path file = bench.newPath();
        List<Tiny> records = Collections.nCopies(1 << 18, new Tiny("?".repeat('?')));
        LengthCutsTest_TinyFiles.write(file, records);
        bench.conf.set(Bench.BUFFER, "4KiB");
        long before = LocalJobs.bytesRead();
        long[] cuts = LongStream.range(1, 64).map(i -> (i << 18) + 7).toArray();
        assertThat(bench.readCut(new LengthCutsTest_TinyInputFormat(), file, cuts))
                .hasSameSizeAs(records);
        assertThat(LocalJobs.bytesRead() - before).isLessThan(8 * Files.size(file));
    }

    @Test
    void anOrdinarySplitReadsUnderThreePercentExtra() throws Exception {
        List<String> payloads = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            byte[] bytes = new byte[200 + random.nextInt(1600)];
            random.nextBytes(bytes);
            payloads.add(new String(bytes, ISO_8859_1) + "\0".repeat(random.nextInt(40)));
        }
        Path rdw = bench.newPath();
        LengthCutsTest_RdwFiles.write(rdw, payloads.stream().map(Rdw::new).toList());
        assertLittleExtra(new LengthCutsTest_RdwInputFormat(), Files.readAllBytes(rdw));
        assertLittleExtra(new LengthCutsTest_VbsInputFormat(), blocks(payloads, true, true));
    }

    /** What a piece reads beyond its own bytes lies around its two cuts, so it does not depend on the piece's size. */
    private void assertLittleExtra(InputFormat<?, ?> format, byte[] part) throws Exception {
        Path file = bench.newPath();
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int size = 0; size < 24 << 20; size += part.length) {
                out.write(part);
            }
        }
        long before = LocalJobs.bytesRead();
        assertThat(bench.readPiece(format, file, 12 << 20, 4 << 20)).isNotEmpty();
        long extra = LocalJobs.bytesRead() - before - (4 << 20);
        assertThat(extra).isLessThan((128 << 20) * 3L / 100);
    }

    @Test
    void blockedAndSpannedFilesAreCut() throws Exception {
        List<String> payloads = payloads(6 << 20);
        assertCuts(
                new LengthCutsTest_VbInputFormat(),
                bench.file(".dat", blocks(payloads, false, true)),
                payloads.stream().map(Vb::new).toList());
        for (int i = 0; i < 4; i++) {
            payloads.add(random.nextInt(payloads.size()), "\0\10\3\0long".repeat(random.nextInt(60_000)));
        }
        assertCuts(
                new LengthCutsTest_VbsInputFormat(),
                bench.file(".dat", blocks(payloads, true, true)),
                payloads.stream().map(Vbs::new).toList());
        assertCuts(
                new LengthCutsTest_SegmentsInputFormat(),
                bench.file(".dat", blocks(payloads, true, false)),
                payloads.stream().map(Segments::new).toList());
    }

    /** Fills blocks as a mainframe does. A third of them have an extended descriptor word. */
    private byte[] blocks(List<String> payloads, boolean spans, boolean keepsBlocks) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        int done = 0;
        for (int next = 0; next < payloads.size(); ) {
            boolean extended = random.nextInt(3) == 0;
            ByteBuffer block = ByteBuffer.allocate(extended ? 70_000 : 300 + random.nextInt(30_000))
                    .position(4);
            while (next < payloads.size() && block.remaining() > (spans ? 4 : 260)) {
                String payload = payloads.get(next);
                int end = Math.min(payload.length(), done + Math.min(32_000, block.remaining() - 4));
                boolean goesOn = end < payload.length();
                block.putShort((short) (end - done + 4)).put((byte) ((done > 0 ? 2 : 0) | (goesOn ? 1 : 0)));
                block.put((byte) 0).put(payload.substring(done, end).getBytes(ISO_8859_1));
                done = goesOn ? end : 0;
                next += goesOn ? 0 : 1;
            }
            block.putInt(0, extended ? block.position() | 1 << 31 : block.position() << 16);
            int from = keepsBlocks ? 0 : 4;
            file.write(block.array(), from, block.position() - from);
        }
        return file.toByteArray();
    }

    @Test
    void spannedRecordsAreWrittenInSegments() throws Exception {
        List<Vbs> records = List.of(new Vbs("x".repeat(70_000)), new Vbs(""), new Vbs("ab"));
        Path file = bench.write(new LengthCutsTest_VbsOutputFormat<>(), records);
        assertThat(Files.readAllBytes(file)).startsWith(HexFormat.of().parseHex("7ff800007ff40100"));
        assertCuts(new LengthCutsTest_VbsInputFormat(), file, records);
        Path small = hex("000e0000" + "0005000061" + "0005010062" + "000e0000" + "0005030063" + "0005020064");
        assertThat(bench.readEveryWay(new LengthCutsTest_VbsInputFormat(), small))
                .containsExactly(new Vbs("a"), new Vbs("bcd"));
        assertThatIOException()
                .isThrownBy(() -> bench.read(new LengthCutsTest_VbInputFormat(), small))
                .withMessageContaining("spanned = true");
    }

    @Test
    void segmentsOutOfOrderFailUnderEveryCut() throws Exception {
        for (String codes : List.of("02", "20", "10", "01", "13")) {
            Path file = hex("0009000000050" + codes.charAt(0) + "0061" + "0009000000050" + codes.charAt(1) + "0062");
            for (int cut = 0; cut < 18; cut++) {
                long at = cut;
                assertThatIOException().isThrownBy(() -> bench.readCut(new LengthCutsTest_VbsInputFormat(), file, at));
            }
        }
    }

    @Test
    void cobrixDescriptorWords() throws Exception {
        InputFormat<?, Swapped> swapped = new LengthCutsTest_SwappedInputFormat();
        for (String set : List.of("test4_data/COMP.DETAILS.SEP30.DATA.dat", "test17/HIERARCHICAL.DATA.RDW.dat")) {
            Path file = PublicData.path("mainframe/" + set);
            assertCuts(swapped, file, bench.read(swapped, file));
        }
        assertCuts(
                new LengthCutsTest_NetInputFormat(),
                PublicData.path("mainframe/test5b_data/COMP.DETAILS.FEB02.DATA.RDW.BE.dat"),
                bench.read(swapped, PublicData.path("mainframe/test5_data/COMP.DETAILS.SEP30.DATA.dat")).stream()
                        .map(each -> new Net(each.text()))
                        .toList());
    }

    @Test
    void cobrixHeadersOfOtherForms() throws Exception {
        assertSegments(
                new LengthCutsTest_SwappedGrossInputFormat(),
                "test14_data/COMP.DETAILS.JUL02.DATA.dat",
                SwappedGross::text);
        assertSegments(new LengthCutsTest_ValidInputFormat(), "test11_data/COMP.DETAILS.MAY30.DATA.dat", Valid::text);
    }

    private <V> void assertSegments(InputFormat<?, V> format, String set, Function<V, String> text) throws Exception {
        Path file = PublicData.path("mainframe/" + set);
        List<V> records = bench.read(format, file);
        assertThat(records.stream().map(text).map(String::length).distinct()).containsExactly(64, 60);
        assertCuts(format, file, records);
    }

    private Path hex(String digits) throws Exception {
        return bench.file(".dat", HexFormat.of().parseHex(digits));
    }
}
