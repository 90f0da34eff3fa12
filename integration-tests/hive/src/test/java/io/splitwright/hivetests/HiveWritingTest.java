package io.splitwright.hivetests;

import static io.splitwright.hivetests.EmbeddedHive.failure;
import static io.splitwright.hivetests.EmbeddedHive.on;
import static io.splitwright.hivetests.EmbeddedHive.sql;
import static io.splitwright.hivetests.EmbeddedHive.table;
import static io.splitwright.hivetests.EmbeddedHive.with;
import static io.splitwright.hivetests.Records.names;
import static io.splitwright.hivetests.Records.read;
import static io.splitwright.hivetests.Records.trips;
import static io.splitwright.hivetests.Records.write;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.hivetests.Records.Block;
import io.splitwright.hivetests.Records.Entity;
import io.splitwright.hivetests.Records.Exact;
import io.splitwright.hivetests.Records.Point;
import io.splitwright.hivetests.Records.Sale;
import io.splitwright.hivetests.Records.Scan;
import io.splitwright.hivetests.Records.Segments;
import io.splitwright.hivetests.Records.Zone;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code INSERT} writes is read back in plain Java. */
class HiveWritingTest {
    private static final String SMALL_SPLITS = "'splitwright.split.max.size'='2KiB'";

    @TempDir
    Path dir;

    private Path out;

    @BeforeEach
    void nameOutput() {
        out = dir.resolve("out");
    }

