package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.SPARK;
import static io.splitwright.sparktests.LocalSpark.cutEvery;
import static io.splitwright.sparktests.LocalSpark.reader;
import static io.splitwright.sparktests.LocalSpark.shown;
import static io.splitwright.sparktests.LocalSpark.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Count;
import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Gap;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Offset;
import io.splitwright.annotations.PatternInput;
import io.splitwright.annotations.Width;
import io.splitwright.spark.SparkFormat;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceReadingTest {
    @DelimitedInput
    record Ride(
            long id,
            String city,
            @DecimalDigits(precision = 8, scale = 4) BigDecimal fare,
            Optional<String> note,
            Optional<LocalDate> day) {}

    @FixedWidthInput
    record Stock(
            @Width(4) String code,
            @Gap(1) @Width(6) @ImpliedDecimals(2) BigDecimal price,
            @Width(2) @Count(2) List<Integer> sizes,
            @Width(3) Optional<String> tag,
            @Offset long at) {}

    @BinaryInput
    record Blob(short length, @Width(from = "length") String text, double weight, int id) {}

    @PatternInput("(?<host>\\S+) (?<size>\\d+)")
    record Hit(String host, long size, @FilePath String file) {}

    @DelimitedInput
    record Positive(int id, int amount) {
        Positive {
            if (amount < 0) {
                throw new IllegalArgumentException("a negative amount");
            }
        }
    }

    @DelimitedInput
    record Loud(String name) {
        @Override
        public String name() {
            return name.toUpperCase(Locale.ROOT);
        }
    }

    @DelimitedInput
    record Rough(int id, BigDecimal amount) {}

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {37, 1000, 1 << 20})
    void quotedRowsAreReadOnceAtAnyCut(long cut) throws Exception {
        Random random = new Random(cut);
        List<Ride> rides = LongStream.range(0, 40)
                .mapToObj(id -> new Ride(
                        id,
                        List.of("Zürich", "a\n\"b\",\n", "").get(random.nextInt(3)),
                        BigDecimal.valueOf(random.nextInt(99999), 4),
                        Optional.of("x,y").filter(unused -> random.nextBoolean()),
                        Optional.empty()))
                .toList();
        SourceReadingTest_RideFiles.write(folder.resolve("rides.csv"), rides);
        SourceReadingTest_RideFiles.write(folder.resolve("more/rides.csv.gz"), rides);

        List<String> rows = cutEvery(cut, () -> shown(reader(Ride.class).load(folder.toString())));

        assertThat(rows)
                .containsExactlyInAnyOrderElementsOf(Stream.concat(rides.stream(), rides.stream())
                        .map(ride -> ride.id() + "|" + ride.city() + "|" + ride.fare() + "|"
                                + ride.note().orElse(null) + "|null")
                        .toList());
    }

    @Test
    void eachColumnAloneIsAsInTheWholeRowInEveryLayoutWithVectorsAndWithout() throws Exception {
        SourceReadingTest_StockFiles.write(
                folder.resolve("Stock/a.txt"),
                List.of(
                        new Stock("é1", new BigDecimal("12.50"), List.of(1, 2), Optional.of("x"), 0),
                        new Stock("b", new BigDecimal("0.01"), List.of(3, 4), Optional.empty(), 0)));
        SourceReadingTest_BlobFiles.write(
                folder.resolve("Blob/a.bin"),
                List.of(new Blob((short) 2, "ab", 1.5, 7), new Blob((short) 0, "", -2, 8)));
        write(folder.resolve("Hit/a.log"), "x 1\ny 22\n");
        Map<Class<?>, List<String>> expected = Map.of(
                Stock.class,
                List.of("é1|12.50|ArraySeq(1, 2)|x|0", "b|0.01|ArraySeq(3, 4)|null|20"),
                Blob.class,
                List.of("2|ab|1.5|7", "0||-2.0|8"),
                Hit.class,
                List.of("x|1|a.log", "y|22|a.log"));
        for (boolean vectors : List.of(true, false)) {
            SPARK.conf().set("spark.sql.codegen.wholeStage", vectors);
            try {
                expected.forEach((type, lines) -> {
                    Dataset<Row> rows = reader(type)
                            .load(folder.resolve(type.getSimpleName()).toString());
                    assertThat(shown(rows)).containsExactlyInAnyOrderElementsOf(lines);
                    String[] columns = rows.columns();
                    IntStream.range(0, columns.length)
                            .forEach(i -> assertThat(shown(rows.select(columns[i])))
                                    .containsExactlyInAnyOrderElementsOf(lines.stream()
                                            .map(line -> line.split("\\|", -1)[i])
                                            .toList()));
                    assertThat(rows.count()).isEqualTo(2);
                });
            } finally {
                SPARK.conf().unset("spark.sql.codegen.wholeStage");
            }
        }
    }

    @Test
    void aColumnThatIsNotAskedForIsNotDecodedAndAnErrorNamesThePlace() throws Exception {
        Dataset<Row> rows = reader(Rough.class)
                .load(write(folder.resolve("a.csv"), "id,amount\n1,2\n2,many\n").toString());

        assertThat(shown(rows.select("id"))).containsExactly("1", "2");
        SPARK.conf().set("spark.sql.files.ignoreCorruptFiles", true);
        try {
            assertThatThrownBy(rows::collectAsList).hasMessageContainingAll("a.csv at offset 14 (line 3)", "\"many\"");
        } finally {
            SPARK.conf().unset("spark.sql.files.ignoreCorruptFiles");
        }
    }

    @Test
    void aConstructorOrAnAccessorOfTheUsersOwnSeesEveryRecord() throws Exception {
        Dataset<Row> amounts = reader(Positive.class)
                .load(write(folder.resolve("a.csv"), "id,amount\n1,2\n2,-3\n").toString());
        assertThatThrownBy(amounts::count).hasMessageContaining("a negative amount");

        assertThat(shown(reader(Loud.class)
                        .load(write(folder.resolve("b.csv"), "name\nann\n").toString())))
                .containsExactly("ANN");
    }

    @Test
    void declaredDigitsGiveTheTypeSoThatAProductKeepsThem() throws Exception {
        write(folder.resolve("a.csv"), "id,city,fare,note,day\n1,a,0.0004,,2024-03-15\n");
        Dataset<Row> rows = reader(Ride.class).load(folder.toString());

        assertThat(rows.schema().simpleString())
                .isEqualTo("struct<id:bigint,city:string,fare:decimal(8,4),note:string,day:date>");
        assertThat(rows.selectExpr("fare * fare").first().getDecimal(0)).isEqualByComparingTo("0.00000016");
    }

    @Test
    void aUsersSchemaGoesByNameAndNeverRounds() throws Exception {
        String file = write(folder.resolve("a.csv"), "id,amount\n300,1.2345678901234567890123\n")
                .toString();

        assertThat(shown(reader(Rough.class)
                        .schema("AMOUNT decimal(30,22), id bigint")
                        .load(file)))
                .containsExactly("1.2345678901234567890123|300");
        assertThat(shown(reader(Rough.class)
                        .option("splitwright.column.types", "amount string")
                        .load(file)))
                .containsExactly("300|1.2345678901234567890123");
        assertThatThrownBy(() -> shown(reader(Rough.class).load(file)))
                .hasMessageContainingAll("a.csv at offset 10", "decimal(38,18)", "splitwright.column.types");
        assertThatThrownBy(() -> shown(reader(Rough.class).schema("id tinyint").load(file)))
                .hasMessageContaining("cannot hold 300");
        assertThatThrownBy(() -> reader(Rough.class).schema("amount double").load(file))
                .hasMessageContaining("Column amount is double in the schema");
        assertThatThrownBy(() -> reader(Rough.class).schema("amout string").load(file))
                .hasMessageContainingAll("amout", "[id, amount]");
    }

    @Test
    void sparkKnowsTheFilesAndTheirSize() throws Exception {
        Path one = write(folder.resolve("x y/a%20.csv"), "id,amount\n1,2\n");
        Path other = write(folder.resolve("b.csv"), "id,amount\n2,2\n");
        write(folder.resolve("c.csv"), "id,amount\n3,2\n");
        Dataset<Row> rows = reader(Rough.class).load(one.toString(), other.toString());

        assertThat(shown(rows.selectExpr("id", "_metadata.file_name", "_metadata.file_size")))
                .containsExactly("1|a%2520.csv|14", "2|b.csv|14");
        assertThat(shown(SparkFormat.of(Rough.class)
                        .readDataFrame(SPARK, other.toString())
                        .selectExpr("input_file_name()")))
                .containsExactly(other.toUri().toString());
        assertThat(rows.queryExecution().optimizedPlan().stats().sizeInBytes().longValue())
                .isEqualTo(28);
        assertThat(shown(reader(Rough.class)
                        .option("pathGlobFilter", "c.*")
                        .load(folder.toString())
                        .select("id")))
                .containsExactly("3");
    }

    @Test
    void aMistakeInTheOptionsIsRefusedAtOnce() throws Exception {
        String file = write(folder.resolve("a.csv"), "id,amount\n").toString();

        assertThatThrownBy(() -> SPARK.read().format("splitwright").load(file))
                .hasMessageContaining("needs the option record");
        assertThatThrownBy(() -> SPARK.read()
                        .format("splitwright")
                        .option("record", "Rough")
                        .load(file))
                .hasMessageContaining("There is no class Rough");
        assertThatThrownBy(() -> reader(Rough.class).option("sep", ";").load(file))
                .hasMessageContaining("no option sep");
        assertThatThrownBy(() ->
                        reader(Rough.class).option("ignoreCorruptFiles", true).load(file))
                .hasMessageContaining("@OnBadRecord(SKIP)");
        assertThatThrownBy(() -> reader(Rough.class).load()).hasMessageContaining("load(path)");
    }
}
