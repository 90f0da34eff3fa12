package io.splitwright.formattests.output;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.output.FaultyStore.Operation;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.formattests.support.Tasks;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.RejectedRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RejectedRecordsTest {
    private static final String DIRECTORY = "splitwright.rejected.dir";

    /** A file that starts with {@code !} is bad, and the rest of it is the reason. */
    @WholeFileInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Note(@FilePath String path, @Content String text) {
        Note {
            if (text.startsWith("!")) {
                throw new IllegalArgumentException(text.substring(1));
            }
        }
    }

    @TempDir
    Path scratch;

    private Configuration conf;
    private Path in;
    private Path out;
    private Path rejected;

    @BeforeEach
    void writeInput() throws IOException {
        use(Committer.DEFAULT);
        in = Outputs.input(scratch.resolve("in"), "a", "!one", "b", "good", "c", "!two", "d", "good", "e", "!three");
        out = scratch.resolve("out");
        rejected = out.resolve(RejectedRecord.DIRECTORY);
    }

    private void use(Committer committer) {
        conf = committer.configuration(scratch);
        conf.setInt("splitwright.split.parallelism", 1);
        conf.set("splitwright.split.open.cost", "1");
    }

    private List<String> reasons() throws IOException {
        return RejectedRecord.readAll(conf, hadoopPath(rejected)).stream()
                .map(RejectedRecord::reason)
                .toList();
    }

    private Job localJob() throws IOException {
        Job job = Job.getInstance(conf);
        RejectedRecordsTest_NoteJobs.read(job, hadoopPath(in));
        RejectedRecordsTest_NoteJobs.shuffleValues(job);
        job.setMapOutputKeyClass(Text.class);
        RejectedRecordsTest_NoteJobs.write(job, hadoopPath(out));
        return job;
    }

    @ParameterizedTest
    @CsvSource({
        "DEFAULT, 0, false",
        "DEFAULT, 1, false",
        "MANIFEST, 1, false",
        "UPLOADING, 1, false",
        "SUBCLASS, 1, true",
        "DEFAULT, 0, true",
        "MANIFEST, 1, true"
    })
    void aJobKeepsAndCountsThem(Committer committer, int reducers, boolean stockFormat) throws Exception {
        use(committer);
        Job job = localJob();
        job.setNumReduceTasks(reducers);
        if (stockFormat) {
            job.setOutputFormatClass(TextOutputFormat.class);
        }
        LocalJobs.succeed(job);

        assertThat(job.getConfiguration().get(MRJobConfig.MR_AM_JOB_RECOVERY_ENABLE))
                .isEqualTo("false");

        assertThat(RejectedRecord.readAll(conf, hadoopPath(rejected)))
                .containsExactly(
                        new RejectedRecord("file:" + in.resolve("a"), 0, "one"),
                        new RejectedRecord("file:" + in.resolve("c"), 0, "two"),
                        new RejectedRecord("file:" + in.resolve("e"), 0, "three"));
        assertThat(job.getCounters().findCounter(FormatCounter.RECORDS_REJECTED).getValue())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void retriesAndTwinsUnderACommitterKeepEachLineOnce(Committer committer) throws Exception {
        use(committer);
        SteppedJob<Blob> job = new SteppedJob<>(BlobOutputFormat::new, conf, out);
        InputSplit split = split();
        List<SteppedJob<Blob>.Attempt> attempts = List.of(job.start(0, 0), job.start(0, 1), job.start(0, 2));
        for (int i = 0; i < attempts.size(); i++) {
            try (RecordReader<Text, Note> reader = new RejectedRecordsTest_NoteRecordReader()) {
                reader.initialize(split, attempts.get(i).mapContext(reader, split));
                read(reader, i == 0 ? 1 : 9);
            }
        }
        attempts.get(0).abort();
        attempts.get(1).commit();
        job.commit();

        assertThat(reasons()).containsExactly("one", "two", "three");
    }

    @Test
    void inANamedDirectoryTheLongestAttemptWinsInAnyOrder() throws Exception {
        Random random = new Random(3);
        for (int round = 0; round < 12; round++) {
            rejected = scratch.resolve("rejected" + round);
            conf.set(DIRECTORY, (round % 2 == 0 ? hadoopPath(rejected) : FaultyStore.mount(conf, rejected)).toString());
            List<Integer> stops = new ArrayList<>(List.of(1, 2, 9, 9, 1));
            Collections.shuffle(stops, random);
            InputSplit split = split();
            stops.parallelStream().forEach(stop -> {
                try (RecordReader<Text, Note> reader = open(split)) {
                    read(reader, stop);
                } catch (IOException | InterruptedException e) {
                    throw new AssertionError(e);
                }
            });

            assertThat(reasons()).containsExactly("one", "two", "three");
            assertThat(LocalJobs.filesBelow(rejected)).hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = "DELETE", mode = EnumSource.Mode.EXCLUDE)
    void aLineThatCannotBeKeptFailsTheReadItself(Operation operation) throws Exception {
        conf.set(DIRECTORY, FaultyStore.mount(conf, rejected).toString());
        conf.set("splitwright.rejected.max.share", "1");
        FaultyStore.fail(operation, RejectedRecord.DIRECTORY);
        RecordReader<Text, Note> reader = open(split());

        // Not its close(), whose failure Spark only logs.
        assertThatThrownBy(() -> read(reader, 9)).hasMessageContainingAll("Cannot keep", "No space left");
        IOUtils.closeStream(reader);
        FaultyStore.assertNothingOutlivedTheTask();
        assertThat(rejected).isEmptyDirectory();

        FaultyStore.mend();
        assertThat(Tasks.read(new RejectedRecordsTest_NoteInputFormat(), conf, in))
                .hasSize(2);
        assertThat(reasons()).containsExactly("one", "two", "three");
    }

    @Test
    void withNowhereToKeepThemSkippingIsRefused() throws Exception {
        assertThatThrownBy(this::split).hasMessageContaining(DIRECTORY);

        Job job = localJob();
        job.setOutputFormatClass(NullOutputFormat.class);
        assertThatThrownBy(job::submit).hasMessageContaining(DIRECTORY);

        conf.set(FileOutputFormat.OUTDIR, out.toString());
        InputSplit split = split();
        assertThatThrownBy(() -> open(split)).hasMessageContaining(DIRECTORY);
    }

    @Test
    void anyTextStaysOnItsLineAndReadsBack() throws Exception {
        String reason = "\"q\" \\u0041 \\ $1 \n\r\t\0\u001b[31m \u0085\u2028 写真 😀" + "\\".repeat(50_000);
        in = Outputs.input(scratch.resolve("odd"), "\",\"offset\":1\n", "!" + reason, "good", "text");
        conf.set(DIRECTORY, rejected.toString());
        Tasks.read(new RejectedRecordsTest_NoteInputFormat(), conf, in);

        assertThat(RejectedRecord.readAll(conf, hadoopPath(rejected)))
                .containsExactly(new RejectedRecord("file:" + in.resolve("\",\"offset\":1\n"), 0, reason));
        assertThat(Outputs.contents(rejected).values())
                .singleElement()
                .asString()
                .matches("(?U)[^\\p{Cntrl}\\u2028]*\n");
    }

    @Test
    void overAHundredBadRecordsFailTheJobOnlyAboveTheShare() throws Exception {
        in = scratch.resolve("many");
        conf.set(DIRECTORY, rejected.toString());
        for (int i = 100; i < 200; i++) {
            Outputs.input(in, i + "a", "good", i + "b", "!bad");
        }
        assertThat(Tasks.read(new RejectedRecordsTest_NoteInputFormat(), conf, in))
                .hasSize(100);

        Outputs.input(in, "200a", "good", "200b", "!last");
        assertThatThrownBy(() -> Tasks.read(new RejectedRecordsTest_NoteInputFormat(), conf, in))
                .hasMessageContainingAll("101 of the job's at most 202 records", "100b", "bad", "maxShare");

        conf.set("splitwright.rejected.max.share", "0.5");
        assertThat(Tasks.read(new RejectedRecordsTest_NoteInputFormat(), conf, in))
                .hasSize(101);
    }

    @Test
    void withoutBadRecordsThereIsNoDirectory() throws Exception {
        in = Outputs.input(scratch.resolve("clean"), "a", "good");
        LocalJobs.succeed(localJob());

        assertThat(rejected).doesNotExist();
        assertThat(reasons()).isEmpty();
    }

    private InputSplit split() throws IOException, InterruptedException {
        List<InputSplit> splits = new RejectedRecordsTest_NoteInputFormat().getSplits(Tasks.reading(conf, in));
        assertThat(splits).hasSize(1);
        return splits.get(0);
    }

    /** As Spark opens a reader: no committer, and the same id for every attempt. */
    private RecordReader<Text, Note> open(InputSplit split) throws IOException, InterruptedException {
        RecordReader<Text, Note> reader = new RejectedRecordsTest_NoteRecordReader();
        reader.initialize(split, Tasks.attempt(conf, 0, 0));
        return reader;
    }

    private static void read(RecordReader<?, ?> reader, int most) throws IOException, InterruptedException {
        int count = 0;
        while (count < most && reader.nextKeyValue()) {
            count++;
        }
    }
}
