package io.splitwright.formattests.reading;

import static io.splitwright.annotations.OnBadRecord.Action.SKIP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.hadoop.compression.Decompression;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What storage and memory can do to a file of many records. The format skips bad records, but none of this. */
class SplittableFaultsTest {
    @FramedInput
    @OnBadRecord(SKIP)
    record Line(@Content String text) {}

    private final SplittableFaultsTest_LineInputFormat format = new SplittableFaultsTest_LineInputFormat();
    private Inputs inputs;

    @BeforeEach
    void setUp(@TempDir Path scratch) throws IOException {
        inputs = new Inputs(scratch);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.txt", "a.gz", "a.bz2", "a.snappy"})
    void shortReadsChangeNothing(String name) throws Exception {
        RemoteFileSystem store = inputs.through("remote");
        store.shortReads = true;
        write(name, "one\r\ntwo\r\nthree");
        assertThat(inputs.read(format)).extracting(Line::text).containsExactly("one", "two", "three");
        assertThat(store.stillOpen).hasValue(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.txt", "a.gz", "a.bz2", "a.snappy"})
    void aReadErrorMidwayFailsTheTask(String name) throws Exception {
        RemoteFileSystem store = inputs.through("remote");
        write(name, numbers(60_000));
        try (RecordReader<LongWritable, Line> reader = inputs.open(format)) {
            assertThat(reader.nextKeyValue()).isTrue();
            store.failsToRead = name;
            assertThatIOException()
                    .isThrownBy(() -> progressToTheEnd(reader))
                    .withMessageContainingAll(name, "connection reset");
        }
        assertThat(store.stillOpen).hasValue(0);
        assertThat(inputs.rejected()).isEmpty();
    }

    @Test
    void aReadErrorBetweenBzip2BlocksIsNotTheEnd() throws Exception {
        byte[] stream = Files.readAllBytes(write("a.bz2", "a\n"));
        CompressionCodec codec = ReflectionUtils.newInstance(BZip2Codec.class, inputs.conf);
        InputStream failing = new SequenceInputStream(new ByteArrayInputStream(stream), new InputStream() {
            @Override
            public int read() throws IOException {
                return read(new byte[1], 0, 1);
            }

            @Override
            public int read(byte[] into, int at, int length) throws IOException {
                throw new IOException("connection reset");
            }
        });
        assertThatIOException()
                .isThrownBy(() -> Decompression.open(codec, failing).readAllBytes())
                .withMessage("connection reset");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.txt", "a.gz", "a.bz2"})
    void aFileThatChangesAfterPlanningFailsTheTask(String name) throws Exception {
        Path file = write(name, "one\ntw");
        byte[] planned = Files.readAllBytes(file);
        FileTime plannedAt = Files.getLastModifiedTime(file);
        InputSplit split = inputs.plan(format);

        Files.setLastModifiedTime(file, FileTime.from(plannedAt.toInstant().plusSeconds(2)));
        assertThatIOException().isThrownBy(() -> inputs.read(format, split)).withMessageContainingAll(name, "changed");
        Files.setLastModifiedTime(file, plannedAt);
        assertThat(inputs.read(format, split)).hasSize(2);

        Files.write(file, planned, StandardOpenOption.APPEND);
        Files.setLastModifiedTime(file, plannedAt);
        assertThatIOException().isThrownBy(() -> inputs.read(format, split)).withMessageContainingAll(name, "changed");
        Files.write(file, List.of("one"));
        assertThatIOException().isThrownBy(() -> inputs.read(format, split)).withMessageContaining(name);
        Files.delete(file);
        assertThatIOException()
                .isThrownBy(() -> inputs.read(format, split))
                .withMessageContainingAll(name, "was there when the job was planned");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.txt", "a.gz"})
    void progressRisesThroughAFile(String name) throws Exception {
        write(name, numbers(60_000));
        try (RecordReader<LongWritable, Line> reader = inputs.open(format)) {
            List<Float> progress = progressToTheEnd(reader);
            assertThat(progress).isSorted().hasSize(60_000);
            assertThat(progress.get(30_000)).isBetween(0.4f, 0.8f);
            assertThat(reader.getProgress()).isOne();
        }
    }

    @Test
    void offsetsPassFourGibibytes() throws Exception {
        long far = (1L << 32) + 5;
        Path file = inputs.directory.resolve("sparse");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.seek(far - 1);
            sparse.write("\nfar\n".getBytes(UTF_8));
        }
        FileSplit split = new FileSplit(LocalJobs.hadoopPath(file), far - 100, 200, new String[0]);
        try (RecordReader<LongWritable, Line> reader = format.createRecordReader(split, null)) {
            reader.initialize(split, Tasks.attempt(inputs.conf, 0, 0));
            assertThat(reader.nextKeyValue()).isTrue();
            assertThat(reader.getCurrentKey().get()).isEqualTo(far);
            assertThat(reader.getCurrentValue()).isEqualTo(new Line("far"));
        }
    }

    @Test
    void aLineLargerThanTheHeapIsPassedOverOrNamesTheMemorySetting() throws Exception {
        inputs.writeSparse("huge", 200 << 20);
        Files.writeString(inputs.directory.resolve("huge"), "\nafter\n", StandardOpenOption.APPEND);
        assertThat(Forked.run(PrintLines.class, "96m", "C.UTF-8", inputs.directory.toString()))
                .contains("16MiB: [Line[text=after]]", "1GiB: The task's heap", "huge", "mapreduce.map.memory.mb")
                .doesNotContain("OutOfMemoryError");
    }

    static final class PrintLines {
        public static void main(String[] args) throws InterruptedException {
            for (String limit : List.of("16MiB", "1GiB")) {
                Configuration conf = new Configuration();
                conf.set("splitwright.rejected.dir", args[0] + "/../rejected");
                conf.set("splitwright.record.max.size", limit);
                conf.setLong("mapreduce.input.fileinputformat.split.minsize", 1L << 30);
                try {
                    System.out.println(limit + ": "
                            + Tasks.read(new SplittableFaultsTest_LineInputFormat(), conf, Path.of(args[0])));
                } catch (IOException e) {
                    System.out.println(limit + ": " + e.getMessage());
                }
            }
        }

        private PrintLines() {}
    }

    private static List<Float> progressToTheEnd(RecordReader<?, ?> reader) throws IOException, InterruptedException {
        List<Float> progress = new ArrayList<>();
        while (reader.nextKeyValue()) {
            progress.add(reader.getProgress());
        }
        return progress;
    }

    private static String numbers(int count) {
        return new Random(1).longs(count).mapToObj(Long::toString).collect(joining("\n"));
    }

    private Path write(String name, String text) throws IOException {
        CompressionCodec codec = new CompressionCodecFactory(inputs.conf).getCodec(new org.apache.hadoop.fs.Path(name));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = codec == null ? bytes : codec.createOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return inputs.write(name, bytes.toByteArray());
    }
}
