package io.splitwright.cli.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cli.Folder;
import io.splitwright.cli.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.LocalInputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertTest extends Folder {
    private static final String ROW = "@DelimitedInput record Row(long id, Optional<String> note,"
            + " @DecimalDigits(precision = 12, scale = 8) BigDecimal fare, LocalDate day) {}";
    private static final String HEADER = "id,note,fare,day\n";
    private static final String SMALL_PIECES = "-Dsplitwright.split.max.size=20000";
    private static final List<String> NOTES =
            List.of("", "\"\"", "plain", "\"a,b\"", "\"1\n2,\"\"3\"\"\"", "\" é\"", "東京");

    /** As convert itself would write them. */
    private static String rows(int count) {
        Random random = new Random(14);
        StringBuilder text = new StringBuilder(HEADER);
        for (int id = 0; id < count; id++) {
            text.append(id + "," + NOTES.get(random.nextInt(NOTES.size())) + ",0.0000000" + random.nextInt(10) + ","
                    + LocalDate.ofEpochDay(random.nextInt(30_000)) + "\n");
        }
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.parquet", "out.csv", "out.csv.gz", "out.tsv", "out.jsonl"})
    void anotherReaderFindsEveryRecordInOrder(String name) throws Exception {
        Path in = file("in.csv", rows(5000));
        Path out = folder.resolve("new/" + name);

        Run run = Run.of("convert", source(ROW), in, out, SMALL_PIECES, "--threads", 3);

        assertThat(run.out()).startsWith("Converted 5,000 records from 1 file").endsWith(out + "\n");
        assertThat(run.exit()).isZero();
        assertThat(names("new")).containsExactly(name);
        assertThat(query(out)).hasSize(5000).isEqualTo(query(in));
    }

    @Test
    void theIndexesOfJoinedRowGroupsPointAtTheirPages() throws IOException {
        Path out = folder.resolve("out.parquet");
        Run.of(
                "convert",
                source(ROW),
                file("in.csv", rows(5000)),
                out,
                SMALL_PIECES,
                "--compression",
                "zstd",
                "-Dsplitwright.parquet.row.group.size=8000");

        try (ParquetFileReader reader = ParquetFileReader.open(
                new LocalInputFile(out),
                ParquetReadOptions.builder(new PlainParquetConfiguration()).build())) {
            assertThat(reader.getRowGroups()).hasSizeGreaterThan(10);
            long firstId = 0;
            for (BlockMetaData group : reader.getRowGroups()) {
                for (ColumnChunkMetaData chunk : group.getColumns()) {
                    assertThat(chunk.getCodec()).hasToString("ZSTD");
                    assertThat(reader.readOffsetIndex(chunk).getOffset(0)).isEqualTo(chunk.getFirstDataPageOffset());
                }
                assertThat(reader.readColumnIndex(group.getColumns().get(0))
                                .getMinValues()
                                .get(0)
                                .getLong(0))
                        .isEqualTo(firstId);
                firstId += group.getRowCount();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bgz", "zst", "bz2", "xz", "lz4"})
    void compressedPiecesReadBackAsOneFile(String ending) throws IOException {
        String rows = rows(1500);
        Path out = folder.resolve("out.csv." + ending);

        Run.of("convert", source(ROW), file("in.csv", rows), out, SMALL_PIECES);

        assertThat(Run.of("cat", source(ROW), out, "--to", "csv")).isEqualTo(new Run(0, rows, ""));
    }

    @Test
    void aFileThatCannotBeCutGoesThroughTwoThreads() throws IOException {
        String rows = rows(20_000);
        Path in = folder.resolve("in.csv.gz");
        try (OutputStream gzip = new GZIPOutputStream(Files.newOutputStream(in))) {
            gzip.write(rows.getBytes(UTF_8));
        }

        Run run = Run.onScreen(80, "convert", source(ROW), in, folder.resolve("out"), "--to", "csv", "--threads", 2);

        assertThat(Files.readString(folder.resolve("out"))).isEqualTo(rows);
        assertThat(run.err()).contains("Converting [").endsWith("\033[K\r");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "file:"})
    void aFailureLeavesTheEarlierOutputAndNothingElse(String scheme) throws IOException {
        Path out = file("out/a.parquet", "earlier");
        Path in = file(
                "in.csv",
                rows(3000) + "x,,1,2020-01-01\n" + rows(3000).substring(HEADER.length()) + "y,,1,2020-01-01\n");

        Run refused = Run.of("convert", source(ROW), in, scheme + out);
        Run failed = Run.of("convert", source(ROW), in, scheme + out, "--overwrite", SMALL_PIECES);

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("already exists");
        assertThat(failed.exit()).isEqualTo(1);
        assertThat(failed.err().lines()).singleElement().asString().contains("in.csv", "\"x\"");
        assertThat(names("out")).containsExactly("a.parquet");
        assertThat(out).hasContent("earlier");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "file:"})
    void skippedRecordsAreKeptUntilARunHasNone(String scheme) throws IOException {
        Path out = folder.resolve("out/a.csv");
        Path kept = folder.resolve("out/_a.csv.rejected.jsonl");

        Run run = Run.of(
                "convert", source(ROW), file("in.csv", rows(50) + "x,,1,2020-01-01\n"), scheme + out, "--skip-bad");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("Converted 50 records", "Skipped 1 bad record, kept in " + scheme + kept);
        assertThat(Files.readString(out)).isEqualTo(rows(50));
        assertThat(Files.readString(kept))
                .contains("\"preview\":\"x,,1,2020-01-01\"")
                .hasLineCount(1);
        assertThat(Files.getPosixFilePermissions(kept)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Run.of("cat", source(ROW), out.getParent(), "--to", "csv").out())
                .isEqualTo(rows(50));
        assertThat(Run.of("cat", source(ROW), kept, out, "--to", "csv").out()).isEqualTo(rows(50));
        assertThat(Run.of("cat", source(ROW.replace("long id", "String id")), kept)
                        .out())
                .startsWith("{\"id\":\"x\"");

        assertThat(Run.of("convert", source(ROW), file("in.csv", rows(2)), scheme + out, "--overwrite")
                        .exit())
                .isZero();
        assertThat(names("out")).containsExactly("a.csv");
        assertThat(Files.readString(out)).isEqualTo(rows(2));
    }

    @Test
    void tooManyBadRecordsWriteNothing() throws IOException {
        Path in = file("in.csv", rows(2) + "x,,1,2020-01-01\n".repeat(20));

        Run run = Run.of("convert", source(ROW), in, folder.resolve("out.csv"), "--skip-bad");

        assertThat(run.err()).contains("20 of 22 records are bad");
        assertThat(names("")).containsExactly("Row.java", "in.csv");
    }

    @Test
    void aConstructorSeesEveryRecord() throws Exception {
        Path in = file("in.csv", HEADER + "1,a,0.5,2024-01-31\n".repeat(5000));
        Path doubling = source(ROW.replace("{}", "{ Row { id *= 2; } }"));
        Path out = folder.resolve("out.parquet");

        Run.of("convert", doubling, in, out, SMALL_PIECES);

        assertThat(query(out)).isEqualTo(query(file("twice.csv", HEADER + "2,a,0.5,2024-01-31\n".repeat(5000))));
    }

    @Test
    void faultsAreThoseOfTheRecordWhereNoneIsBuilt() throws IOException {
        Path row = source("@DelimitedInput record Row(int id, BigDecimal n, LocalDate day) {}");
        String good = "id,n,day\n" + "1,2,2024-01-31\n".repeat(9);

        Run refused = Run.of(
                "convert",
                row,
                file("a.csv", good + "2,0.1234567890123456789,2024-01-31\n"),
                folder.resolve("a.parquet"),
                "--threads",
                1);
        Run bad = Run.of("convert", row, file("b.csv", good + "x,3,y\n"), folder.resolve("b.parquet"), "--threads", 1);

        assertThat(refused.err()).contains("a.csv at offset 144", "cannot hold 0.1234567890123456789");
        assertThat(bad.err()).contains("b.csv", "offset 144", "\"id\"");
        assertThat(List.of(refused.exit(), bad.exit())).containsOnly(1);
        assertThat(names("")).noneMatch(name -> name.endsWith(".parquet"));
    }

    @Test
    void aValueThatTheOutputCannotHoldIsNamedWithItsPlace() throws IOException {
        Path in = file("in.csv", "n\n1\n0.1234567890123456789\n");

        Run run = Run.of(
                "convert", source("@DelimitedInput record Row(BigDecimal n) {}"), in, folder.resolve("a.parquet"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("in.csv at offset 4", "cannot hold 0.1234567890123456789");
    }

    @Test
    void neverReplacesItsInput() throws IOException {
        Path in = file("in/a.csv", rows(1));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), in);

        assertThat(Run.of("convert", source(ROW), in.getParent(), link, "--overwrite")
                        .err())
                .contains("among the inputs");
    }

    @Test
    void noRecordsGiveAFileWithColumns() throws Exception {
        Path out = folder.resolve("out.parquet");

        assertThat(Run.of("convert", source(ROW), file("in.csv", HEADER), out).exit())
                .isZero();
        assertThat(query(out)).isEmpty();
    }

    @Test
    void moneyIsANumberUnlessItsTextIsAskedFor() throws Exception {
        Path in = file("in.csv", "price,rate\n\"$1,234.50\",7%\n");
        Path source = file("Trip.java", Run.of("infer", in).out());
        Path out = folder.resolve("out.parquet");

        assertThat(Run.of("cat", source, in).out()).isEqualTo("{\"price\":1234.50,\"rate\":7}\n");
        assertThat(Run.of("convert", source, in, out, "-Dsplitwright.column.types=price decimal(4,2)")
                        .err())
                .contains("-D splitwright.column.types=\"price string\"");
        assertThat(Run.of("convert", source, in, out, "-Dsplitwright.column.types=price decimal(10,3), rate string")
                        .exit())
                .isZero();
        try (Connection duck = duckdb();
                Statement statement = duck.createStatement();
                ResultSet row = statement.executeQuery("select sum(price), min(rate) from '" + out + "'")) {
            assertThat(row.next()).isTrue();
            assertThat(row.getBigDecimal(1)).isEqualTo("1234.500");
            assertThat(row.getString(2)).isEqualTo("7%");
        }
    }

    @Test
    void csvFlattensRecordsAndSpellsListsAsJson() throws IOException {
        Path source = source("""
                @FixedWidthInput record Row(Place place, @Count(2) @Width(1) List<Integer> marks) {
                    record Place(@Width(2) String land, @Width(3) int zip) {}
                }
                """);

        assertThat(Run.of("cat", source, file("in.txt", "NO12345\n"), "--to", "csv"))
                .isEqualTo(new Run(0, "place.land,place.zip,marks\nNO,123,\"[4,5]\"\n", ""));
    }

    @Test
    void whatOutgrowsMemoryWaitsOnDisk() throws IOException {
        byte[] bytes = new byte[1_500_000];
        new Random(1).nextBytes(bytes);
        ByteArrayOutputStream copy = new ByteArrayOutputStream();

        try (Spool spool = new Spool(folder, 600_000)) {
            spool.stream().write(bytes);
            spool.copy(7, bytes.length - 3, copy);
        }

        assertThat(Arrays.mismatch(copy.toByteArray(), Arrays.copyOfRange(bytes, 7, bytes.length - 3)))
                .isEqualTo(-1);
        assertThat(names("")).isEmpty();
    }

    /** The rows as DuckDB reads them. */
    private static List<String> query(Path file) throws SQLException {
        String types = "columns = {id: 'bigint', note: 'varchar', fare: 'decimal(12,8)', day: 'date'}";
        String name = file.getFileName().toString();
        String from = name.endsWith("parquet")
                ? "read_parquet('%s')".formatted(file)
                : name.endsWith("jsonl")
                        ? "read_json('%s', %s)".formatted(file, types)
                        : "read_csv('%s', %s, header = true, allow_quoted_nulls = false)".formatted(file, types);
        List<String> rows = new ArrayList<>();
        try (Connection duckdb = duckdb();
                Statement statement = duckdb.createStatement();
                ResultSet found = statement.executeQuery("select id, note, fare, day from " + from)) {
            while (found.next()) {
                rows.add(found.getLong(1) + "|" + found.getString(2) + "|" + found.getString(3) + "|"
                        + found.getString(4));
            }
        }
        return rows;
    }

    private static Connection duckdb() throws SQLException {
        Properties offline = new Properties();
        offline.setProperty("autoinstall_known_extensions", "false");
        offline.setProperty("autoload_known_extensions", "false");
        return DriverManager.getConnection("jdbc:duckdb:", offline);
    }
}
