package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.LocalFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainReducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** ChainMapper, ChainReducer and {@code mapreduce.map.input.file}. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each have a Context.
class ChainsTest {
    /** Hadoop's own chain would hand on what the second constructor makes. */
    @DelimitedInput
    record Word(String text, int count) {
        Word() {
            this("never filled", 0);
        }
    }

    /** Reuses its key. */
    static final class ByText extends Mapper<Object, Object, Text, Word> {
        private final Text key = new Text();

        @Override
        protected void map(Object offset, Object value, Context context) throws IOException, InterruptedException {
            Word word = value instanceof Word given ? given : new Word(value.toString(), 1);
            key.set(word.text());
            context.write(key, word);
        }
    }

    /** Multiplies by a setting of its own, and fails on 13. */
    static final class Scale extends Mapper<Text, Word, Text, Word> {
        @Override
        protected void map(Text key, Word word, Context context) throws IOException, InterruptedException {
            if (word.count() == 13) {
                throw new IllegalStateException("unlucky");
            }
            context.getCounter("chain", "scaled").increment(1);
            context.write(
                    key,
                    new Word(
                            word.text(),
                            word.count() * context.getConfiguration().getInt("factor", 1)));
        }
    }

    /** Keeps all until its cleanup. */
    static final class HoldBack extends Mapper<Text, Word, Text, Word> {
        private final List<Text> keys = new ArrayList<>();
        private final List<Word> words = new ArrayList<>();

        @Override
        protected void map(Text key, Word word, Context context) {
            keys.add(key);
            words.add(word);
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            for (int i = 0; i < keys.size(); i++) {
                context.write(keys.get(i), words.get(i));
            }
        }
    }

    static final class Sum extends Reducer<Text, Word, Text, Word> {
        @Override
        protected void reduce(Text key, Iterable<Word> words, Context context)
                throws IOException, InterruptedException {
            int sum = 0;
            for (Word word : words) {
                sum += word.count();
            }
            context.write(key, new Word(key.toString(), sum));
        }
    }

    static final class FileOfEach extends Mapper<Object, Word, Object, Word> {
        @Override
        protected void map(Object key, Word word, Context context) throws IOException, InterruptedException {
            context.write(key, new Word(context.getConfiguration().get(MRJobConfig.MAP_INPUT_FILE), word.count()));
        }
    }

    static final class FileOfSplit extends Mapper<Object, Word, Object, Word> {
        private String file;

        @Override
        protected void setup(Context context) {
            file = context.getConfiguration().get("mapreduce.map.input.file", "none");
        }

        @Override
        protected void map(Object key, Word word, Context context) throws IOException, InterruptedException {
            context.write(key, new Word(file, word.count()));
        }
    }

    @TempDir
    Path scratch;

    private Runs runs;
    private Job job;

    @BeforeEach
    void wire() throws IOException {
        runs = new Runs(scratch).with("1.csv", "text,count\na,1\nb,2\n", "2.csv", "text,count\na,3\n");
        job = LocalJobs.newJob(scratch);
        job.getConfiguration().setInt("splitwright.split.parallelism", 1);
    }

    private void useOurFormats() throws IOException {
        ChainsTest_WordJobs.read(job, hadoopPath(scratch.resolve("in")));
        ChainsTest_WordJobs.write(job, hadoopPath(runs.out()));
    }

    private static Configuration factor(int factor) {
        Configuration conf = new Configuration(false);
        conf.setInt("factor", factor);
        return conf;
    }

    private void chain() throws IOException {
        ChainMapper.addMapper(job, ByText.class, Object.class, Object.class, Text.class, Word.class, null);
        ChainMapper.addMapper(job, Scale.class, Text.class, Word.class, Text.class, Word.class, factor(10));
        ChainMapper.addMapper(job, HoldBack.class, Text.class, Word.class, Text.class, Word.class, null);
        ChainReducer.setReducer(job, Sum.class, Text.class, Word.class, Text.class, Word.class, null);
        ChainReducer.addMapper(job, Scale.class, Text.class, Word.class, Text.class, Word.class, factor(2));
    }

