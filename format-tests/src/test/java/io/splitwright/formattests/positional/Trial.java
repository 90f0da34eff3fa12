package io.splitwright.formattests.positional;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.scan.SplittableCursor;
import io.splitwright.testkit.SplitChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A generated format, and the things that these tests do with it. */
final class Trial<V> {
    private static final Configuration BASE = new Configuration();

    private final Path folder;
    private final InputFormat<?, V> input;
    private final OutputFormat<Object, V> output;
    private final Configuration conf = new Configuration(BASE);

    Trial(Path folder, InputFormat<?, V> input, OutputFormat<Object, V> output) {
        this.folder = folder;
        this.input = input;
        this.output = output;
    }

    static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    Trial<V> set(String name, Object value) {
        conf.set(name, value.toString());
        return this;
    }

    Trial<V> bufferSize(int size) {
        return set(SplittableCursor.BUFFER_SIZE.name(), size);
    }

    Trial<V> compressing(String codec) {
        return set(FileOutputFormat.COMPRESS, true)
                .set(FileOutputFormat.COMPRESS_CODEC, "org.apache.hadoop.io.compress." + codec);
    }

    Path file(byte[] content) throws IOException {
        return Files.write(Files.createTempFile(folder, "input", ".dat"), content);
    }

    List<V> read(Path path) throws Exception {
        return Tasks.read(input, conf, path);
    }

    List<V> read(byte[] content) throws Exception {
        return read(file(content));
    }

    List<V> read(String text) throws Exception {
        return read(text.getBytes(UTF_8));
    }

    /** Reads a file that gives the same under every cut, and says how many cuts there were. */
    int assertCuts(byte[] content, int most) throws Exception {
        return assertCuts(file(content), most);
    }

    int assertCuts(Path path, int most) throws Exception {
        return SplitChecker.of(input, conf)
                .maxCuts(most)
                .check(path)
                .assertExact()
                .cutsTried();
    }

    void assertFailsUnderEveryCut(byte[] content) throws Exception {
        assertThat(SplitChecker.of(input, conf)
                        .allowingFailure()
                        .check(file(content))
                        .assertExact()
                        .uncutFailure())
                .isPresent();
    }

    Path writePart(List<V> records) throws Exception {
        Path out = Files.createTempDirectory(folder, "job").resolve("out");
        Tasks.write(output, conf, out, records);
        return out.resolve(LocalJobs.filesBelow(out).get(0));
    }

    byte[] write(List<V> records) throws Exception {
        return Files.readAllBytes(writePart(records));
    }

    /** The records are exactly these bytes, both ways. */
    void assertBothWays(byte[] content, List<V> records) throws Exception {
        assertThat(write(records))
                .asHexString()
                .isEqualToIgnoringCase(HexFormat.of().formatHex(content));
        assertReads(content, records);
    }

    void assertBothWays(String text, List<V> records) throws Exception {
        assertThat(new String(write(records), UTF_8)).isEqualTo(text);
        assertReads(text.getBytes(UTF_8), records);
    }

    void assertReads(byte[] content, List<V> records) throws Exception {
        assertThat(read(content))
                .usingRecursiveComparison()
                .withEqualsForType(Float::equals, Float.class)
                .withEqualsForType(Double::equals, Double.class)
                .isEqualTo(records);
    }

    void assertBad(byte[] content, String... message) {
        assertThatThrownBy(() -> read(content)).isInstanceOf(IOException.class).hasMessageContainingAll(message);
    }

    void assertBad(String text, String... message) {
        assertBad(text.getBytes(UTF_8), message);
    }

    void assertRefused(V record, String... message) {
        assertThatThrownBy(() -> write(List.of(record)))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll(message);
    }

    /** Offers each record to one writer, which goes on after a refusal. Gives the file, and adds those that it took. */
    byte[] writeWhatFits(List<V> records, List<V> taken) throws Exception {
        Path out = Files.createTempDirectory(folder, "job").resolve("out");
        Job job = Job.getInstance(conf);
        FileOutputFormat.setOutputPath(job, LocalJobs.hadoopPath(out));
        TaskAttemptContext context = Tasks.attempt(job.getConfiguration(), 0, 0);
        var committer = output.getOutputCommitter(context);
        committer.setupJob(context);
        RecordWriter<Object, V> writer = output.getRecordWriter(context);
        for (V record : records) {
            try {
                writer.write(null, record);
                taken.add(record);
            } catch (IOException e) {
                assertThat(e).hasCauseInstanceOf(BadRecordException.class);
            }
        }
        writer.close(context);
        committer.commitTask(context);
        committer.commitJob(context);
        return Files.readAllBytes(out.resolve(LocalJobs.filesBelow(out).get(0)));
    }
}
