package io.splitwright.formattests.job;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.formattests.support.LocalJobs;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.JobResult;
import io.splitwright.runtime.JobRun;
import io.splitwright.runtime.StepContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What any generated driver shows, and what a command line of one's own can ask of it. */
class RunReportTest {
    @DelimitedInput
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Amount(int cents) {}

    @FormatJob
    static class Copy {
        @MapStep
        Amount copy(Amount amount, StepContext context) {
            context.count("amount(s) copied");
            return amount;
        }
    }

    @WholeFileInput(include = "*.{txt,loud}")
    @OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
    record Memo(@FilePath String path, @Content String text) {}

    @FormatJob
    static class Shout {
        @MapStep
        Memo shout(Memo memo, StepContext context) throws IOException {
            if (memo.text.equals("bad")) {
                throw new BadRecordException("it says \033[2Jbad");
            } else if (memo.text.equals("fatal")) {
                throw new IOException("out of breath");
            }
            context.count("read");
            return new Memo(loud(memo.path), memo.text.toUpperCase(Locale.ROOT));
        }
    }

    private Runs runs;
    private Path input;

    @BeforeEach
    void start(@TempDir Path folder) {
        runs = new Runs(folder);
        input = folder.resolve("in");
    }

    @Test
    void theFirstRejectsAreListedAboveTheSummary() throws Exception {
        Runs.Outcome outcome =
                runs.with("sub/a.csv", "cents\n1\n" + "x\n".repeat(25)).run(new RunReportTest_CopyDriver());

        List<String> lines = outcome.errors().lines().toList();
        assertThat(outcome.exitCode()).isZero();
        assertThat(lines).hasSize(23).startsWith("Rejected:");
        assertThat(lines.get(1)).startsWith("  sub/a.csv, offset 8: ").contains("cents");
        assertThat(lines.get(21)).isEqualTo("  and 5 more");
        assertThat(lines.get(22)).contains("it rejected 25").endsWith("; 1 amount copied");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEarlierJobsRejectsAreNotListedAgain(boolean named) throws Exception {
        String[] options = {
            "-Dsplitwright.output.add=true", named ? "-Dsplitwright.rejected.dir=" + input + "-rejects" : "-Dno=dir"
        };
        assertThat(runs.with("a.txt", "bad")
                        .run(new RunReportTest_ShoutDriver(), options)
                        .errors())
                .contains("  a.txt: it says ?[2Jbad");
        Files.move(input.resolve("a.txt"), input.resolve("b.txt"));

        assertThat(runs.run(new RunReportTest_ShoutDriver(), options).errors())
                .contains("  b.txt: ")
                .doesNotContain("a.txt");
    }

    @Test
    void theBarIsDrawnWhenAskedForAndGoneBeforeTheSummary() throws Exception {
        runs.with("a.csv", "cents\n1\n", "b.csv", "cents\n2\n");

        assertThat(runs.run(new RunReportTest_CopyDriver(), "-Dsplitwright.progress=true")
                        .errors())
                .containsPattern("Reading  \\[[#.]{24}] +\\d+%  \\d of 2 files\r")
                .contains("\033[K\rCopy read 2 records");
    }

    @Test
    void aWrongSettingGetsOneLine() throws Exception {
        assertThat(runs.with("a.csv", "cents\n1\n")
                        .run(new RunReportTest_CopyDriver(), "-Dsplitwright.progress=so")
                        .errors())
                .hasLineCount(1)
                .contains("splitwright.progress", "true or false");
    }

    @Test
    void resumingReadsOnlyWhatHasNoResult() throws Exception {
        runs.with("a.txt", "a", "done/b [1].txt", "b", "c.txt", "bad", "notes.md", "");
        assertThat(resume(runs.out()).rejects()).hasSize(1);
        runs.with("a.txt", "fatal", "c.txt", "c", "new/d.txt", "d");
        Files.setLastModifiedTime(
                input.resolve("a.txt"), FileTime.from(Instant.now().plusSeconds(60)));
        Files.createSymbolicLink(input.resolve("link.txt"), input.resolve("a.txt"));

        JobResult result = resume(runs.out());

        assertThat(result.failure()).isEmpty();
        assertThat(result.count("read")).isEqualTo(2);
        assertThat(result.rejected()).isEqualTo(1);
        assertThat(result.rejects())
                .containsExactly(
                        "a.txt: it has changed since its result was made; to have it made, delete a.loud from the output");
        assertThat(result.notes())
                .containsExactly(
                        "1 file done before, and not read again",
                        "1 file not done, as an older result is in the way",
                        "1 file passed over: no include pattern matches",
                        "1 name passed over: it was reached before");
        assertThat(result.summary()).contains("1 file done before").doesNotContain("filter");
        assertThat(runs.out().resolve("a.loud")).hasContent("A");
        assertThat(runs.out().resolve("new/d.loud")).hasContent("D");
    }

    @Test
    void withNothingNewNothingIsWrittenThoughTheOutputLiesInTheInput() throws Exception {
        runs.with("a.txt", "a");
        Path output = input.resolve("results");
        resume(output);
        List<String> before = LocalJobs.filesBelow(output);

        assertThat(resume(output).summary()).startsWith("Shout read 0 records").contains("1 file done before");
        assertThat(LocalJobs.filesBelow(output)).contains("a.loud").isEqualTo(before);
        assertThatThrownBy(() -> resume(input)).hasMessageContaining("The input is also the output");
    }

    @Test
    void aFailureIsGivenInWordsAndTakesNothingOlderAway() throws Exception {
        runs.with("a.txt", "a");
        resume(runs.out());
        runs.with("b.txt", "b", "c.txt", "fatal");

        assertThat(resume(runs.out()).failure().orElseThrow()).contains("c.txt", "out of breath");
        assertThat(LocalJobs.filesBelow(runs.out())).contains("a.loud").doesNotContain("b.loud");
    }

    private JobResult resume(Path output) throws Exception {
        JobDriver driver = new RunReportTest_ShoutDriver();
        driver.setConf(LocalJobs.configuration(runs.folder()));
        JobRun run = driver.newRun(List.of(hadoopPath(input)), hadoopPath(output));
        run.resume(RunReportTest::loud);
        return run.execute();
    }

    private static String loud(String path) {
        return path.replace(".txt", ".loud");
    }
}
