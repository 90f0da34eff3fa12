package io.splitwright.formattests.framed;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.Endian;
import io.splitwright.annotations.FramedInput;
import io.splitwright.formattests.framed.Declared.Bars;
import io.splitwright.formattests.framed.Declared.Custom;
import io.splitwright.formattests.framed.Declared.Line;
import io.splitwright.formattests.framed.Declared.Marked;
import io.splitwright.formattests.framed.Declared.Prefixed;
import io.splitwright.formattests.framed.Declared.Row;
import io.splitwright.formattests.support.Tasks;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
    @FramedInput(lengthPrefix = 4, lengthSize = 2, lengthAdjustment = -4)
    record Standard(@Content String text) {}

    @FramedInput(lengthPrefix = 4, lengthOffset = 2, byteOrder = Endian.LITTLE)
    record Swapped(@Content String text) {}

    @FramedInput(terminator = "\0", include = "*.{rec,dat}")
    @SuppressWarnings("ArrayRecordComponent") // Raw bytes are what is tested.
    record Raw(@Content byte[] bytes) {}

    private Bench bench;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void bothConventionsOfARecordDescriptorWord() throws Exception {
        Path standard = bench.write(new WritingTest_StandardOutputFormat<>(), List.of(new Standard("ab")));
        Path swapped = bench.write(new WritingTest_SwappedOutputFormat<>(), List.of(new Swapped("ab")));
        assertThat(standard).hasBinaryContent(HexFormat.of().parseHex("000600006162"));
        assertThat(swapped).hasBinaryContent(HexFormat.of().parseHex("000002006162"));
        assertThat(bench.read(new WritingTest_StandardInputFormat(), standard)).containsExactly(new Standard("ab"));
        assertThat(bench.read(new WritingTest_SwappedInputFormat(), swapped)).containsExactly(new Swapped("ab"));
        assertThatIOException()
                .isThrownBy(() -> bench.read(new WritingTest_StandardInputFormat(), swapped))
                .withMessageContainingAll("00 00 02 00", "declared prefix");
    }

    @Test
    void whatWouldNotReadBackIsRefused() {
        assertRefuses(new Declared_LineOutputFormat<>(), new Line("a\rb"), "line break");
        assertRefuses(new Declared_LineOutputFormat<>(), new Line("\ud83d"), "U+D83D");
        assertRefuses(new Declared_LineOutputFormat<>(), new Line(null), "null");
        assertRefuses(new Declared_BarsOutputFormat<>(), new Bars("a||b"), "holds its terminator at byte 1");
        assertRefuses(new Declared_BarsOutputFormat<>(), new Bars("a|"), "runs into its terminator");
        assertRefuses(new Declared_MarkedOutputFormat<>(), new Marked("a"), "does not start with \">\"");
        assertRefuses(new Declared_MarkedOutputFormat<>(), new Marked(">a\r\n>b"), "at byte 4");
        assertRefuses(new Declared_MarkedOutputFormat<>(), new Marked(">a\r"), "carriage return");
        assertRefuses(new Declared_PrefixedOutputFormat<>(), new Prefixed("x".repeat(65536)), "0 to 65535");
        assertRefuses(new Declared_CustomOutputFormat<>(), new Custom("x".repeat(100)), "Tagged would not read back");
        assertRefuses(new CutsTest_FilledOutputFormat<>(), new CutsTest.Filled(" "), "blank");
        assertRefuses(new LimitsTest_BriefOutputFormat<>(), new LimitsTest.Brief("abcd"), "limit of 3");
        assertRefuses(new Declared_RowOutputFormat<>(), new Row("1"), "no @FileHeader component");
    }

    private <V> void assertRefuses(OutputFormat<Object, V> format, V record, String reason) {
        assertThatIOException()
                .isThrownBy(() -> bench.write(format, List.of(record)))
                .withMessageContainingAll("record 1 of", reason);
    }

    @Test
    void aRefusedRecordLeavesNothingBehind() throws Exception {
        Path output = bench.newPath();
        Job job = Job.getInstance(bench.conf);
        FileOutputFormat.setOutputPath(job, hadoopPath(output));
        TaskAttemptContext context = Tasks.attempt(job.getConfiguration(), 0, 0);
        OutputFormat<Object, Line> format = new Declared_LineOutputFormat<>();
        OutputCommitter committer = format.getOutputCommitter(context);
        committer.setupJob(context);
        RecordWriter<Object, Line> writer = format.getRecordWriter(context);
        writer.write(null, new Line("a"));
        assertThatIOException().isThrownBy(() -> writer.write(null, new Line("x".repeat(100_000) + "\n")));
        writer.write(null, new Line("b"));
        assertThatIOException().isThrownBy(() -> writer.write(null, new Line("y\n")));
        writer.close(context);
        writer.close(context);
        committer.commitTask(context);
        committer.commitJob(context);
        assertThat(output.resolve("part-m-00000")).hasBinaryContent(new byte[] {'a', '\n', 'b', '\n'});
    }

    @Test
    void aFirstPayloadMayLookLikeAByteOrderMark() throws Exception {
        List<Line> lines = List.of(new Line("\ufeffa"));
        assertThat(bench.read(new Declared_LineInputFormat(), bench.write(new Declared_LineOutputFormat<>(), lines)))
                .isEqualTo(lines);
        Path raw = bench.write(new WritingTest_RawOutputFormat<>(), List.of(new Raw(new byte[] {-1, -2})));
        assertThat(raw).hasFileName("part-m-00000.rec").hasBinaryContent(new byte[] {-1, -2, 0});
        assertThat(bench.read(new WritingTest_RawInputFormat(), raw.getParent()))
                .extracting(Raw::bytes)
                .containsExactly(new byte[] {-1, -2});
    }
}
