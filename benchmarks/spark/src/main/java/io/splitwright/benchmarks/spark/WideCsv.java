package io.splitwright.benchmarks.spark;

import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Queries a CSV file of 30 columns. No cell holds a line break, so Spark's reader can cut it too. */
public final class WideCsv extends SparkWorkload {
    private static final List<String> PLACES =
            List.of("Oslo", "São Paulo", "\"Washington, DC\"", "Kyoto", "Nairobi", "Cape Town", "Lima", "Toronto");
    private static final List<String> WORDS =
            List.of("open", "packed", "shipped", "returned", "express", "standard", "web", "store");

    @DelimitedInput
    record Order(
            long id,
            long customer,
            long seller,
            long product,
            long invoice,
            int quantity,
            int store,
            int shelf,
            int days,
            int items,
            Optional<Integer> rating,
            double weight,
            double distance,
            double latitude,
            double longitude,
            Optional<Double> discount,
            @DecimalDigits(precision = 9, scale = 2) BigDecimal price,
            @DecimalDigits(precision = 9, scale = 2) BigDecimal tax,
            LocalDate ordered,
            LocalDate due,
            Instant updated,
            boolean paid,
            boolean gift,
            String origin,
            String destination,
            String status,
            String service,
            String channel,
            String code,
            Optional<String> note) {}

    public WideCsv() {
        super("wide-csv");
    }

    @Override
    public void prepare(Data data) throws IOException {
        Random random = data.random();
        try (Writer out = Files.newBufferedWriter(file(data))) {
            out.write(Stream.of(Order.class.getRecordComponents())
                    .map(RecordComponent::getName)
                    .collect(Collectors.joining(",", "", "\n")));
            for (int id = 0; id < data.count(1_500_000, 100); id++) {
                out.write(row(id, random).map(Object::toString).collect(Collectors.joining(",", "", "\n")));
            }
        }
    }

    private static Stream<Object> row(int id, Random random) {
        int day = random.nextInt(18_000, 21_000);
        return Stream.of(
                id,
                random.nextInt(5_000_000),
                random.nextInt(20_000),
                random.nextInt(900_000),
                random.nextLong(1L << 40),
                random.nextInt(1, 200),
                random.nextInt(900),
                random.nextInt(50),
                random.nextInt(30),
                random.nextInt(1, 12),
                random.nextBoolean() ? "" : random.nextInt(1, 6),
                random.nextInt(50_000) / 100.0,
                random.nextInt(900_000) / 10.0,
                random.nextInt(-9_000_000, 9_000_000) / 1e5,
                random.nextInt(-18_000_000, 18_000_000) / 1e5,
                random.nextInt(4) > 0 ? "" : random.nextInt(1, 50) / 100.0,
                BigDecimal.valueOf(random.nextInt(500_000), 2),
                BigDecimal.valueOf(random.nextInt(50_000), 2),
                LocalDate.ofEpochDay(day),
                LocalDate.ofEpochDay(day + 30L),
                Instant.ofEpochSecond(day * 86_400L + random.nextInt(86_400)),
                random.nextBoolean(),
                random.nextInt(10) == 0,
                pick(PLACES, random),
                pick(PLACES, random),
                pick(WORDS, random),
                pick(WORDS, random),
                pick(WORDS, random),
                Long.toString(random.nextLong(1L << 50), 36),
                random.nextInt(3) > 0 ? "" : "leave it at the side door");
    }

    @Override
    protected List<Comparison<?>> comparisons(SparkSession spark, Data data) throws IOException {
        return List.of(
                compare("all 30 columns of a CSV file", "*", spark, file(data)),
                compare("one of those columns", "distance", spark, file(data)));
    }

    private static Comparison<String> compare(String title, String columns, SparkSession spark, Path file)
            throws IOException {
        StructType schema = ours(spark, Order.class, file).schema();
        return new Comparison<>(title, () -> hash(ours(spark, Order.class, file).select(columns)))
                .peer(
                        "Spark csv, with a schema",
                        () -> hash(spark.read()
                                .schema(schema)
                                .option("header", true)
                                .csv(file.toString())
                                .select(columns)))
                .bytes(Files.size(file))
                .rounds(3, 5);
    }

    private static Path file(Data data) {
        return data.dir().resolve("orders.csv");
    }
}
