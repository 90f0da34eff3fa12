package io.splitwright.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.ParquetOutput;
import io.splitwright.annotations.Width;
import io.splitwright.runtime.FileOption;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.sink.PartLayout;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is written, as DuckDB reads it. */
@SuppressWarnings("ArrayRecordComponent") // No record is compared.
class ParquetValuesTest {
    @ParquetOutput
    record Plain(
            boolean flag,
            byte tiny,
            short small,
            int whole,
            long big,
            float single,
            double real,
            String text,
            byte[] bytes,
            DayOfWeek day) {}

    @ParquetOutput
    record Times(LocalDate day, Instant at, LocalDateTime local, OffsetDateTime zoned, Duration took) {}

    @ParquetOutput
    @BinaryInput
    record Sums(
            @Packed @Width(5) @ImpliedDecimals(2) BigDecimal small,
            @Packed @Width(9) @ImpliedDecimals(4) BigDecimal middle,
            @Packed @Width(10) @ImpliedDecimals(1) BigDecimal large) {}

    @ParquetOutput
    record Free(int id, BigDecimal amount, BigInteger count) {}

    record Stop(Optional<String> name, List<Integer> platforms) {}

    sealed interface Payment {
        record Card(String number, List<Stop> stops) implements Payment {}

        record Cash() implements Payment {}
    }

    @ParquetOutput
    record Journey(int id, Optional<Stop> first, List<List<Stop>> legs, long[] seconds, List<Payment> payments) {}

    @DelimitedInput
    record Word(int id, String text) {}

    @TempDir
    Path folder;

    private final Random random = new Random(13);

    private <T> Path written(ParquetFormat<T> format, List<T> records, FileOption... options) throws IOException {
        Path file = folder.resolve("a.parquet");
        format.write(file, records, options);
        return file;
    }

    private static List<String> types(Path file) throws Exception {
        return DuckDb.rows("select column_type from (describe from %s)", file).stream()
                .map(row -> row.get(0).toString())
                .toList();
    }

    @Test
    void plainValuesKeepTheirTypesAndTheirExtremes() throws Exception {
        List<Plain> records = List.of(
                new Plain(
                        true,
                        Byte.MIN_VALUE,
                        Short.MIN_VALUE,
                        Integer.MIN_VALUE,
                        Long.MIN_VALUE,
                        -0f,
                        Double.NaN,
                        "Zürich 😀\0",
                        new byte[] {0, -1},
                        DayOfWeek.MONDAY),
                new Plain(
                        false,
                        Byte.MAX_VALUE,
                        Short.MAX_VALUE,
                        Integer.MAX_VALUE,
                        Long.MAX_VALUE,
                        0f,
                        Double.MIN_VALUE,
                        "",
                        new byte[0],
                        DayOfWeek.SUNDAY));
        Path file = written(ParquetValuesTest_PlainParquet.FORMAT, records);

        assertThat(types(file))
                .containsExactly(
                        "BOOLEAN",
                        "TINYINT",
                        "SMALLINT",
                        "INTEGER",
                        "BIGINT",
                        "FLOAT",
                        "DOUBLE",
                        "VARCHAR",
                        "BLOB",
                        "VARCHAR");
        assertThat(DuckDb.rows("from %s", file))
                .isEqualTo(records.stream()
                        .map(each -> List.of(
                                each.flag,
                                each.tiny,
                                each.small,
                                each.whole,
                                each.big,
                                each.single,
                                each.real,
                                each.text,
                                HexFormat.of().formatHex(each.bytes),
                                each.day.name()))
                        .toList());
    }

    @Test
    void timesAreExact() throws Exception {
        Path file = written(
                ParquetValuesTest_TimesParquet.FORMAT,
                List.of(new Times(
                        LocalDate.of(1500, 2, 28),
                        Instant.parse("1969-12-31T23:59:59.999999Z"),
                        LocalDateTime.parse("9999-12-31T23:59:59.000001"),
                        OffsetDateTime.parse("2024-03-31T02:30+05:30"),
                        Duration.ofNanos(1))));

        assertThat(types(file)).containsExactly("DATE", "TIMESTAMP WITH TIME ZONE", "TIMESTAMP", "VARCHAR", "VARCHAR");
        assertThat(DuckDb.lines("select day::text, epoch_us(\"at\"), local::text, zoned, took from %s", file))
                .containsExactly(
                        "[1500-02-28, -1, 9999-12-31 23:59:59.000001, 2024-03-31T02:30:00+05:30, PT0.000000001S]");
    }

