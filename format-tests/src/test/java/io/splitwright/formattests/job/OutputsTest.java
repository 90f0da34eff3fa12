package io.splitwright.formattests.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Partition;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Output;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.StepContext;
import io.splitwright.testkit.JobTester;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputsTest {
    @WholeFileInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Note(@FilePath String path, @Content String text) {}

    @WholeFileInput
    @SuppressWarnings("ArrayRecordComponent")
    record Blob(@FilePath String path, @Content byte[] bytes) {}

    @WholeFileInput
    record Nameless(@Content String text) {}

    @DelimitedInput
    record Line(String name, int size) {}

    @DelimitedInput
    record Sized(@Partition int size, String name) {}

    @FixedWidthInput
    record Narrow(@Width(5) String text) {}

    private Runs runs;

    @BeforeEach
    void writeInput(@TempDir Path folder) throws IOException {
        runs = new Runs(folder).with("a.txt", "to be", "sub/b.txt", "or not to");
    }

    @FormatJob
    static class Shout {
        @MapStep
        Note loud(Note note, Output<Line> manifest, StepContext context, Output<Line> unused) {
            manifest.write(new Line(note.path(), note.text().length()));
            context.count("notes");
            return new Note(note.path(), note.text().toUpperCase(Locale.ROOT));
        }
    }

    @Test
    void eachOutputHasAFolderBesideTheResultsEvenWithoutRecords() throws Exception {
        assertThat(runs.succeedByFolder(new OutputsTest_ShoutDriver()))
                .containsExactly(
                        entry("a.txt", "TO BE"),
                        entry("manifest/", "a.txt,5 sub/b.txt,9"),
                        entry("sub/b.txt", "OR NOT TO"),
                        entry("unused/", ""));
    }

    @Test
    void theSummaryCountsEachOutput() throws Exception {
        assertThat(runs.run(new OutputsTest_ShoutDriver()).errors())
                .contains("wrote 2 to " + runs.out() + ", 2 to " + runs.out() + "/manifest, 0 to ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"manifest", "manifest/a.txt"})
    void aResultCannotLieInTheFolderOfAnOutput(String path) throws Exception {
        String message = "manifest is the folder of an Output parameter";

        assertThat(runs.with(path, "x").fail(new OutputsTest_ShoutDriver())).contains(message);
        assertThat(LocalJobs.filesBelow(runs.out())).isEmpty();
        assertThatThrownBy(JobTester.of(Shout.class).input(List.of(new Note(path, "x")))::run)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"false", "true"})
    void whoeverReadsTheResultsDoesNotGetTheOutputsToo(String adding) throws Exception {
        assertThat(runs.run(new OutputsTest_ShoutDriver(), "-Dsplitwright.output.add=" + adding)
                        .errors())
                .contains("5 files written");

        try (Stream<Note> results = OutputsTest_NoteFiles.read(runs.out());
                Stream<Line> lines = OutputsTest_LineFiles.read(runs.out().resolve("manifest"))) {
            assertThat(results).map(Note::path).containsExactly("a.txt", "sub/b.txt");
            assertThat(lines).hasSize(2);
        }
        assertThat(runs.call(new OutputsTest_SortDriver(), List.of(runs.out().toString(), runs.out() + "2"))
                        .errors())
                .contains("read 2 records", "2 because it is the folder of a job's Output");
    }

    @Test
    void aJobWithResultsAndOutputsCanAddTwice() throws Exception {
        for (String input : List.of("a.txt", "sub")) {
            List<String> arguments = List.of(
                    "-Dsplitwright.output.add=true",
                    runs.folder().resolve("in/" + input).toString(),
                    runs.out().toString());
            assertThat(runs.call(new OutputsTest_ShoutDriver(), arguments).exitCode())
                    .isZero();
        }
        try (Stream<Note> results = OutputsTest_NoteFiles.read(runs.out())) {
            assertThat(results).map(Note::path).containsExactly("a.txt", "b.txt");
        }
    }

    @FormatJob
    static class Sort {
        @MapStep
        static void sort(Output<Nameless> copies, Note note, Output<Sized> sizes) {
            copies.write(new Nameless(note.text()));
            sizes.write(new Sized(note.text().length(), note.path()));
        }
    }

    @Test
    void aJobMayWriteOnlyToOutputs() throws Exception {
        assertThat(runs.succeedByFolder(new OutputsTest_SortDriver()))
                .containsExactly(
                        entry("copies/a.txt", "to be"),
                        entry("copies/sub/b.txt", "or not to"),
                        entry("sizes/size=5/", "a.txt"),
                        entry("sizes/size=9/", "sub/b.txt"));
        assertThat(runs.out().resolve("_SUCCESS")).exists();
    }

    @FormatJob
    static class Index {
        @MapStep
        List<String> words(Note note, Output<Line> log) {
            log.write(new Line(note.path(), 0));
            return List.of(note.text().split(" "));
        }

        @GroupBy
        String word(String word, Output<Line> keys) {
            if (word.equals("be")) {
                keys.write(new Line(word, 1));
            }
            return word;
        }

        @ReduceStep
        void count(String word, List<String> all, Output<Line> log, Output<Nameless> often, StepContext context) {
            if (all.size() > 1) {
                log.write(new Line(word, all.size()));
                often.write(new Nameless("often"));
                context.setting("fail").ifPresent(why -> {
                    throw new IllegalStateException(why);
                });
            }
        }
    }

    @Test
    void stepsOnBothSidesOfTheShuffleShareAnOutput() throws Exception {
        assertThat(runs.succeedByFolder(new OutputsTest_IndexDriver(), "-Dmapreduce.job.reduces=1"))
                .containsExactly(
                        entry("keys/", "be,1"), entry("log/", "a.txt,0 sub/b.txt,0 to,2"), entry("often/to", "often"));
    }

    @Test
    void aJobThatAddsKeepsTheEarlierFilesOfEachOutput() throws Exception {
        runs.with("sub/b.txt", "or not");
        runs.succeed(new OutputsTest_IndexDriver());

        assertThat(runs.succeed(new OutputsTest_IndexDriver(), "-Dsplitwright.output.add=true")
                        .entrySet())
                .filteredOn(file -> file.getKey().startsWith("log/"))
                .flatMap(file -> file.getValue().lines().skip(1).toList())
                .containsExactlyInAnyOrder("a.txt,0", "a.txt,0", "sub/b.txt,0", "sub/b.txt,0");
    }

    @Test
    void aFailedReducerTakesTheMapsOutputsWithIt() throws Exception {
        assertThat(runs.fail(new OutputsTest_IndexDriver(), "-Dfail=late")).contains("the group to", "late");
        assertThat(LocalJobs.filesBelow(runs.out())).isEmpty();
    }

    @FormatJob
    static class Picky {
        @MapStep
        void cut(Note note, Output<Blob> blobs, Output<Line> lines) {
            byte[] reused = new byte[1];
            for (int i = 0; i < 2; i++) {
                reused[0] = (byte) note.text().charAt(i);
                blobs.write(new Blob(note.path() + i, reused));
            }
            // More than is held in memory.
            IntStream.range(0, 100_000).parallel().forEach(i -> lines.write(new Line(note.path(), i)));
            if (note.path().startsWith("sub")) {
                throw new BadRecordException("too deep");
            }
        }
    }

    @Test
    void aRejectedRecordLeavesNothingInAnyOutput() throws Exception {
        Map<String, String> files = runs.succeedByFolder(new OutputsTest_PickyDriver());
        assertThat(List.of(files.remove("lines/").split(" ")))
                .hasSize(100_000)
                .doesNotHaveDuplicates()
                .allMatch(line -> line.startsWith("a.txt,"));
        assertThat(files).containsExactly(entry("blobs/a.txt0", "t"), entry("blobs/a.txt1", "o"));
        assertThat(runs.rejected()).extracting(RejectedRecord::reason).containsExactly("too deep");
    }

    @FormatJob
    static class Swallow {
        @MapStep
        Note same(Note note) {
            return note;
        }

        @GroupBy
        String path(Note note) {
            return note.path();
        }

        @ReduceStep
        void write(String path, Optional<Note> note, Output<Narrow> narrow, StepContext context) {
            try {
                narrow.write(new Narrow(note.orElseThrow().text()));
            } catch (RuntimeException e) {
                context.count("swallowed");
            }
        }
    }

    @Test
    void aStepCannotHideThatAnOutputRefusedARecord() throws Exception {
        assertThat(runs.fail(new OutputsTest_SwallowDriver())).contains("Cannot write record", "text");
        assertThat(LocalJobs.filesBelow(runs.out())).isEmpty();
    }
}
