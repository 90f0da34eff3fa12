package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.SPARK;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.DelimitedInput.Dialect;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dialect SPARK against Spark's own CSV source. */
class SparkCsvTest {
    private static final String MARKS = "\\\\\"\",,\n\t #'aé";
    private static final String SCHEMA = "text string, id int, flag boolean, number double, day date, at timestamp";

    @DelimitedInput(dialect = Dialect.SPARK)
    record Line(Optional<String> text, int id, Optional<Boolean> flag, double number, LocalDate day, Instant at) {
        Row row() {
            return RowFactory.create(text.orElse(null), id, flag.orElse(null), number, day, at);
        }
    }

    @TempDir
    Path folder;

    private final SparkSession session = SPARK.newSession();

    SparkCsvTest() {
        session.conf().set("spark.sql.datetime.java8API.enabled", true);
    }

    @Test
    void weReadWhatSparkWrites() throws Exception {
        // Spark trims what it writes.
        List<Line> lines = lines(String::strip);
        Path output = folder.resolve("out");
        session.createDataFrame(lines.stream().map(Line::row).toList(), StructType.fromDDL(SCHEMA))
                .write()
                .csv(output.toString());
        try (Stream<Line> read = SparkCsvTest_LineFiles.read(output)) {
            assertThat(read.sorted(Comparator.comparing(Line::id)).toList()).isEqualTo(lines);
        }
    }

    @Test
    void sparkReadsWhatWeWrite() throws Exception {
        assertSparkReads(lines(text -> text.replace("\n", "")), false);
        assertSparkReads(lines(text -> text), true);
    }

    private void assertSparkReads(List<Line> lines, boolean multiLine) throws IOException {
        Path file = folder.resolve(multiLine + ".csv");
        SparkCsvTest_LineFiles.write(file, lines);
        // By default, Spark takes even a quoted empty string for null.
        assertThat(session.read()
                        .schema(SCHEMA)
                        .option("mode", "FAILFAST")
                        .option("multiLine", multiLine)
                        .csv(file.toString())
                        .collectAsList())
                .containsExactlyElementsOf(lines.stream()
                        .map(line -> new Line(
                                        line.text().filter(text -> !text.isEmpty()),
                                        line.id(),
                                        line.flag(),
                                        line.number(),
                                        line.day(),
                                        line.at())
                                .row())
                        .toList());
    }

    private static List<Line> lines(Function<String, String> shape) {
        Random random = new Random(1);
        List<Double> numbers = List.of(1.234, -1e300, Double.NaN, Double.POSITIVE_INFINITY);
        List<Line> lines = new ArrayList<>();
        for (int id = 0; id < 1000; id++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(6), 0, MARKS.length()).forEach(i -> text.append(MARKS.charAt(i)));
            lines.add(new Line(
                    id % 7 == 0 ? Optional.empty() : Optional.of(id % 11 == 0 ? "" : shape.apply(text.toString())),
                    id,
                    id % 5 == 0 ? Optional.empty() : Optional.of(random.nextBoolean()),
                    numbers.get(id % numbers.size()),
                    LocalDate.ofEpochDay(random.nextInt(30_000)),
                    Instant.ofEpochMilli(random.nextLong(1L << 41))));
        }
        return lines;
    }
}
