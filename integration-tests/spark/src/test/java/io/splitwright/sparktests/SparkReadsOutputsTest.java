package io.splitwright.sparktests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ParquetOutput;
import io.splitwright.annotations.Partition;
import io.splitwright.runtime.Output;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ToolRunner;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark's own readers, on our Parquet files and our partitions. */
@SuppressWarnings("ArrayRecordComponent") // No record is compared.
class SparkReadsOutputsTest {
    private static final List<String> CITIES = Arrays.asList(null, "Oslo", "a/b=c: 50% ü", " x", "[1]*?");

    record Stop(Optional<String> name, List<Integer> platforms) {}

    sealed interface Payment {
        record Card(String number) implements Payment {}

        record Cash() implements Payment {}
    }

    @ParquetOutput
    record Journey(
            byte tiny,
            short small,
            float single,
            byte[] bytes,
            @DecimalDigits(precision = 9, scale = 2) BigDecimal fare,
            @DecimalDigits(precision = 18, scale = 4) BigDecimal rate,
            BigDecimal free,
            LocalDate day,
            Instant at,
            LocalDateTime local,
            List<List<Stop>> legs,
            Optional<Payment> payment) {}

    @DelimitedInput
    record Seed(int id) {}

    @DelimitedInput
    record Line(int id, @Partition LocalDate day, @Partition Optional<String> city) {}

    @ParquetOutput
    record Fact(@Partition LocalDate day, @Partition Optional<String> city, int id) {}

    @FormatJob
    static final class Spread {
        @MapStep
        static void spread(Seed seed, Output<Line> lines, Output<Fact> facts) {
            LocalDate day = LocalDate.ofEpochDay(seed.id() % 3);
            Optional<String> city = Optional.ofNullable(CITIES.get(seed.id() % CITIES.size()));
            lines.write(new Line(seed.id(), day, city));
            facts.write(new Fact(day, city, seed.id()));
        }
    }

    private final SparkSession spark = LocalSpark.SPARK;

    @TempDir
    Path folder;

    @Test
    void parquetReadsBackEqual() throws Exception {
        Path file = folder.resolve("a.parquet");
        List<Stop> stops = Arrays.asList(
                new Stop(Optional.of("é"), Arrays.asList(1, null)), null, new Stop(Optional.empty(), List.of()));
        SparkReadsOutputsTest_JourneyParquet.write(
                file,
                List.of(
                        new Journey(
                                (byte) -128,
                                (short) 32767,
                                0.1f,
                                new byte[] {0, -1},
                                new BigDecimal("-9999999.99"),
                                new BigDecimal("0.0004"),
                                new BigDecimal("-1e-18"),
                                LocalDate.of(1500, 2, 28),
                                Instant.parse("1500-01-01T00:00:00.000001Z"),
                                LocalDateTime.parse("2024-03-31T02:30:00.999999"),
                                List.of(stops, List.of()),
                                Optional.of(new Payment.Card("7"))),
                        new Journey(
                                (byte) 0,
                                (short) 0,
                                0,
                                null,
                                null,
                                null,
                                null,
                                null,
                                null,
                                null,
                                null,
                                Optional.of(new Payment.Cash()))));

        Dataset<Row> expected = spark.sql("""
                select * from values
                  (-128Y, 32767S, 0.1F, X'00FF', -9999999.99, cast(0.0004 as decimal(18,4)), cast(-1e-18BD as decimal(38,18)),
                   date'1500-02-28', timestamp'1500-01-01 00:00:00.000001Z', timestamp_ntz'2024-03-31 02:30:00.999999',
                   array(array(named_struct('name', 'é', 'platforms', array(1, null)), null,
                               named_struct('name', null, 'platforms', array())), array()),
                   named_struct('card', named_struct('number', '7'), 'cash', null)),
                  (0Y, 0S, 0F, null, null, null, null, null, null, null, null, named_struct('card', null, 'cash', true))
                as t(tiny, small, single, bytes, fare, rate, free, day, at, local, legs, payment)""");
        Dataset<Row> read = spark.read().parquet(file.toString());

        assertThat(read.schema().catalogString()).isEqualTo(expected.schema().catalogString());
        assertThat(read.count()).isEqualTo(2);
        assertThat(expected.exceptAll(read).toJSON().collectAsList()).isEmpty();
        assertThat(read.where("fare < 0 and free < 0 and bytes = X'00FF'").count())
                .isOne();
    }

    @Test
    void theFoldersOfAJobAreItsPartitions() throws Exception {
        SparkReadsOutputsTest_SeedFiles.write(
                folder.resolve("in.csv"), IntStream.range(0, 300).mapToObj(Seed::new));
        Configuration conf = new Configuration();
        conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
        conf.set(
                "mapreduce.jobtracker.staging.root.dir",
                folder.resolve("staging").toString());
        assertThat(ToolRunner.run(conf, new SparkReadsOutputsTest_SpreadDriver(), new String[] {
                    folder + "/in.csv", folder + "/out"
                }))
                .isZero();

        for (Dataset<Row> read : List.of(
                spark.read().option("header", true).schema("id int").csv(folder + "/out/lines"),
                spark.read().parquet(folder + "/out/facts"))) {
            assertThat(read.schema().catalogString()).isEqualTo("struct<id:int,day:date,city:string>");
            assertThat(read.selectExpr("id", "unix_date(day)", "city").collectAsList())
                    .map(row -> Arrays.asList(row.get(0), row.get(1), row.get(2)))
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 300)
                            .mapToObj(id -> Arrays.<Object>asList(id, id % 3, CITIES.get(id % CITIES.size())))
                            .toList());
        }
    }
}
