package io.splitwright.formattests.output;

import static io.splitwright.formattests.output.Outputs.contents;
import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.formattests.output.FaultyStore.Operation;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.RejectedRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What every splittable layout shares on writing, shown with lines. */
class PartFileTest {
    @FramedInput
    @SplitPolicy(pack = false)
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Line(@Content String text) {}

    /** Sends a line {@code name=text} to the named output {@code side}, under the base path {@code name}. */
    static final class Router extends Mapper<LongWritable, Line, Object, Object> {
        private MultipleOutputs<Object, Object> outputs;

        @Override
        protected void setup(Context context) {
            outputs = new MultipleOutputs<>(context);
        }

        @Override
        protected void map(LongWritable key, Line line, Context context) throws IOException, InterruptedException {
            String[] parts = line.text().split("=", -1);
            if (parts.length == 1) {
                context.write(key, line);
            } else {
                outputs.write("side", key, new Line(parts[1]), parts[0]);
            }
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            if (!context.getConfiguration().getBoolean("forgets.to.close", false)) {
                outputs.close();
            }
        }
    }

    @TempDir
    Path scratch;

    private Configuration conf;
    private Path out;

    @BeforeEach
    void configure() {
        conf = LocalJobs.configuration(scratch);
        out = scratch.resolve("out");
    }

    private static List<Line> lines(int count) {
        Random random = new Random(count);
        return Stream.generate(() -> new Line(Long.toString(random.nextLong(), 36)))
                .limit(count)
                .toList();
    }

    private List<Line> readBack() throws Exception {
        Configuration reading = LocalJobs.configuration(scratch);
        reading.set("splitwright.rejected.dir", scratch.resolve("rejected").toString());
        return Tasks.read(new PartFileTest_LineInputFormat(), reading, out);
    }

    private Job job(String first, String second) throws IOException {
        Job job = Job.getInstance(conf);
        PartFileTest_LineJobs.read(job, hadoopPath(Outputs.input(scratch.resolve("in"), "1", first, "2", second)));
        PartFileTest_LineJobs.write(job, hadoopPath(out));
        job.setMapperClass(Router.class);
        job.setNumReduceTasks(0);
        MultipleOutputs.addNamedOutput(job, "side", PartFileTest_LineOutputFormat.class, Object.class, Line.class);
        return job;
    }

    @ParameterizedTest
    @EnumSource
    void ofRetriesAndTwinsOnlyOneAttemptRemains(Committer committer) throws Exception {
        SteppedJob<Line> job =
                new SteppedJob<>(PartFileTest_LineOutputFormat::new, committer.configuration(scratch), out);
        job.start(0, 0).write(lines(9000)).close().abort();
        SteppedJob<Line>.Attempt winner = job.start(0, 1).write(lines(10_000));
        SteppedJob<Line>.Attempt twin = job.start(0, 2).write(lines(8000));
        winner.commit();
        twin.close();
        job.commit();

        assertThat(LocalJobs.filesBelow(out)).containsExactly("part-m-00000");
        assertThat(readBack()).isEqualTo(lines(10_000));
    }

