package io.splitwright.postgrestests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.DelimitedInput.Dialect;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresCopyTest {
    private static final String MARKS = "\\\\\t\n\r\b\f\013\1 \"',.Nnx0é\uFEFF";

    @DelimitedInput(dialect = Dialect.POSTGRES_TEXT)
    record Row(
            int id,
            Optional<String> text,
            Optional<Boolean> flag,
            BigDecimal amount,
            LocalDate day,
            LocalDateTime local,
            Instant at,
            UUID key) {}

    @DelimitedInput(dialect = Dialect.POSTGRES_TEXT)
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Raw(byte[] bytes, double number) {}

    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Postgres server;

    @BeforeEach
    void start() throws Exception {
        server = Postgres.start(home);
    }

    @AfterEach
    void stop() throws Exception {
        if (server != null) {
            server.stop();
        }
    }

    @Test
    void theServerHoldsOurValuesAndWritesOurText() throws Exception {
        Random random = new Random(1);
        List<Row> rows =
                IntStream.range(0, 1000).mapToObj(id -> row(id, random)).toList();
        Path ours = folder.resolve("ours.tsv");
        PostgresCopyTest_RowFiles.write(ours, rows);
        server.query(
                "CREATE TABLE t (id int, text text, flag bool, amount numeric, day date, local timestamp, at timestamptz, key uuid)");
        server.copyIn("t", ours);

        assertThat(server.query("SELECT coalesce(encode(convert_to(text, 'UTF8'), 'hex'), 'null') FROM t ORDER BY id")
                        .lines())
                .containsExactlyElementsOf(rows.stream()
                        .map(row -> row.text()
                                .map(text -> HexFormat.of().formatHex(text.getBytes(UTF_8)))
                                .orElse("null"))
                        .toList());
        Path theirs = Files.writeString(
                folder.resolve("theirs.tsv"), server.query("COPY (SELECT * FROM t ORDER BY id) TO STDOUT"));
        try (Stream<Row> read = PostgresCopyTest_RowFiles.read(theirs)) {
            assertThat(read.toList()).isEqualTo(rows);
        }
        assertThat(Files.readString(ours)).isEqualTo(Files.readString(theirs));
    }

    @Test
    void bytesAndEveryKindOfDoubleComeBack() throws Exception {
        byte[] bytes = {0, -1, '\\', '\n'};
        List<Double> numbers = List.of(Double.NaN, Double.NEGATIVE_INFINITY, 1e300, -0.0, 1.234, Double.MIN_VALUE);
        Path ours = folder.resolve("ours.tsv");
        PostgresCopyTest_RawFiles.write(ours, numbers.stream().map(number -> new Raw(bytes, number)));
        server.query("CREATE TABLE t (bytes bytea, number float8)");
        server.copyIn("t", ours);

        assertThat(server.query("SELECT DISTINCT encode(bytes, 'hex') FROM t")).isEqualTo("00ff5c0a\n");
        Path theirs = Files.writeString(folder.resolve("theirs.tsv"), server.query("COPY t TO STDOUT"));
        try (Stream<Raw> read = PostgresCopyTest_RawFiles.read(theirs)) {
            assertThat(read.toList())
                    .allSatisfy(raw -> assertThat(raw.bytes()).isEqualTo(bytes))
                    .extracting(Raw::number)
                    .isEqualTo(numbers);
        }
    }

    private static Row row(int id, Random random) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(6), 0, MARKS.length()).forEach(i -> text.append(MARKS.charAt(i)));
        // Postgres drops a fraction's last zeros, so this one has none.
        Instant at = Instant.ofEpochSecond(random.nextInt(), id % 2 == 0 ? 0 : 123_456_000);
        return new Row(
                id,
                id % 7 == 0 ? Optional.empty() : Optional.of(text.toString()),
                id % 5 == 0 ? Optional.empty() : Optional.of(random.nextBoolean()),
                BigDecimal.valueOf(random.nextInt(), random.nextInt(5)),
                LocalDate.ofEpochDay(random.nextInt(50_000)),
                LocalDateTime.ofInstant(at, ZoneOffset.UTC),
                at,
                new UUID(random.nextLong(), random.nextLong()));
    }
}