    @Test
    void decimalsHaveTheDigitsThatTheirLayoutDeclares() throws Exception {
        List<Sums> records = Stream.concat(
                        Stream.of("", "-")
                                .map(sign -> new Sums(
                                        new BigDecimal(sign + "9999999.99"),
                                        new BigDecimal(sign + "9999999999999.9999"),
                                        new BigDecimal(sign + "999999999999999999.9"))),
                        IntStream.range(0, 500).mapToObj(i -> new Sums(decimal(29, 2), decimal(56, 4), decimal(63, 1))))
                .toList();
        Path file = written(ParquetValuesTest_SumsParquet.FORMAT, records);

        assertThat(types(file)).containsExactly("DECIMAL(9,2)", "DECIMAL(17,4)", "DECIMAL(19,1)");
        assertThat(DuckDb.rows("from %s", file))
                .isEqualTo(records.stream()
                        .map(each -> List.of(each.small, each.middle, each.large))
                        .toList());
        assertThat(DuckDb.lines("select count(*) from %s where large < -999999999999999999.8", file))
                .containsExactly("[1]");
    }

    private BigDecimal decimal(int bits, int scale) {
        BigDecimal value = new BigDecimal(new BigInteger(random.nextInt(bits + 1), random), scale);
        return random.nextBoolean() ? value : value.negate();
    }

    @Test
    void whatWouldBeRoundedIsRefusedUnlessItsColumnIsChosen() throws Exception {
        List<Free> fine = List.of(new Free(1, new BigDecimal("1e-19"), BigInteger.TEN.pow(37)));
        List<Times> nanos = List.of(new Times(null, Instant.ofEpochSecond(0, 1), null, null, null));
        assertThatThrownBy(() -> written(ParquetValuesTest_FreeParquet.FORMAT, fine))
                .hasMessageContainingAll("record 1 of", "a.parquet", "amount", "1E-19", "splitwright.column.types");
        assertThatThrownBy(() -> written(ParquetValuesTest_TimesParquet.FORMAT, nanos))
                .hasMessageContainingAll("Column at", "00.000000001Z", "truncatedTo(MICROS)");
        assertThat(folder).isEmptyDirectory();

        FileOption chosen = FileOption.setting("splitwright.column.types", "amount decimal(20,19)");
        assertThat(DuckDb.rows("from %s", written(ParquetValuesTest_FreeParquet.FORMAT, fine, chosen)))
                .containsExactly(List.of(1, fine.get(0).amount, new BigDecimal(fine.get(0).count)));
        assertThat(DuckDb.lines(
                        "from %s",
                        written(
                                ParquetValuesTest_TimesParquet.FORMAT,
                                nanos,
                                FileOption.setting("splitwright.column.types", "at string"))))
                .containsExactly("[null, 1970-01-01T00:00:00.000000001Z, null, null, null]");
    }

    @Test
    void aRefusedRecordLeavesNothingInAnyColumn() throws Exception {
        Path file = folder.resolve("a.parquet");
        try (PartLayout.Writer<Free> writer = ParquetValuesTest_FreeParquet.FORMAT
                .newEncoding(Settings.of(Map.of()))
                .open("a", Files.newOutputStream(file))) {
            writer.write(new Free(1, null, BigInteger.ONE));
            assertThatThrownBy(() -> writer.write(new Free(2, BigDecimal.ONE, BigInteger.TEN.pow(38))))
                    .hasMessageContaining("Column count");
            writer.write(new Free(3, null, BigInteger.TWO));
            writer.finish();
        }
        assertThat(DuckDb.lines("from %s", file)).containsExactly("[1, null, 1]", "[3, null, 2]");
    }

