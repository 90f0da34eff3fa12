package io.splitwright.formattests.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.Partition;
import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.SkippedRecord;
import io.splitwright.runtime.StepContext;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.util.Tool;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jobs that add to an output what was rejected there, and slips on their command lines. */
class RetryTest {
    private static final String ADD = "-Dsplitwright.output.add=true";

    @TempDir
    Path folder;

    private Runs runs;

    @DelimitedInput
    @OnBadRecord(OnBadRecord.Action.SKIP)
    record Row(long id, int n) {}

    @DelimitedInput
    record Filed(@Partition String name, @Partition BigDecimal amount, int n) {}

    static Row checked(Row row, StepContext context) {
        if (row.n() > Integer.parseInt(context.setting("most").orElse("5"))) {
            throw new BadRecordException("too many");
        }
        return row;
    }

    @FormatJob
    static class Copy {
        @MapStep
        Row rows(Row row, StepContext context) {
            return checked(row, context);
        }
    }

    @FormatJob
    static class Union {
        @MapStep
        Row sales(Row row, StepContext context) {
            return checked(row, context);
        }

        @MapStep
        Row refunds(Row row, StepContext context) {
            return new Row(row.id(), -checked(row, context).n());
        }
    }

    @FormatJob
    static class Filing {
        @MapStep
        Filed rows(Row row) {
            return new Filed("é".repeat(row.n()), new BigDecimal("1E+3"), row.n());
        }
    }

    @BeforeEach
    void start() {
        runs = new Runs(folder);
    }

    /** A {@code ~} stands for the folder. */
    private Runs.Outcome call(Tool driver, String line) throws Exception {
        return runs.call(
                driver,
                Stream.of(line.split(" "))
                        .map(word -> word.replace("~", folder + "/"))
                        .toList());
    }

    private String add(Tool driver, String line) throws Exception {
        Runs.Outcome outcome = call(driver, ADD + " " + line);
        assertThat(outcome.exitCode()).as(outcome.errors()).isZero();
        return outcome.errors();
    }

    private List<Row> rows(String output) throws IOException {
        try (Stream<Row> rows = RetryTest_RowFiles.read(folder.resolve(output))) {
            return rows.toList();
        }
    }

    @Test
    void eachLineReturnsOnlyToItsOwnStep() throws Exception {
        runs.with("s.csv", "id,n\n1,1\n2,7\n", "r.csv", "id,n\n3,1\n4,8\n");
        add(new RetryTest_UnionDriver(), "sales=~in/s.csv refunds=~in/r.csv ~out");
        for (int most : List.of(7, 8)) {
            add(new RetryTest_UnionDriver(), "-Dmost=" + most + " sales=~out/_rejected refunds=~out/_rejected ~out");
        }
        assertThat(rows("out")).containsExactlyInAnyOrder(new Row(1, 1), new Row(2, 7), new Row(3, -1), new Row(4, -8));
        assertThat(runs.rejected()).isEmpty();
    }

    @Test
    void linesThatNameNoStepGoToOneAtMost() throws Exception {
        runs.with("s.csv", "id,n\n1,1\n2,7\n", "none.csv", "id,n\n");
        add(new RetryTest_CopyDriver(), "~in ~out");
        assertThat(call(new RetryTest_UnionDriver(), ADD + " -Dmost=9 sales=~out/_rejected refunds=~out/_rejected ~out")
                        .errors())
                .contains("name no map step");
        add(new RetryTest_UnionDriver(), "-Dmost=9 sales=~out/_rejected refunds=~in/none.csv ~out");
        assertThat(rows("out")).containsExactlyInAnyOrder(new Row(1, 1), new Row(2, 7));
    }

    @Test
    void theLinesOfAStepThatDidNotReadThemStay() throws Exception {
        runs.with("s.csv", "id,n\n1,1\n2,7\n", "r.csv", "id,n\n3,1\n4,8\n", "none.csv", "id,n\n");
        add(new RetryTest_UnionDriver(), "sales=~in/s.csv refunds=~in/r.csv ~out");
        add(new RetryTest_UnionDriver(), "-Dmost=9 sales=~out/_rejected refunds=~in/none.csv ~out");
        assertThat(rows("out")).hasSize(3);
        assertThat(runs.rejected()).singleElement().matches(line -> line.file().endsWith("r.csv"));
    }

    @Test
    void aRetryMayBeRepeatedAndKeepsWhatIsStillBadWhateverItsShare() throws Exception {
        runs.with("a.csv", "id,n\n" + "1,1\n".repeat(30) + "2,6\n" + "3,x\n".repeat(12) + "4,9\n".repeat(12));
        assertThat(add(new RetryTest_CopyDriver(), "~in ~out")).contains("read 55 records and wrote 30");
        for (int run = 0; run < 2; run++) {
            add(new RetryTest_CopyDriver(), "-Dmost=6 ~out/_rejected ~out");
            assertThat(rows("out")).hasSize(31);
            assertThat(runs.rejected()).hasSize(24);
        }
        List<SkippedRecord> skipped = new ArrayList<>();
        try (Stream<Row> rows = RetryTest_RowFiles.read(
                runs.out().resolve("_rejected"),
                FileOption.onBadRecord(skipped::add),
                FileOption.setting("splitwright.rejected.max.share", "0"))) {
            assertThat(rows.toList()).hasSize(12);
        }
        assertThat(skipped).hasSize(12);
    }

    @Test
    void aJobDoesNotReadWhatItHasAdded() throws Exception {
        runs.with("a.csv", "id,n\n1,1\n");
        add(new RetryTest_CopyDriver(), "~in ~in/out");
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("in/out"));
        assertThat(add(new RetryTest_CopyDriver(), "~in ~link")).contains("1 because it is the output");
        assertThat(rows("in/out")).hasSize(2);
        for (String input : List.of("~in/out", "~link", "~in/out/*.csv")) {
            assertThat(call(new RetryTest_CopyDriver(), ADD + " " + input + " ~in/out")
                            .errors())
                    .contains("The input is also the output");
        }
    }

    @Test
    void aPartitionHasNoExponentAndANameThatFileSystemsTake() throws Exception {
        assertThat(runs.with("a.csv", "id,n\n1,126\n").fail(new RetryTest_FilingDriver()))
                .contains("partition \"name\"", "257 bytes", "a.csv at offset 5");
        runs.with("a.csv", "id,n\n1,125\n");
        add(new RetryTest_FilingDriver(), "~in ~other");
        assertThat(folder.resolve("other/name=" + "é".repeat(125) + "/amount=1000"))
                .isDirectory();
    }

    @Test
    void slipsInOptionsAreNamed() throws Exception {
        assertThat(call(new RetryTest_CopyDriver(), "~in ~out " + ADD).errors()).contains("come before the paths");
        assertThat(runs.fail(new RetryTest_CopyDriver(), "-Dsplitwright.output.append=true"))
                .endsWith("Did you mean splitwright.output.add?");
        assertThat(runs.fail(new RetryTest_CopyDriver(), "-Dsplitwright.column.types=zz string"))
                .contains("[zz]");
        assertThatThrownBy(() -> FileOption.setting("splitwright.rejected.dirr", "x"))
                .hasMessageEndingWith("splitwright.rejected.dir?");
    }
}
