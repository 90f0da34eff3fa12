package io.splitwright.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.Column;
import io.splitwright.annotations.CombineStep;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.Parent;
import io.splitwright.annotations.ParquetOutput;
import io.splitwright.annotations.Partition;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.When;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.JobResult;
import io.splitwright.runtime.Output;
import io.splitwright.testkit.JobTester;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jobs that write Parquet, on the local runner. */
@SuppressWarnings("ArrayRecordComponent") // No record is compared.
class ParquetJobsTest {
    @FormatJob
    @FixedWidthInput
    @ParquetOutput
    record Posting(
            @Width(8) String account,
            @Width(10) LocalDate day,
            @Width(9) @ImpliedDecimals(2) BigDecimal amount) {}

    @FormatJob
    @FixedWidthInput
    @ParquetOutput
    sealed interface Entry {
        @When("B")
        record Batch(@Width(1) String type, @Width(2) int id) implements Entry {}

        @When("I")
        record Item(
                @Parent Batch batch,
                @Width(1) String type,
                @Width(2) int sum) implements Entry {}
    }

    @FormatJob
    @WholeFileInput
    @ParquetOutput
    record Blob(@FilePath String path, @Content byte[] bytes) {}

    @FormatJob
    @DelimitedInput
    @ParquetOutput
    record Trip(@Column(name = "start") Instant at, String city, BigDecimal fare) {}

    @ParquetOutput(compression = ParquetOutput.Compression.ZSTD)
    record Takings(
            @Partition LocalDate day,
            long trips,
            @DecimalDigits(precision = 12, scale = 2) BigDecimal fares) {}

    @DelimitedInput
    record Note(String city) {}

    @FormatJob
    static final class Load {
        @MapStep
        static Takings take(Trip trip, Output<Trip> trips, Output<Note> notes) {
            trips.write(trip);
            notes.write(new Note(trip.city()));
            return new Takings(LocalDate.ofInstant(trip.at(), ZoneOffset.UTC), 1, trip.fare());
        }

        @GroupBy
        static LocalDate day(Takings takings) {
            return takings.day();
        }

        @CombineStep
        static Takings add(Takings a, Takings b) {
            return new Takings(a.day(), a.trips() + b.trips(), a.fares().add(b.fares()));
        }

        @ReduceStep
        static Takings total(LocalDate day, Takings sum) {
            return sum;
        }
    }

    @TempDir
    Path folder;

    private final Configuration conf = new Configuration();

    private JobResult run(JobDriver driver, String input) throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a.txt"), input);
        conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
        conf.set(
                "mapreduce.jobtracker.staging.root.dir",
                folder.resolve("staging").toString());
        conf.setInt("mapreduce.task.io.sort.mb", 4);
        driver.setConf(conf);
        return driver.newRun(List.of(JobDriver.path(folder + "/in")), JobDriver.path(folder + "/out"))
                .execute();
    }

    private List<String> rows(String columns, String files) throws Exception {
        return DuckDb.lines("select " + columns + " from %s order by all", folder.resolve("out/" + files));
    }

    @Test
    void aRecordIsItsOwnJobAndIsConvertedInAnySplits() throws Exception {
        conf.set("splitwright.split.max.size", "30");
        conf.setBoolean("splitwright.split.pack", false);
        conf.setBoolean("mapreduce.output.fileoutputformat.compress", true);

        assertThat(run(
                                new ParquetJobsTest_PostingDriver(),
                                "NO-1    2024-02-29000012345\nNO-2    2024-03-01-00000005\n".repeat(2))
                        .failure())
                .isEmpty();
        assertThat(rows("*, typeof(amount)", "part-m-*.parquet"))
                .containsExactly(
                        "[NO-1, 2024-02-29, 123.45, DECIMAL(9,2)]",
                        "[NO-1, 2024-02-29, 123.45, DECIMAL(9,2)]",
                        "[NO-2, 2024-03-01, -0.05, DECIMAL(9,2)]",
                        "[NO-2, 2024-03-01, -0.05, DECIMAL(9,2)]");
    }

    @Test
    void soIsASealedInterface() throws Exception {
        assertThat(run(new ParquetJobsTest_EntryDriver(), "B07\nI42\n").failure())
                .isEmpty();
        assertThat(rows("*", "*.parquet")).containsExactly("[[B, 7], null]", "[null, [[B, 7], I, 42]]");
    }

    @Test
    void wholeFilesBecomeRows() throws Exception {
        assertThat(run(new ParquetJobsTest_BlobDriver(), "hi").failure()).isEmpty();
        assertThat(rows("*", "*.parquet")).containsExactly("[a.txt, 6869]");
    }

    @Test
    void aValueThatWouldBeRoundedFailsTheJobWithItsPlace() throws Exception {
        JobResult result =
                run(new ParquetJobsTest_TripDriver(), "start,city,fare\n2024-01-01T00:00:00.1234567Z,Oslo,1\n");

        assertThat(result.failure().orElseThrow()).contains("Column at", "a.txt at offset 16", "\"at string\"");
        assertThat(DuckDb.lines("from glob(%s)", folder.resolve("out/*.parquet")))
                .isEmpty();
    }

    @Test
    void theTestkitRefusesWhatParquetWould() throws Exception {
        Trip trip = new Trip(Instant.EPOCH, "Oslo", new BigDecimal("0.001"));

        assertThat(JobTester.of(Trip.class).input(List.of(trip)).run().results(Trip.class))
                .containsExactly(trip);
        assertThatThrownBy(JobTester.of(Load.class).input(List.of(trip))::run).hasMessageContaining("Column fares");
    }

    @Test
    void resultsInPartitionsAndFurtherOutputsCommitTogether() throws Exception {
        conf.set("splitwright.output.compression", "bgz");
        conf.set("splitwright.column.types", "fare decimal(5,1)");
        JobResult result = run(new ParquetJobsTest_LoadDriver(), """
                start,city,fare
                2024-01-01T10:00:00Z,Oslo,1.5
                2024-01-02T10:00:00Z,Bern,2
                2024-01-01T11:00:00Z,Rome,3.2
                """);

        assertThat(result.failure()).isEmpty();
        assertThat(rows("*", "day=*/part-r-*.parquet"))
                .containsExactly("[1, 2.00, 2024-01-02]", "[2, 4.70, 2024-01-01]");
        assertThat(rows("city, fare", "trips/part-m-00000.parquet"))
                .containsExactly("[Bern, 2.0]", "[Oslo, 1.5]", "[Rome, 3.2]");
        assertThat(folder.resolve("out/notes/part-m-00000.csv.bgz")).exists();
    }
}