    private <T> String source(List<T> records, String... properties) throws IOException, SQLException {
        return table(
                records.get(0).getClass(),
                write(dir.resolve("in/data"), records).getParent(),
                "",
                properties);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mr", "tez"})
    void insertAddsAndOverwriteReplaces(String engine) throws Exception {
        on(engine);
        List<Trip> all = trips(0, 200);
        String from = source(all, SMALL_SPLITS);
        String to = table(Trip.class, out, "");

        sql("INSERT INTO " + to + " SELECT * FROM " + from + " WHERE id < 150");
        sql("INSERT INTO " + to + " SELECT * FROM " + from + " WHERE id BETWEEN 150 AND 170 UNION ALL SELECT * FROM "
                + from + " WHERE id > 170");
        assertThat(read(Trip.class, out)).containsExactlyInAnyOrderElementsOf(all);
        assertThat(sql("SELECT count(*) FROM " + to)).containsExactly("200");

        sql("INSERT OVERWRITE TABLE " + to + " VALUES (1, 'a,b', 2.5, NULL)");
        assertThat(names(out)).hasSize(1);
        assertThat(out.resolve(names(out).get(0))).hasContent("id,city,fare,paid\n1,\"a,b\",2.5,\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mr", "tez"})
    void numbersAndTimesStayExact(String engine) throws Exception {
        on(engine);
        // A day that java.sql.Date lacks, an hour that Berlin's clocks skip, and the ends of Hive's range.
        List<Exact> all = Stream.of(
                        "1582-10-10T00:00",
                        "2024-03-31T02:30:00.123456789",
                        "1969-12-31T23:59:59.999999999",
                        "0001-01-01T00:00",
                        "9999-12-31T23:59:59.000000001")
                .map(LocalDateTime::parse)
                .map(time -> new Exact(
                        true,
                        Byte.MIN_VALUE,
                        Short.MAX_VALUE,
                        Float.MIN_VALUE,
                        0.1 + 0.2,
                        new BigDecimal("-99999999999999999999.000000000000000001"),
                        BigInteger.TWO.pow(120),
                        time.toLocalDate(),
                        time,
                        time.toInstant(ZoneOffset.UTC),
                        Duration.ofNanos(-1),
                        time.atOffset(ZoneOffset.ofHours(-3)),
                        Year.of(2024),
                        new UUID(1, 2),
                        Optional.empty()))
                .toList();
        String from = source(all);

        sql("INSERT INTO " + table(Exact.class, out, "") + " SELECT * FROM " + from + " SORT BY born");

        assertThat(read(Exact.class, out)).containsExactlyInAnyOrderElementsOf(all);
        assertThat(sql("SELECT CAST(born AS string), CAST(stamp AS string) FROM " + from
                        + " WHERE seen < '2000-01-01' AND born > '1000-01-01'"))
                .containsExactly("1582-10-10|1582-10-10 00:00:00", "1969-12-31|1969-12-31 23:59:59.999999999");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mr", "tez"})
    void binaryFilesAreCopiedByteForByte(String engine) throws Exception {
        on(engine);
        sql("INSERT INTO " + table(Segments.class, out, "") + " SELECT * FROM " + source(Records.segments(30)));
        assertThat(out.resolve("000000_0")).hasSameBinaryContentAs(dir.resolve("in/data"));

        List<Block> blocks = List.of(new Block(
                1, new byte[] {0, -1, 10}, List.of(new Point((short) 1, (short) 2), new Point((short) 3, (short) -4))));
        sql("INSERT OVERWRITE TABLE " + table(Block.class, out, "") + " SELECT * FROM " + source(blocks));
        assertThat(out.resolve("000000_0")).hasSameBinaryContentAs(dir.resolve("in/data"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mr", "tez"})
    void aTrailerCountsTheRowsOfItsFileAlsoAfterAMerge(String engine) throws Exception {
        on(engine);
        sql("INSERT INTO " + table(Entity.class, out, "") + " SELECT id, 'x', named_struct('lines', 0) FROM "
                + source(trips(0, 200), SMALL_SPLITS));

        assertThat(read(Entity.class, out))
                .map(Entity::id)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, 200).boxed().toList());
        for (String name : names(out)) {
            List<String> lines = Files.readAllLines(out.resolve(name));
            assertThat(lines).startsWith("id|name").endsWith("EOF " + (lines.size() - 2));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mr", "tez"})
    void staticAndDynamicPartitionsGiveTheComponents(String engine) throws Exception {
        on(engine);
        String from = source(trips(0, 200), SMALL_SPLITS);
        String sales = table(Sale.class, out, "yr int, store_city string");

        sql("INSERT INTO " + sales + " PARTITION (yr = 2023, store_city = 'a/b') SELECT id FROM " + from
                + " WHERE id IN (0, 199)");
        sql("INSERT INTO " + sales + " PARTITION (yr = 2024, store_city) SELECT id, if(id = 1, 'Oslo', NULL) FROM "
                + from + " WHERE id IN (1, 2, 198)");

        assertThat(read(Sale.class, out))
                .containsExactlyInAnyOrder(
                        new Sale(2023, Optional.of("a/b"), 0),
                        new Sale(2023, Optional.of("a/b"), 199),
                        new Sale(2024, Optional.of("Oslo"), 1),
                        new Sale(2024, Optional.empty(), 2),
                        new Sale(2024, Optional.empty(), 198));
        assertThat(failure("INSERT INTO " + sales + " PARTITION (yr = 1999, store_city = 'x') VALUES (1)"))
                .contains("too early");
        assertThat(failure("INSERT INTO " + table(Sale.class, dir.resolve("flat"), "") + " VALUES (2024, 'Oslo', 1)"))
                .contains("Declare the table PARTITIONED BY (yr");
    }

    @Test
    void aFileThatTheRecordWouldNotIncludeIsRefused() throws Exception {
        on("tez");
        String insert = "INSERT INTO " + table(Zone.class, out, "") + " VALUES ('Oslo', 'north')";
        assertThat(failure(insert)).contains("includes only [*.csv]", "SET hive.output.file.extension");
        assertThat(with("hive.output.file.extension", ".csv.gz", () -> failure(insert)))
                .contains("000000_0.csv_copy_1.gz");

        with("hive.output.file.extension", ".csv", () -> List.of(sql(insert), sql(insert)));

        assertThat(read(Zone.class, out)).containsExactly(new Zone("Oslo", "north"), new Zone("Oslo", "north"));
    }

    @Test
    void compressedOutputReadsBack() throws Exception {
        on("mr");
        String trips = table(Trip.class, out, "");
        String insert = "INSERT INTO " + trips + " VALUES (1, 'Oslo', 2, NULL)";
        String codec = "mapreduce.output.fileoutputformat.compress.codec";

        with("hive.exec.compress.output", "true", () -> {
            sql(insert);
            with(codec, "org.apache.hadoop.io.compress.GzipCodec", () -> sql(insert));
            return assertThat(with(codec, "org.apache.hadoop.io.compress.SnappyCodec", () -> failure(insert)))
                    .contains("SET hive.output.file.extension=.snappy");
        });

        assertThat(Files.readAllBytes(out.resolve("000000_0"))).startsWith('x');
        assertThat(Files.readAllBytes(out.resolve("000000_0_copy_1"))).startsWith(0x1f, 0x8b);
        assertThat(sql("SELECT city FROM " + trips)).containsExactly("Oslo", "Oslo");
    }

    @Test
    void aRefusedRowLeavesTheTableAsItWas() throws Exception {
        on("tez");
        write(out.resolve("old.csv"), trips(0, 2));

        assertThat(failure("INSERT OVERWRITE TABLE " + table(Trip.class, out, "")
                        + " VALUES (5, 'a', 1, NULL), (NULL, 'b', 1, NULL)"))
                .contains("Column id holds a null");
        assertThat(failure("INSERT OVERWRITE TABLE " + table(Scan.class, out, "") + " VALUES ('a', unhex('00'))"))
                .contains("each record is a file of its own");
        assertThat(read(Trip.class, out)).isEqualTo(trips(0, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mr", "tez"})
    void createTableAsSelectAndTheLongForm(String engine) throws Exception {
        on(engine);
        sql("CREATE EXTERNAL TABLE totals_" + engine + " ROW FORMAT SERDE 'io.splitwright.hive.RecordSerDe'"
                + " STORED AS INPUTFORMAT 'io.splitwright.hive.TableInputFormat' OUTPUTFORMAT 'io.splitwright.hive.TableOutputFormat'"
                + " LOCATION '" + out + "' TBLPROPERTIES ('splitwright.record'='" + CityTotal.class.getName() + "')"
                + " AS SELECT city, count(*) AS n FROM " + source(trips(0, 1)) + " GROUP BY city");

        assertThat(read(CityTotal.class, out))
                .containsExactly(new CityTotal(trips(0, 1).get(0).city(), BigDecimal.ONE));
    }

    private String createAs(Class<?> record, String select) {
        return "CREATE EXTERNAL TABLE made_" + record.getSimpleName() + " STORED AS splitwright LOCATION '" + out
                + "' TBLPROPERTIES ('splitwright.record'='" + record.getName() + "') AS SELECT " + select;
    }

    /** What the client is told, without the log. Hive gives the reason only where it may compile again, as by default. */
    private String refusal(Class<?> record, String select) throws Exception {
        return with("hive.query.reexecution.enabled", "true", () -> failure(createAs(record, select)))
                .lines()
                .findFirst()
                .orElseThrow();
    }

    @Test
    void createTableAsRefusesOtherColumnsBeforeItRuns() throws Exception {
        on("mr");
        assertThat(refusal(CityTotal.class, "'a' city, 12.75D total"))
                .contains(
                        "Column total is decimal(38,18), but the query gives double. Write CAST(... AS decimal(38,18))");
        assertThat(refusal(Zone.class, "'a' city, 1L z")).contains("Column zone is string, but the query gives bigint");
        assertThat(refusal(Trip.class, "1, 'a', 1, TIMESTAMP '2024-01-01 10:00:00'"))
                .contains("Column paid is date, but the query gives timestamp");
        assertThat(refusal(Zone.class, "'a' city, 'b' zone, 'c' surplus"))
                .contains("gives [city, zone, surplus], which is not one value for each column");
        assertThat(refusal(Zone.class, "'b' zone, 'a' city")).contains("gives zone in the place of city");
        assertThat(refusal(Block.class, "1, unhex('000000'), array(named_struct('x', 1, 'y', 1.5D))"))
                .contains("Column points[].y is smallint, but the query gives double");
        assertThat(refusal(Block.class, "1, unhex('000000'), array(named_struct('y', 1, 'x', 2))"))
                .contains("gives points[].y in the place of points[].x");
        assertThat(names(out)).isEmpty();
    }

    @Test
    void createTableAsTakesOnlyNumbersThatFitExactly() throws Exception {
        on("mr");
        assertThat(failure(createAs(Trip.class, "1.75, 'a', 1, DATE '2024-01-01'")))
                .contains("Column id is bigint, which cannot hold 1.75 exactly");
        assertThat(failure(createAs(Records.Rate.class, "'a', 5000000001")))
                .contains("Column tax is int, which cannot hold 5000000001 exactly");

        sql(createAs(Trip.class, "2.0, CAST('a' AS varchar(3)), 12.75, DATE '2024-01-01'"));

        assertThat(out.resolve("000000_0")).hasContent("id,city,fare,paid\n2,a,12.75,2024-01-01\n");
    }

    @Test
    void createTableAsDoesNotCountPartitionColumns() throws Exception {
        on("tez");
        sql(createAs(Sale.class, "2024 yr, 'Oslo' store_city, 5 cents")
                .replace(" STORED", " PARTITIONED BY (yr, store_city) STORED"));

        assertThat(read(Sale.class, out)).containsExactly(new Sale(2024, Optional.of("Oslo"), 5));
    }

    @Test
    void anInsertIgnoresAColumnList() throws Exception {
        on("mr");
        sql("CREATE EXTERNAL TABLE listed (zone int, city string) STORED AS splitwright LOCATION '" + out
                + "' TBLPROPERTIES ('splitwright.record'='" + CityTotal.class.getName() + "')");

        sql("INSERT INTO listed SELECT 'a', 12.75D");

        assertThat(read(CityTotal.class, out)).containsExactly(new CityTotal("a", new BigDecimal("12.75")));
    }
}
