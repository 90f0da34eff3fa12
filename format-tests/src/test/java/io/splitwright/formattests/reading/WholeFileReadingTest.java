package io.splitwright.formattests.reading;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.hadoop.input.PieceRecordReader;
import io.splitwright.runtime.hadoop.shuffle.RecordSerialization;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileReadingTest {
    private Inputs inputs;

    @BeforeEach
    void makeInputs(@TempDir Path scratch) throws IOException {
        inputs = new Inputs(scratch);
    }

    @Test
    void everyNameIsReadOnceAndIntact() throws Exception {
        List<String> names = List.of(
                "_DSC0001.JPG",
                "IMG_2.JPG",
                "shot 10:30.png",
                "a,b.png",
                "[1].png",
                "1.png",
                "50%20off.png",
                "50 off.png",
                "ä 写真.png",
                "a\u0308.png",
                "a/x.png",
                "b/x.png",
                "c:d/#e?*\\{.png",
                "line\nbreak",
                " padded ",
                "n".repeat(255));
        for (String name : names) {
            inputs.write(name, name);
        }

        List<Blob> blobs = inputs.read(new BlobInputFormat());

        assertThat(blobs).extracting(Blob::path).containsExactlyInAnyOrderElementsOf(names);
        assertThat(blobs)
                .allSatisfy(blob -> assertThat(blob.bytes()).asString(UTF_8).isEqualTo(blob.path()));
    }

    @Test
    void readingNeedsNeitherAUtf8LocaleNorAnyProgram() throws Exception {
        inputs.write("ä/写真.png", "four");

        assertThat(Forked.run(PrintSizes.class, "64m", "C", inputs.directory.toString()))
                .contains("ä/写真.png 4");
    }

    @Test
    void aRecordHoldsItsOwnFileExactly() throws Exception {
        Instant modified = Instant.parse("2024-03-11T07:00:00.123Z");
        Files.setLastModifiedTime(inputs.write("a", "four"), FileTime.from(modified));
        inputs.write("b", "1");
        inputs.write("c", "");

        List<Blob> blobs = inputs.read(new BlobInputFormat());

        assertThat(blobs)
                .extracting(Blob::size, blob -> new String(blob.bytes(), UTF_8))
                .containsExactly(tuple(4L, "four"), tuple(1L, "1"), tuple(0L, ""));
        assertThat(blobs.get(0).modifiedAt()).isEqualTo(modified);
    }

    @Test
    void keysAreFreshAndProgressFollowsTheBytes() throws Exception {
        inputs.write("a", new byte[100]);
        inputs.write("b/c", new byte[700]);
        inputs.write("d", new byte[200]);
        List<Text> keys = new ArrayList<>();
        List<Float> progress = new ArrayList<>();

        RecordReader<Text, Blob> reader = inputs.open(new BlobInputFormat());
        progress.add(reader.getProgress());
        while (reader.nextKeyValue()) {
            keys.add(reader.getCurrentKey());
            progress.add(reader.getProgress());
        }
        assertThat(reader.nextKeyValue()).isFalse();
        reader.close();
        reader.close();

        assertThat(keys).map(Text::toString).containsExactly("a", "b/c", "d");
        assertThat(progress).containsExactly(0f, 0.1f, 0.8f, 1f);
        assertThat(reader.getProgress()).isEqualTo(1f);
    }

    @Test
    void aFileOfThreeGibibytesStreamsButIsRefusedAsAnArray() throws Exception {
        inputs.writeSparse("video.raw", 3L << 30);

        assertThatThrownBy(() -> inputs.read(new BlobInputFormat()))
                .hasMessageContainingAll("video.raw", "3221225472 bytes", "512 MiB", "FileContent");
        inputs.conf.set("splitwright.file.max.size", "4GiB");
        assertThatThrownBy(() -> inputs.read(new BlobInputFormat())).hasMessageContaining("over the limit");

        FileContent content = inputs.read(new StreamedInputFormat()).get(0).content();
        assertThat(content.size()).isEqualTo(3L << 30);
        try (InputStream in = content.open()) {
            in.skipNBytes((3L << 30) - 2);
            assertThat(in.readAllBytes()).containsExactly(0, 1);
        }
    }

    @Test
    void aHeapThatIsTooSmallIsANamedError() throws Exception {
        inputs.write("never/small", "");
        inputs.writeSparse("never/larger-than-the-heap", 100 << 20);
        inputs.write("barely/small", "");
        inputs.writeSparse("barely/larger-than-the-room", 55 << 20);

        String printed = Forked.run(
                PrintSizes.class, "64m", "C.UTF-8", inputs.directory + "/never", inputs.directory + "/barely");

        assertThat(printed)
                .contains("larger-than-the-heap", "larger-than-the-room", "mapreduce.map.memory.mb")
                .doesNotContain("OutOfMemoryError");
    }

    @Test
    void badFilesAreKeptByPathAndTheRestAreRead() throws Exception {
        byte[] whole = Inputs.gzip("a text that is cut off in the middle");
        inputs.write("a-large", "x".repeat(1025));
        inputs.write("b-bomb.gz", Inputs.gzip("x".repeat(1025)));
        inputs.write("c-cut.gz", Arrays.copyOf(whole, whole.length - 12));
        inputs.write("d-no-trailer.gz", Arrays.copyOf(whole, whole.length - 4));
        inputs.write("e-latin1", new byte[] {'c', 'a', 'f', (byte) 0xe9, '!'});
        inputs.write("f-spam", "spam");
        inputs.write("g-empty.gz", "");
        inputs.write("h-full.gz", Inputs.gzip("x".repeat(1024)));
        inputs.write("i-marked", "\uFEFFtext");

        assertThat(inputs.read(new NoteInputFormat()))
                .containsExactly(
                        new Note("g-empty.gz", ""),
                        new Note("h-full.gz", "x".repeat(1024)),
                        new Note("i-marked", "text"));
        assertThat(inputs.rejected())
                .map(record -> record.file() + " " + record.reason())
                .satisfiesExactly(
                        line -> assertThat(line).contains("a-large", "1025 bytes", "1 KiB"),
                        line -> assertThat(line).contains("b-bomb.gz", "decompressed", "1 KiB"),
                        line -> assertThat(line).contains("c-cut.gz", "damaged"),
                        line -> assertThat(line).contains("d-no-trailer.gz", "damaged"),
                        line -> assertThat(line).contains("e-latin1", "offset 3", "UTF-8"),
                        line -> assertThat(line).contains("f-spam", "it is spam"));
    }

    @Test
    void skippingWithNowhereToKeepRecordsIsRefusedAtPlanning() throws Exception {
        inputs.write("a", "text");
        inputs.conf.unset("splitwright.rejected.dir");

        assertThatThrownBy(() -> inputs.plan(new NoteInputFormat())).hasMessageContaining("splitwright.rejected.dir");
    }

    @Test
    void filesAreDecompressedOnlyIfDeclaredSo() throws Exception {
        inputs.write("a.gz", Inputs.gzip("text"));

        assertThat(inputs.read(new BlobInputFormat()).get(0).bytes()).isEqualTo(Inputs.gzip("text"));
        assertThat(inputs.read(new StreamedInputFormat()).get(0).readAll())
                .asString(UTF_8)
                .isEqualTo("text");
    }

    @Test
    void largeCompressedContentIsReadUpToTheLimit() throws Exception {
        String text = "0123456789".repeat(900_000);
        inputs.write("at.gz", Inputs.gzip(text));
        inputs.write("over.gz", Inputs.gzip(text + "!"));
        inputs.conf.setInt("splitwright.file.max.size", text.length());

        assertThat(inputs.read(new NoteInputFormat()))
                .map(note -> note.text().equals(text))
                .containsExactly(true);
        assertThat(inputs.rejected()).singleElement().asString().contains("over.gz", "over the limit");
    }

    @Test
    void aHandleCrossesTheShuffleByReference() throws Exception {
        inputs.write("ä 1:2.gz", Inputs.gzip("x".repeat(100_000)));
        inputs.write("plain", new byte[100_000]);
        ContentCodec<FileContent> codec = RecordSerialization.fileContentCodec(inputs.conf);

        assertThat(inputs.read(new StreamedInputFormat())).hasSize(2).allSatisfy(file -> {
            byte[] reference = codec.encode(file.content());
            assertThat(reference).hasSizeLessThan(1_000);
            assertThat(codec.decode(reference)).isEqualTo(file.content());
            assertThat(new Streamed("", codec.decode(reference)).readAll()).hasSize(100_000);
        });
    }

    @Test
    void hadoopsOwnSplitsGiveEachFileOnce() throws Exception {
        org.apache.hadoop.fs.Path file = hadoopPath(inputs.write("sub/a", "0123456789"));
        inputs.conf.set(FileInputFormat.INPUT_DIR, hadoopPath(inputs.directory) + "/*");

        assertThat(inputs.read(new NoteInputFormat(), new FileSplit(file, 0, 0, null)))
                .isEmpty();
        assertThat(inputs.read(new NoteInputFormat(), new FileSplit(file, 0, 4, null)))
                .containsExactly(new Note("sub/a", "0123456789"));
        assertThat(inputs.read(new NoteInputFormat(), new FileSplit(file, 4, 6, null)))
                .isEmpty();
        inputs.conf.set(FileInputFormat.INPUT_DIR, file.toString());
        assertThat(inputs.read(
                        new NoteInputFormat(),
                        new CombineFileSplit(new org.apache.hadoop.fs.Path[] {file}, new long[] {10})))
                .containsExactly(new Note("a", "0123456789"));
    }

    @Test
    void aStepCanRejectTheCurrentRecordWhileTheReaderIsOpen() throws Exception {
        inputs.write("a", "text");
        InputSplit split = inputs.plan(new NoteInputFormat());
        TaskAttemptContext context = Tasks.attempt(inputs.conf, 0, 0);

        try (RecordReader<Text, Note> reader = new NoteRecordReader()) {
            reader.initialize(split, context);
            assertThat(reader.nextKeyValue()).isTrue();
            PieceRecordReader<?, ?> found = PieceRecordReader.of(split).orElseThrow();
            found.badRecords().reject(found.origin(), new IOException("too dull"));
            assertThat(reader.nextKeyValue()).isFalse();
        }

        assertThat(PieceRecordReader.of(split)).isEmpty();
        assertThat(inputs.rejected()).map(RejectedRecord::reason).containsExactly("too dull");
    }

    @Test
    void readingLeavesASharedConfigurationAlone() throws Exception {
        inputs.write("a.gz", Inputs.gzip("text"));
        inputs.write("b", "spam");
        InputSplit split = inputs.plan(new NoteInputFormat());
        TaskAttemptContext context = Tasks.attempt(inputs.conf, 0, 0);
        Map<String, String> before = new TreeMap<>(context.getConfiguration().getPropsWithPrefix(""));

        assertThat(Tasks.read(new NoteInputFormat(), split, context)).hasSize(1);

        assertThat(context.getConfiguration().getPropsWithPrefix("")).isEqualTo(before);
    }
}