    @ParameterizedTest
    @EnumSource
    void aFailedJobLeavesNoPartFile(Committer committer) throws Exception {
        SteppedJob<Line> job =
                new SteppedJob<>(PartFileTest_LineOutputFormat::new, committer.configuration(scratch), out);
        job.run(0, lines(3));
        job.abort();

        assertThat(out).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "CREATE, 3, false",
        "WRITE, 3, false",
        "WRITE, 30000, false",
        "CLOSE, 3, false",
        "WRITE, 3, true",
        "WRITE, 30000, true",
        "CLOSE, 3, true"
    })
    void aFullDiskFailsTheAttemptByNameAndARetryMendsIt(Operation operation, int count, boolean compress)
            throws Exception {
        conf.setBoolean(FileOutputFormat.COMPRESS, compress);
        SteppedJob<Line> job = new SteppedJob<>(PartFileTest_LineOutputFormat::new, conf, FaultyStore.mount(conf, out));
        FaultyStore.fail(operation, "part-m-00000");
        SteppedJob<Line>.Attempt attempt = job.start(0, 0);

        assertThatThrownBy(() -> attempt.write(lines(count)).close())
                .hasMessageContainingAll("part-m-00000", "No space left");
        FaultyStore.mend();
        IOUtils.closeStream(() -> closeUninterrupted(attempt));
        assertThatThrownBy(attempt::commitUnclosed).hasMessageContaining("cannot commit");
        FaultyStore.assertNothingOutlivedTheTask();

        job.start(0, 1).write(lines(count)).commit();
        job.commit();
        assertThat(readBack()).isEqualTo(lines(count));
    }

    private static void closeUninterrupted(SteppedJob<?>.Attempt attempt) throws IOException {
        try {
            attempt.close();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @ParameterizedTest
    @CsvSource({"GzipCodec, .gz", "BZip2Codec, .bz2", "DefaultCodec, .deflate", "SnappyCodec, .snappy"})
    void theJobsCodecCompressesAndTheStoredBytesAreCounted(String codec, String extension) throws Exception {
        Job job = job("a\nb\n", "c\n");
        FileOutputFormat.setOutputCompressorClass(
                job, Class.forName("org.apache.hadoop.io.compress." + codec).asSubclass(CompressionCodec.class));
        LocalJobs.succeed(job);

        List<String> parts = List.of("part-m-00000" + extension, "part-m-00001" + extension);
        assertThat(LocalJobs.filesBelow(out)).isEqualTo(parts);
        assertThat(readBack()).extracting(Line::text).containsExactlyInAnyOrder("a", "b", "c");
        assertThat(job.getCounters()
                        .findCounter(FileOutputFormatCounter.BYTES_WRITTEN)
                        .getValue())
                .isEqualTo(Files.size(out.resolve(parts.get(0))) + Files.size(out.resolve(parts.get(1))));
        assertThat(job.getCounters().findCounter(TaskCounter.MAP_OUTPUT_RECORDS).getValue())
                .isEqualTo(3);
    }

    @Test
    void aLazyOutputMakesNoEmptyPartAndNamedOutputsMakeTheirOwn() throws Exception {
        Job job = job("side=a\nmain\ndays/1=b\n", "days/1=c\n");
        LazyOutputFormat.setOutputFormatClass(job, PartFileTest_LineOutputFormat.class);
        LocalJobs.succeed(job);

        assertThat(contents(out))
                .isEqualTo(Map.of(
                        "part-m-00000",
                        "main\n",
                        "side-m-00000",
                        "a\n",
                        "days/1-m-00000",
                        "b\n",
                        "days/1-m-00001",
                        "c\n"));
    }

    @Test
    void namedOutputsWorkBesideAStockFormat() throws Exception {
        Job job = job("side=aa\n", "side=b\n");
        LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
        LocalJobs.succeed(job);

        assertThat(contents(out)).isEqualTo(Map.of("side-m-00000", "aa\n", "side-m-00001", "b\n"));
    }

    @Test
    void namedOutputsThatAreNeverClosedFailTheJobRatherThanLoseTheirEnd() throws Exception {
        conf.setBoolean("forgets.to.close", true);

        assertThat(Outputs.failureOf(job("side=a\n", "b\n"))).hasMessageContainingAll("never closed", "cleanup()");
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void aBasePathCannotLeaveTheOutput() throws Exception {
        assertThat(Outputs.failureOf(job("../../../../../up=a\n", "b\n"))).hasMessageContaining("up-m-00000");
        assertThat(LocalJobs.filesBelow(scratch)).noneMatch(name -> name.contains("up-m-"));
    }

    @Test
    void aRejectedRecordKeepsItsExactBytes() throws Exception {
        Job job = job("", "b\n");
        Files.write(scratch.resolve("in/1"), new byte[] {'a', '\n', 'x', (byte) 0xFF, '"', '\n'});
        LocalJobs.succeed(job);

        assertThat(contents(out.resolve(RejectedRecord.DIRECTORY)).values())
                .singleElement()
                .asString()
                .contains("in/1\",\"offset\":2,")
                .contains("\"preview\":\"x\uFFFD\\\"\",\"bytes\":\"eP8i\",");
    }
}