    @Test
    void nestedRecordsListsAndVariantsReadBackEqualAcrossRowGroups() throws Exception {
        List<Journey> journeys = IntStream.range(0, 3000)
                .mapToObj(id -> new Journey(
                        id,
                        Optional.ofNullable(maybe(this::stop)),
                        some(() -> some(this::stop)),
                        maybe(() -> random.longs(random.nextInt(3)).toArray()),
                        some(() -> random.nextBoolean()
                                ? new Payment.Cash()
                                : new Payment.Card("c" + id, some(this::stop)))))
                .toList();
        Path file = written(
                ParquetValuesTest_JourneyParquet.FORMAT,
                journeys,
                FileOption.setting("splitwright.parquet.row.group.size", "32KiB"));

        assertThat(DuckDb.rows("from %s", file)).isEqualTo(cells(journeys));
        assertThat(DuckDb.lines("select num_row_groups > 3 from parquet_file_metadata(%s)", file))
                .containsExactly("[true]");
        assertThat(types(file).get(4))
                .startsWith("STRUCT(card STRUCT(number VARCHAR")
                .endsWith("cash BOOLEAN)[]");
    }

    private Stop stop() {
        return new Stop(Optional.ofNullable(maybe(() -> "s" + random.nextInt(99))), some(random::nextInt));
    }

    private <T> T maybe(Supplier<T> value) {
        return random.nextInt(5) == 0 ? null : value.get();
    }

    private <T> List<T> some(Supplier<T> element) {
        return maybe(() ->
                Stream.generate(() -> maybe(element)).limit(random.nextInt(4)).toList());
    }

    private static Object cells(Object value) {
        if (value instanceof Journey each) {
            return cells(Arrays.asList(each.id, each.first, each.legs, each.seconds, each.payments));
        } else if (value instanceof Stop each) {
            return cells(Arrays.asList(each.name, each.platforms));
        } else if (value instanceof Payment.Card card) {
            return cells(Arrays.asList(Arrays.asList(card.number, card.stops), null));
        } else if (value instanceof Payment.Cash) {
            return Arrays.asList(null, true);
        } else if (value instanceof Optional<?> optional) {
            return cells(optional.orElse(null));
        } else if (value instanceof long[] numbers) {
            return Arrays.stream(numbers).boxed().toList();
        }
        return value instanceof List<?> list
                ? list.stream().map(ParquetValuesTest::cells).toList()
                : value;
    }

    @Test
    void anySchemaCanBeWrittenWithEachCodec() throws Exception {
        ParquetFormat<Word> format = ParquetFormat.of(ParquetValuesTest_WordFiles.FORMAT.schema());
        List<Word> words = IntStream.range(0, 50_000)
                .mapToObj(i -> new Word(i, "w" + (i < 25_000 ? i % 7 : i)))
                .toList();
        String codecs = "select distinct compression from parquet_metadata(%s)";

        assertThat(DuckDb.lines(codecs, written(format, words))).containsExactly("[SNAPPY]");
        for (Map.Entry<String, String> each : Map.of("zstd", "[ZSTD]", "gzip", "[GZIP]", "none", "[UNCOMPRESSED]")
                .entrySet()) {
            Path file = written(format.compressed(each.getKey()), words);
            assertThat(DuckDb.lines(codecs, file)).containsExactly(each.getValue());
            assertThat(DuckDb.rows("from %s", file))
                    .isEqualTo(words.stream()
                            .map(word -> List.of(word.id, word.text))
                            .toList());
        }
        assertThat(DuckDb.lines(
                        codecs, written(format, words, FileOption.setting("splitwright.output.compression", "zst"))))
                .containsExactly("[ZSTD]");
        assertThatThrownBy(() -> written(format, words, FileOption.setting("splitwright.parquet.compression", "lzo")))
                .hasMessageContainingAll("splitwright.parquet.compression", "snappy, zstd");
        assertThatThrownBy(() -> written(format, words, FileOption.setting("splitwright.output.compression", "bz2")))
                .hasMessageContainingAll("bz2", "Parquet has no such codec");
        assertThatThrownBy(() -> written(format, words, FileOption.setting("splitwright.column.types", "zz string")))
                .hasMessageContaining("[zz]");
    }

    @Test
    void aFileOfNoRecordsHasItsColumnsAndNoneIsNamedAsAnotherKind() throws Exception {
        assertThat(types(written(ParquetValuesTest_FreeParquet.FORMAT, List.of())))
                .containsExactly("INTEGER", "DECIMAL(38,18)", "DECIMAL(38,0)");
        assertThatThrownBy(() -> ParquetValuesTest_FreeParquet.write(folder.resolve("a.parquet.gz"), List.of()))
                .hasMessageContaining("End its name in .parquet");
    }
}
