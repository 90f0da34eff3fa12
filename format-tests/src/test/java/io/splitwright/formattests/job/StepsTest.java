package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.StepContext;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepsTest {
    @WholeFileInput
    record Note(@FilePath String path, @Content String text) {}

    @WholeFileInput
    record Nameless(@Content String text) {}

    private Runs runs;

    @BeforeEach
    void writeInput(@TempDir Path folder) throws IOException {
        runs = new Runs(folder).with("a.txt", "to be or", "sub/b.txt", "not to be");
    }

    @FormatJob
    static class Filter {
        private final String wanted;

        Filter(Configuration conf) {
            wanted = conf.get("wanted");
        }

        @MapStep
        Optional<Nameless> keep(Nameless note) {
            return Optional.of(note).filter(each -> each.text().contains(wanted));
        }
    }

    @Test
    void aMapOnlyJobKeepsItsInputsNamesAndTakesGenericOptions() throws Exception {
        assertThat(runs.succeed(new StepsTest_FilterDriver(), "-Dwanted=not"))
                .containsExactly(entry("sub/b.txt", "not to be"));
    }

    @FormatJob
    static class WordCount {
        @MapStep
        static Stream<String> words(Note note, StepContext context) {
            context.count("notes");
            return Pattern.compile(" ").splitAsStream(note.text());
        }

        @GroupBy
        static String word(String word) {
            return word;
        }

        @ReduceStep
        static Nameless count(String word, List<String> all, StepContext context) {
            return new Nameless(all.size() + context.setting("unit").orElse(""));
        }
    }

    @Test
    void plainKeysAndValuesCrossTheShuffleAndAStringKeyNamesTheFile() throws Exception {
        assertThat(runs.succeed(new StepsTest_WordCountDriver(), "-Dunit=x"))
                .containsExactly(entry("be", "2x"), entry("not", "1x"), entry("or", "1x"), entry("to", "2x"));
    }

    @Test
    void countersAreInTheGroupOfTheJob() throws Exception {
        JobDriver driver = new StepsTest_WordCountDriver();
        driver.setConf(LocalJobs.configuration(runs.folder()));
        Job job = driver.createJob(List.of(hadoopPath(runs.folder().resolve("in"))), hadoopPath(runs.out()));
        LocalJobs.succeed(job);
        assertThat(job.getCounters().findCounter("WordCount", "notes").getValue())
                .isEqualTo(2);
    }

    @Shuffled
    record Shape(int words, BigDecimal weight) {}

    @FormatJob
    static class Merge {
        @MapStep
        List<Note> twice(Note note) {
            return List.of(note, note);
        }

        @GroupBy
        Shape shape(Note note) {
            return new Shape(3, BigDecimal.ONE.setScale(note.path().length()));
        }

        @ReduceStep
        Iterable<Note> merge(Shape shape, List<? extends Note> notes) {
            return Set.of(new Note(
                    "of" + shape.words(),
                    notes.stream().map(Note::text).sorted().collect(joining("/"))));
        }
    }

    @Test
    void equalRecordKeysMeetAndEachValueIsItsOwnObject() throws Exception {
        assertThat(runs.succeed(new StepsTest_MergeDriver(), "-Dmapreduce.job.reduces=5"))
                .containsExactly(entry("of3", "not to be/not to be/to be or/to be or"));
    }

    @FormatJob
    static class WalkTwice {
        @MapStep
        Note same(Note note) {
            return note;
        }

        @GroupBy
        int all(Note note) {
            return 0;
        }

        @ReduceStep
        Iterable<Note> walk(int key, Iterable<Note> notes) {
            notes.forEach(note -> {});
            return notes;
        }
    }

    @Test
    void aSecondWalkOfAGroupIsAnError() throws Exception {
        assertThat(runs.fail(new StepsTest_WalkTwiceDriver())).contains("walked only once", "take a List");
    }

    @Test
    void aReduceStepIsNeverLeftOut() throws Exception {
        assertThat(runs.fail(new StepsTest_MergeDriver(), "-Dmapreduce.job.reduces=0"))
                .contains("would leave out the @ReduceStep");
    }

    @FormatJob
    static class Careless {
        @MapStep
        Note nothing(Note note) {
            return null;
        }
    }

    @Test
    void nullIsNoWayToDropARecord() throws Exception {
        assertThat(runs.fail(new StepsTest_CarelessDriver())).contains("A step gave null", "empty Optional");
    }

    @FormatJob
    static class Greedy {
        @MapStep
        Note map(Note note, StepContext context) {
            return exhaustHeapIn("map", note, context);
        }

        @GroupBy
        String path(Note note) {
            return note.path();
        }

        @ReduceStep
        Note reduce(String path, List<Note> notes, StepContext context) {
            return exhaustHeapIn("reduce", notes.get(0), context);
        }

        private static Note exhaustHeapIn(String phase, Note note, StepContext context) {
            boolean here = context.setting("phase").orElseThrow().equals(phase)
                    && note.path().equals("a.txt");
            return here ? new Note(note.path(), Arrays.toString(new long[Integer.MAX_VALUE - 8])) : note;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"map", "reduce"})
    void aHeapThatIsTooSmallNamesTheRecordAndTheSetting(String phase) throws Exception {
        assertThat(runs.fail(new StepsTest_GreedyDriver(), "-Dphase=" + phase))
                .contains("a.txt", "mapreduce." + phase + ".memory.mb");
    }
}
