package io.splitwright.benchmarks.spark;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.spark.SparkFormat;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.apache.spark.sql.SparkSession;

/** Reads one CSV file with quoted line breaks into a typed DataFrame, and hashes every cell. */
public final class QuotedCsv extends SparkWorkload {
    private static final List<String> CITIES = List.of("Oslo", "São Paulo", "\"Washington, DC\"", "Kyoto", "Nairobi");
    private static final List<String> NOTES = List.of(
            "paid by card at the end of the trip",
            "waited ten minutes at the station",
            "\"two bags, one stop on the way\"",
            "\"said \"\"keep the change\"\" and left\"",
            "\"ring twice\nthen wait, or call\n\"");

    public QuotedCsv() {
        super("quoted-csv");
    }

    @DelimitedInput
    record Trip(long id, String city, LocalDate day, double km, BigDecimal fare, int riders, String note) {}

    @Override
    public void prepare(Data data) throws IOException {
        Random random = data.random();
        try (Writer out = Files.newBufferedWriter(file(data))) {
            out.write("id,city,day,km,fare,riders,note\n");
            for (int id = 0; id < data.count(3_000_000, 100); id++) {
                out.write(id + "," + pick(CITIES, random) + ","
                        + LocalDate.ofEpochDay(random.nextInt(18_000, 21_000)) + ","
                        + random.nextInt(100_000) / 1000.0 + "," + BigDecimal.valueOf(random.nextInt(50_000), 2) + ","
                        + random.nextInt(1, 7) + "," + pick(NOTES, random) + "\n");
            }
        }
    }

    @Override
    protected List<Comparison<?>> comparisons(SparkSession spark, Data data) throws IOException {
        String file = file(data).toString();
        SparkFormat<Trip> trips = SparkFormat.of(Trip.class).decimal("fare", 8, 2);
        return List.of(new Comparison<>(
                        "one quoted CSV into a DataFrame, two cores", () -> hash(trips.readDataFrame(spark, file)))
                .peer(
                        "Spark csv, multiLine",
                        () -> hash(spark.read()
                                .schema(trips.schema(spark))
                                .option("header", true)
                                .option("multiLine", true)
                                .option("escape", "\"")
                                .csv(file)))
                .bytes(Files.size(file(data)))
                .rounds(3, 5));
    }

    private static Path file(Data data) {
        return data.dir().resolve("trips.csv");
    }
}
