package io.splitwright.formattests.job;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.StepContext;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a driver's last line tells. */
class MessagesTest {
    @DelimitedInput(header = false)
    record Word(String text) {}

    @FormatJob
    static class Words {
        @MapStep
        Word map(Word word, StepContext context) throws Exception {
            context.count(word.text());
            return unless("map", word);
        }

        @GroupBy
        String key(Word word) throws Exception {
            return unless("key", word).text();
        }

        @ReduceStep
        Word reduce(String key, List<Word> words) throws Exception {
            return unless("reduce", words.get(0));
        }

        private static Word unless(String fatal, Word word) throws Exception {
            if (word.text().equals(fatal)) {
                throw new Exception("out of luck");
            }
            return word;
        }
    }

    private Runs runs;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        runs = new Runs(folder);
    }

    @ParameterizedTest
    @CsvSource({"map, in/a.csv at offset 5", "key, in/a.csv at offset 5", "reduce, the group reduce"})
    void anExceptionInAStepNamesTheRecordOrTheKey(String step, String place) throws Exception {
        Runs.Outcome outcome = runs.with("a.csv", "fine\n" + step + "\n").run(new MessagesTest_WordsDriver());

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.errors().lines()).last().asString().contains(place, "java.lang.Exception: out of luck");
        assertThat(outcome.errors()).contains("Words.unless(");
    }

    /** A disk that has no room for files whose names hold a certain word. */
    public static final class FullDisk extends LocalFileSystem {
        public FullDisk() {
            super(new RawLocalFileSystem() {
                @Override
                protected OutputStream createOutputStreamWithMode(
                        org.apache.hadoop.fs.Path path, boolean append, FsPermission mode) throws IOException {
                    boolean full = path.getName().contains(getConf().get("full.for"));
                    return super.createOutputStreamWithMode(
                            full ? new org.apache.hadoop.fs.Path("/dev/full") : path, append || full, mode);
                }

                @Override
                public void setPermission(org.apache.hadoop.fs.Path path, FsPermission permission) {}
            });
        }
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({"spill, 1", "spill, 200000", "merged, 1"})
    void aFullSpillDiskGivesTheCauseAndTheDirectory(String file, int rows) throws Exception {
        assertThat(runs.with("a.csv", "word\n".repeat(rows))
                        .fail(
                                new MessagesTest_WordsDriver(),
                                "-Dfull.for=" + file,
                                "-Dfs.file.impl=" + FullDisk.class.getName(),
                                "-Dfs.file.impl.disable.cache=true"))
                .contains("No space left on device", "hadoop-tmp", "hadoop.tmp.dir");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anUnwritableOutputGivesTheCause() throws Exception {
        runs.with("a.csv", "word\n");

        assertThat(runs.runInto("/proc/splitwright/out", new MessagesTest_WordsDriver())
                        .errors())
                .containsPattern("Cannot create the output directory .*/out: .*: (No such file|Permission denied)");
        assertThat(runs.runInto(runs.folder() + "/in/a.csv/out", new MessagesTest_WordsDriver())
                        .errors())
                .contains("Cannot create the output directory", "Not a directory");
    }

    @ParameterizedTest
    @ValueSource(ints = {99999, 200})
    void moreCounterNamesThanHadoopCarriesAreRefusedBeforeTheCommit(int splitSize) throws Exception {
        assertThat(runs.with("a.csv", names(140))
                        .fail(
                                new MessagesTest_WordsDriver(),
                                "-Dmapreduce.input.fileinputformat.split.maxsize=" + splitSize))
                .contains("more than 90 names", "mapreduce.job.counters.max");
        assertThat(runs.out()).isEmptyDirectory();
    }

    @Test
    void asManyNamesAsAllowedAreCarried() throws Exception {
        assertThat(runs.with("a.csv", names(90)).run(new MessagesTest_WordsDriver()))
                .satisfies(outcome -> assertThat(outcome.errors()).contains("n0 = 1", "n89 = 1"));
    }

    @Test
    void aNameThatHadoopWouldCutShortIsRefused() throws Exception {
        assertThat(runs.with("a.csv", "n".repeat(65)).fail(new MessagesTest_WordsDriver()))
                .contains("over 64 characters");
    }

    private static String names(int count) {
        return IntStream.range(0, count).mapToObj(i -> "n" + i + "\n").collect(joining());
    }

    @Test
    void theClosingLineLeavesOutZeros() throws Exception {
        assertThat(runs.with("a.csv", "x\nx\n")
                        .run(new MessagesTest_WordsDriver(), "-Dmapreduce.job.reduces=1")
                        .errors())
                .isEqualToIgnoringNewLines("Words read 2 records and wrote 1 to " + runs.out()
                        + "; 1 file read, 1 file written; its steps counted x = 2");
    }

    /** Counts as the readers of all layouts together would. */
    static final class CountsEverything extends Mapper<Object, Word, Object, Word> {
        @Override
        protected void cleanup(Context context) {
            for (FormatCounter counter : FormatCounter.values()) {
                context.getCounter(counter).increment(2);
            }
        }
    }

    @Test
    void theClosingLineShowsAllThatWasPassedOver() throws Exception {
        JobDriver driver = new JobDriver(new MessagesTest_WordsJobSteps()) {
            @Override
            protected void wire(Job job, org.apache.hadoop.fs.Path[][] inputs, org.apache.hadoop.fs.Path output)
                    throws IOException {
                MessagesTest_WordJobs.read(job, inputs[0]);
                MessagesTest_WordJobs.write(job, output);
                job.setMapperClass(CountsEverything.class);
                job.setNumReduceTasks(0);
            }
        };

        assertThat(runs.with("a.csv", "x\n", ".a", "", ".b", "", "_c", "")
                        .run(driver)
                        .errors())
                .hasLineCount(1)
                .contains(
                        "it rejected 2",
                        "passed over 2 title lines, 2 file trailers, 2 repeated headers, 2 empty rows, 2 comment lines, 2 runs of NUL bytes, 2 archive members, 2 frames or elements that hold no record, 2 rejected records of other inputs or of steps, 2 later animation frames, 2 extra image bands",
                        "2 because the name starts with .",
                        "1 because the name starts with _");
    }
}
