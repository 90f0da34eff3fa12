package io.splitwright.formattests.reading;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.FormatCounter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputJobsTest {
    private Inputs inputs;
    private Path output;

    @BeforeEach
    void makeInputs(@TempDir Path scratch) throws IOException {
        inputs = new Inputs(scratch);
        inputs.conf.unset("splitwright.rejected.dir");
        output = scratch.resolve("out");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theCountersHoldFilesRecordsAndBytes(boolean pack) throws Exception {
        inputs.write("a 10:30", "x".repeat(1_000));
        inputs.write("b", "spam");
        inputs.write("c", "");
        inputs.conf.setBoolean("splitwright.split.pack", pack);
        Job job = Job.getInstance(inputs.conf);
        NoteJobs.read(job, hadoopPath(inputs.directory));
        job.setMapperClass(Paths.class);

        assertThat(run(job)).containsExactly("a 10:30", "c");

        Counters counters = job.getCounters();
        assertThat(counters.findCounter(FormatCounter.FILES_READ).getValue()).isEqualTo(3);
        assertThat(counters.findCounter(FormatCounter.RECORDS_REJECTED).getValue())
                .isEqualTo(1);
        assertThat(counters.findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue())
                .isEqualTo(2);
        assertThat(counters.findCounter(FileInputFormatCounter.BYTES_READ).getValue())
                .isEqualTo(1_004);
    }

    @Test
    void multipleInputsKeepRelativePathsCountersAndRejectedRecords() throws Exception {
        inputs.write("notes/2024/a", "text");
        inputs.write("notes/b", "spam");
        inputs.write("blobs/deep/c", "12");
        Job job = Job.getInstance(inputs.conf);
        MultipleInputs.addInputPath(
                job, hadoopPath(inputs.directory.resolve("notes")), NoteInputFormat.class, Paths.class);
        MultipleInputs.addInputPath(
                job, hadoopPath(inputs.directory.resolve("blobs")), BlobInputFormat.class, Paths.class);

        assertThat(run(job)).containsExactly("2024/a", "deep/c");

        assertThat(job.getCounters()
                        .findCounter(FileInputFormatCounter.BYTES_READ)
                        .getValue())
                .isEqualTo(10);
        assertThat(LocalJobs.filesBelow(output.resolve("_rejected"))).hasSize(1);
    }

    private List<String> run(Job job) throws Exception {
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(NullWritable.class);
        FileOutputFormat.setOutputPath(job, hadoopPath(output));
        LocalJobs.succeed(job);
        return Files.readAllLines(output.resolve("part-r-00000"));
    }

    static final class Paths extends Mapper<Text, Object, Text, NullWritable> {
        @Override
        protected void map(Text path, Object record, Context context) throws IOException, InterruptedException {
            context.write(path, NullWritable.get());
        }
    }
}
