package io.splitwright.formattests.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.hadoop.shuffle.RecordSerialization;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The records of a file that was rewritten after planning never mix with those of the planned one. */
class ChangedFilesTest {
    private static final long PLANNED_AT = 1_700_000_000_250L;

    private final SplittableFaultsTest_LineInputFormat lines = new SplittableFaultsTest_LineInputFormat();
    private Inputs inputs;

    @BeforeEach
    void setUp(@TempDir Path scratch) throws IOException {
        inputs = new Inputs(scratch);
    }

    @ParameterizedTest
    @CsvSource({"file,1000", "file,1001", "remote,1000", "remote,1001"})
    void everyPieceChecksLengthAndTime(String scheme, int rows) throws Exception {
        List<InputSplit> splits = planInPieces(scheme);
        write("new\n".repeat(rows), rows == 1000 ? PLANNED_AT + 1 : PLANNED_AT);

        assertThat(splits)
                .hasSize(4)
                .allSatisfy(split -> assertThatIOException()
                        .isThrownBy(() -> inputs.read(lines, split))
                        .withMessageContaining("a.txt has changed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"file", "remote"})
    void aRewriteWhileAPieceIsReadIsFoundAtItsEnd(String scheme) throws Exception {
        inputs.conf.setInt("splitwright.read.buffer.size", 16);
        InputSplit split = planInPieces(scheme).get(1);
        TaskAttemptContext context = Tasks.attempt(inputs.conf, 0, 0);
        try (RecordReader<?, ?> reader = lines.createRecordReader(split, context)) {
            reader.initialize(split, context);
            assertThat(reader.nextKeyValue()).isTrue();
            write("new\n".repeat(1000), PLANNED_AT + 1);

            assertThatIOException()
                    .isThrownBy(() -> {
                        while (reader.nextKeyValue()) {
                            reader.getCurrentValue();
                        }
                    })
                    .withMessageContaining("a.txt has changed");
        }
    }

    @ParameterizedTest
    @CsvSource({"file,0", "remote,0", "remote,4"})
    void wholeFilesAndTheirHandlesCheckTheTime(String scheme, int threads) throws Exception {
        inputs.through(scheme);
        inputs.conf.setInt("splitwright.read.ahead.threads", threads);
        write("old", PLANNED_AT);
        inputs.write("stays", "text");
        InputSplit split = inputs.plan(new NoteInputFormat());
        ContentCodec<FileContent> codec = RecordSerialization.fileContentCodec(inputs.conf);
        byte[] shuffled =
                codec.encode(inputs.read(new StreamedInputFormat()).get(0).content());
        write("new", PLANNED_AT + 1);

        assertThatIOException()
                .isThrownBy(() -> inputs.read(new NoteInputFormat(), split))
                .withMessageContaining("a.txt has changed");
        assertThatIOException()
                .isThrownBy(new Streamed("", codec.decode(shuffled))::readAll)
                .withMessageContaining("a.txt has changed");
    }

    @Test
    void aStoreMayGiveOneTimeInMillisecondsAndInSeconds() throws Exception {
        InputSplit split = planInPieces("remote").get(0);
        write("old\n".repeat(1000), PLANNED_AT - 250);

        assertThat(inputs.read(lines, split)).hasSize(250);
    }

    private List<InputSplit> planInPieces(String scheme) throws IOException {
        Path file = write("old\n".repeat(1000), PLANNED_AT);
        Job job = Job.getInstance(inputs.conf);
        job.getConfiguration().setBoolean("splitwright.split.pack", false);
        FileInputFormat.setMaxInputSplitSize(job, 1000);
        FileInputFormat.setInputPaths(job, new org.apache.hadoop.fs.Path(scheme, null, file.toString()));
        return lines.getSplits(job);
    }

    private Path write(String text, long time) throws IOException {
        return Files.setLastModifiedTime(inputs.write("a.txt", text), FileTime.fromMillis(time));
    }
}
