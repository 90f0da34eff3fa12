package io.splitwright.benchmarks.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.nullif;
import static org.apache.spark.sql.functions.regexp_extract;
import static org.apache.spark.sql.functions.to_timestamp;

import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.PatternInput;
import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Queries a web server's log in the combined format. Both sides have the same pattern. */
public final class AccessLog extends SparkWorkload {
    private static final String LINE =
            "^(?<host>\\S+) \\S+ (?<user>\\S+) \\[(?<time>[^]]+)] \"(?<request>[^\"]*)\" (?<status>\\d{3}) (?<bytes>\\S+) \"(?<referer>[^\"]*)\" \"(?<agent>[^\"]*)\"$";
    private static final String TIME = "dd/MMM/yyyy:HH:mm:ss Z";
    private static final List<String> AGENTS = List.of(
            "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0",
            "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0 Safari/537.36",
            "curl/8.5.0");

    @PatternInput(value = LINE, nullText = "-")
    record Hit(
            String host,
            Optional<String> user,
            @DatePattern(TIME) Instant time,
            String request,
            int status,
            Optional<Long> bytes,
            Optional<String> referer,
            String agent) {}

    public AccessLog() {
        super("log");
    }

    @Override
    public void prepare(Data data) throws IOException {
        Random random = data.random();
        DateTimeFormatter times = DateTimeFormatter.ofPattern(TIME, Locale.US).withZone(ZoneOffset.ofHours(1));
        try (Writer out = Files.newBufferedWriter(file(data))) {
            for (int id = 0; id < data.count(600_000, 100); id++) {
                out.write("198.51.100." + random.nextInt(256) + " - "
                        + (random.nextInt(5) > 0 ? "-" : "u" + random.nextInt(9000))
                        + " [" + times.format(Instant.ofEpochSecond(1_700_000_000L + 7L * id)) + "] \"GET /items/"
                        + random.nextInt(1_000_000)
                        + " HTTP/1.1\" " + (random.nextInt(10) > 0 ? "200 " + random.nextInt(90_000) : "304 -") + " \""
                        + (random.nextBoolean() ? "-" : "https://example.com/list?page=" + random.nextInt(100))
                        + "\" \"" + pick(AGENTS, random) + "\"\n");
            }
        }
    }

    @Override
    protected List<Comparison<?>> comparisons(SparkSession spark, Data data) throws IOException {
        return List.of(
                compare("all 8 fields of an access log", "*", spark, file(data)),
                compare("one of those fields", "status", spark, file(data)));
    }

    private static Comparison<String> compare(String title, String columns, SparkSession spark, Path file)
            throws IOException {
        return new Comparison<>(title, () -> hash(ours(spark, Hit.class, file).select(columns)))
                .peer(
                        "Spark text and regexp_extract",
                        () -> hash(extracted(spark, file).select(columns)))
                .bytes(Files.size(file))
                .rounds(3, 5);
    }

    private static Dataset<Row> extracted(SparkSession spark, Path file) {
        return spark.read()
                .text(file.toString())
                .select(
                        group(1),
                        orNull(2),
                        to_timestamp(group(3), TIME),
                        group(4),
                        group(5).cast("int").as("status"),
                        orNull(6).cast("long"),
                        orNull(7),
                        group(8));
    }

    private static Column group(int index) {
        return regexp_extract(col("value"), LINE, index);
    }

    private static Column orNull(int index) {
        return nullif(group(index), lit("-"));
    }

    private static Path file(Data data) {
        return data.dir().resolve("access.log");
    }
}
