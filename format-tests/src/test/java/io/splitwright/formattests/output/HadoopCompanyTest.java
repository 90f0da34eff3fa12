package io.splitwright.formattests.output;

import static io.splitwright.formattests.output.Outputs.contents;
import static io.splitwright.formattests.output.Outputs.failureOf;
import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.FormatCounter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole jobs on the local runner, with a task for each input file. */
class HadoopCompanyTest {
    @WholeFileInput
    @SplitPolicy(pack = false)
    record Source(@FilePath String path, @Content String text) {}

    /** Writes, for each word of a file, a file of that name. The word {@code !} fails the task. */
    static final class FileForEachWord extends Mapper<Text, Source, Text, Blob> {
        @Override
        protected void map(Text key, Source source, Context context) throws IOException, InterruptedException {
            for (String word : source.text().split(" ", -1)) {
                if (word.equals("!")) {
                    throw new IOException("this task is meant to fail");
                }
                context.write(key, Blob.at(word));
            }
        }
    }

    /** Writes a file named as the text says to the named outputs {@code small} and {@code large}. */
    static final class ToNamedOutputs extends Mapper<Text, Source, Text, Object> {
        @Override
        protected void map(Text key, Source source, Context context) throws IOException, InterruptedException {
            MultipleOutputs<Text, Object> outputs = new MultipleOutputs<>(context);
            outputs.write("small", key, Blob.of(source.text(), "s"));
            outputs.write("large", key, Blob.of(source.text(), "L"), "sizes/large");
            outputs.write("log", key, NullWritable.get());
            outputs.close();
        }
    }

    static final class ToABasePathAndTheMainOutput extends Mapper<Text, Source, Text, Blob> {
        @Override
        protected void map(Text key, Source source, Context context) throws IOException, InterruptedException {
            MultipleOutputs<Text, Blob> outputs = new MultipleOutputs<>(context);
            outputs.write(key, Blob.at(source.text()), "side/");
            context.write(key, Blob.at(source.text()));
            outputs.close();
        }
    }

    @TempDir
    Path scratch;

    private Path out;

    private Job job(Committer committer, Class<? extends Mapper<?, ?, ?, ?>> mapper, String first, String second)
            throws IOException {
        out = scratch.resolve("out");
        Job job = Job.getInstance(committer.configuration(scratch));
        HadoopCompanyTest_SourceJobs.read(
                job, hadoopPath(Outputs.input(scratch.resolve("in"), "1", first, "2", second)));
        BlobJobs.write(job, hadoopPath(out));
        job.setMapperClass(mapper);
        job.setNumReduceTasks(0);
        return job;
    }

    @ParameterizedTest
    @EnumSource
    void aClashBetweenTasksFailsTheJob(Committer committer) throws Exception {
        assertThat(failureOf(job(committer, FileForEachWord.class, "a x.png", "x.png b")))
                .hasMessageContaining("\"x.png\"");
        assertThat(out).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource
    void aJobWithAFailedTaskLeavesNothing(Committer committer) throws Exception {
        assertThat(job(committer, FileForEachWord.class, "first task", "b !").waitForCompletion(false))
                .isFalse();
        assertThat(out).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "false, false, 0",
        "false, true, 0",
        "false, false, 2",
        "true, false, 0",
        "true, true, 0",
        "true, false, 2"
    })
    void bytesRecordsAndFilesAreCounted(boolean remote, boolean lazy, int reducers) throws Exception {
        Job job = job(Committer.DEFAULT, FileForEachWord.class, "a bb ccc", "dddd");
        if (remote) {
            FileOutputFormat.setOutputPath(job, FaultyStore.mount(job.getConfiguration(), out));
        }
        if (lazy) {
            LazyOutputFormat.setOutputFormatClass(job, BlobOutputFormat.class);
        }
        job.setNumReduceTasks(reducers);
        job.setMapOutputKeyClass(Text.class);
        BlobJobs.shuffleValues(job);
        LocalJobs.succeed(job);

        assertThat(LocalJobs.filesBelow(out)).containsExactly("a", "bb", "ccc", "dddd");
        assertThat(Stream.<Enum<?>>of(
                        FileOutputFormatCounter.BYTES_WRITTEN,
                        FormatCounter.FILES_WRITTEN,
                        reducers == 0 ? TaskCounter.MAP_OUTPUT_RECORDS : TaskCounter.REDUCE_OUTPUT_RECORDS))
                .extracting(counter -> job.getCounters().findCounter(counter).getValue())
                .containsExactly(10L, 4L, 4L);
    }

    private Job namedOutputs(boolean ourCommitter, String first, String second) throws IOException {
        Job job = job(Committer.DEFAULT, ToNamedOutputs.class, first, second);
        LazyOutputFormat.setOutputFormatClass(job, ourCommitter ? BlobOutputFormat.class : TextOutputFormat.class);
        MultipleOutputs.addNamedOutput(job, "small", BlobOutputFormat.class, Text.class, Blob.class);
        MultipleOutputs.addNamedOutput(job, "large", BlobOutputFormat.class, Text.class, Blob.class);
        MultipleOutputs.addNamedOutput(job, "log", TextOutputFormat.class, Text.class, NullWritable.class);
        return job;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachNamedOutputIsADirectory(boolean ourCommitter) throws Exception {
        LocalJobs.succeed(namedOutputs(ourCommitter, "x", "d/y"));

        assertThat(contents(out))
                .containsAllEntriesOf(
                        Map.of("small/x", "s", "small/d/y", "s", "sizes/large/x", "L", "sizes/large/d/y", "L"))
                .containsKeys("log-m-00000", "log-m-00001")
                .hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void clashesInNamedOutputsAreCaughtWhoeverCommits(boolean ourCommitter) throws Exception {
        assertThat(failureOf(namedOutputs(ourCommitter, "x", "x")))
                .hasMessageMatching("Two records .*\"(small|sizes/large)/x\".*");
    }

    @Test
    void aBasePathDoesNotMoveTheMainOutput() throws Exception {
        Job job = job(Committer.DEFAULT, ToABasePathAndTheMainOutput.class, "x", "y");
        LazyOutputFormat.setOutputFormatClass(job, BlobOutputFormat.class);
        LocalJobs.succeed(job);

        assertThat(LocalJobs.filesBelow(out)).containsExactly("side/x", "side/y", "x", "y");
    }
}