    private List<Word> results() throws Exception {
        LocalJobs.succeed(job);
        try (Stream<Word> words = ChainsTest_WordFiles.read(runs.out())) {
            return words.toList();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void recordsPassAlongChainsOfMappersAndAfterAReducer(boolean multipleInputs) throws Exception {
        chain();
        useOurFormats();
        if (multipleInputs) {
            MultipleInputs.addInputPath(
                    job, hadoopPath(scratch.resolve("in")), ChainsTest_WordInputFormat.class, ChainMapper.class);
        }

        assertThat(results()).containsExactly(new Word("a", 80), new Word("b", 40));
        assertThat(job.getCounters().findCounter("chain", "scaled").getValue()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void soTheyDoBetweenStockFormats(boolean chainsFirst) throws Exception {
        FileInputFormat.setInputPaths(job, hadoopPath(Files.writeString(scratch.resolve("lines"), "x\ny\nx\n")));
        FileOutputFormat.setOutputPath(job, hadoopPath(runs.out()));
        if (chainsFirst) {
            chain();
        }
        ChainsTest_WordJobs.shuffleValues(job);
        if (!chainsFirst) {
            chain();
        }
        LocalJobs.succeed(job);

        assertThat(runs.out().resolve("part-r-00000"))
                .hasContent("x\t" + new Word("x", 40) + "\ny\t" + new Word("y", 20));
    }

    @Test
    void aLaterMappersFailureIsTheJobs() throws Exception {
        runs.with("3.csv", "text,count\nc,13\nd,1\n");
        useOurFormats();
        chain();

        try (LocalFailures failures = LocalFailures.watch(job.getConfiguration())) {
            assertThat(job.waitForCompletion(false)).isFalse();
            assertThat(failures.first().orElseThrow()).hasRootCauseMessage("unlucky");
        }
        assertThat(runs.out()).isEmptyDirectory();
        assertThat(Thread.getAllStackTraces().keySet())
                .extracting(Thread::getName)
                .doesNotContain("splitwright-chain");
    }

    @ParameterizedTest
    @ValueSource(strings = {"each", "setup", "chained each", "chained setup", "multiple setup"})
    void aMapperKnowsItsInputFile(String how) throws Exception {
        useOurFormats();
        job.setNumReduceTasks(0);
        Class<? extends Mapper<?, ?, ?, ?>> mapper = how.endsWith("each") ? FileOfEach.class : FileOfSplit.class;
        if (how.startsWith("chained")) {
            ChainMapper.addMapper(job, ByText.class, Object.class, Object.class, Text.class, Word.class, null);
            ChainMapper.addMapper(job, mapper, Text.class, Word.class, Text.class, Word.class, null);
        } else if (how.startsWith("multiple")) {
            MultipleInputs.addInputPath(
                    job, hadoopPath(scratch.resolve("in")), ChainsTest_WordInputFormat.class, mapper);
        } else {
            job.setMapperClass(mapper);
        }
        String in = hadoopPath(scratch.resolve("in")).toString();

        assertThat(results())
                .containsExactlyInAnyOrder(
                        new Word(in + "/1.csv", 1), new Word(in + "/1.csv", 2), new Word(in + "/2.csv", 3));
        assertThat(LocalJobs.filesBelow(runs.out())).hasSize(how.endsWith("each") ? 1 : 2);
    }

    @Test
    void theSetupOfAPackedSplitGetsNoFileRatherThanAWrongOne() throws Exception {
        useOurFormats();
        job.setNumReduceTasks(0);
        job.setMapperClass(FileOfSplit.class);
        job.getConfiguration().setBoolean("splitwright.split.pack", true);

        assertThat(results()).extracting(Word::text).containsExactly("none", "none", "none");
    }
}
