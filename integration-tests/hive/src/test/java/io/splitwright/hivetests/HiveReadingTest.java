package io.splitwright.hivetests;

import static io.splitwright.hivetests.EmbeddedHive.failure;
import static io.splitwright.hivetests.EmbeddedHive.on;
import static io.splitwright.hivetests.EmbeddedHive.sql;
import static io.splitwright.hivetests.EmbeddedHive.table;
import static io.splitwright.hivetests.EmbeddedHive.with;
import static io.splitwright.hivetests.Records.names;
import static io.splitwright.hivetests.Records.trips;
import static io.splitwright.hivetests.Records.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.hivetests.Records.Contact;
import io.splitwright.hivetests.Records.Rate;
import io.splitwright.hivetests.Records.Reading;
import io.splitwright.hivetests.Records.Sale;
import io.splitwright.hivetests.Records.Scan;
import io.splitwright.hivetests.Records.Segments;
import io.splitwright.hivetests.Records.Zone;
import io.splitwright.runtime.RejectedRecord;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries under Hive's default input formats. */
class HiveReadingTest {
    private static final String SMALL_SPLITS = "'splitwright.split.max.size'='1KiB'";

    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(strings = {"fetch", "mr", "tez"})
    void quotedCsvInManySplitsAndGzip(String engine) throws Exception {
        List<Trip> all = trips(0, 400);
        write(dir.resolve("a.csv"), all.subList(0, 250));
        write(dir.resolve("deeper/b.csv.gz"), all.subList(250, 400));
        Files.writeString(dir.resolve("_SUCCESS"), "no rows");
        on(engine);
        String trips = table(Trip.class, dir, "", SMALL_SPLITS, "'splitwright.column.types'='fare decimal(8,2)'");

        assertThat(sql("DESCRIBE " + trips))
                .map(row -> row.substring(0, row.lastIndexOf('|')))
                .containsExactly("id|bigint", "city|string", "fare|decimal(8,2)", "paid|date");
        assertThat(sql("SELECT * FROM " + trips))
                .containsExactlyInAnyOrderElementsOf(all.stream()
                        .map(trip -> trip.id() + "|" + trip.city() + "|" + trip.fare() + "|"
                                + trip.paid().orElse(null))
                        .toList());
        if (!engine.equals("fetch")) {
            Map<String, BigDecimal> totals =
                    all.stream().collect(Collectors.toMap(Trip::city, Trip::fare, BigDecimal::add));
            assertThat(sql("SELECT city, sum(fare) FROM " + trips + " GROUP BY city"))
                    .containsExactlyInAnyOrderElementsOf(totals.entrySet().stream()
                            .map(total -> total.getKey() + "|" + total.getValue())
                            .toList());
        }
    }

    @Test
    void aLargeFileIsSharedAmongTasks() throws Exception {
        write(dir.resolve("in/a.csv"), trips(0, 250));
        on("mr");
        String trips = table(Trip.class, dir.resolve("in"), "", SMALL_SPLITS);

        with(
                "hive.merge.mapfiles",
                "false",
                () -> sql("INSERT OVERWRITE DIRECTORY '" + dir.resolve("out") + "' SELECT id FROM " + trips));

        assertThat(names(dir.resolve("out"))).hasSizeGreaterThan(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mr", "tez"})
    void segmentsKeepTheirParentsInManySplits(String engine) throws Exception {
        List<Segments> all = Records.segments(120);
        write(dir.resolve("companies.dat"), all);
        on(engine);
        String segments = table(Segments.class, dir, "", SMALL_SPLITS);
        Map<String, BigDecimal> owed = all.stream()
                .map(Segments::segment)
                .filter(Contact.class::isInstance)
                .map(Contact.class::cast)
                .collect(Collectors.toMap(contact -> contact.company().name(), Contact::owed, BigDecimal::add));

        assertThat(sql("SELECT segment.contact.company.name, sum(segment.contact.owed) FROM " + segments
                        + " WHERE segment.contact IS NOT NULL GROUP BY segment.contact.company.name"))
                .containsExactlyInAnyOrderElementsOf(owed.entrySet().stream()
                        .map(each -> each.getKey() + "|" + each.getValue())
                        .toList());
        assertThat(sql("SELECT count(*), count(segment.company) FROM " + segments))
                .containsExactly(all.size() + "|120");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fetch", "mr", "tez"})
    void emptyAndMissingPartitionsHaveNoRows(String engine) throws Exception {
        write(dir.resolve("p=full/a.csv"), trips(0, 3));
        Files.createDirectories(dir.resolve("p=empty"));
        Files.createDirectories(dir.resolve("p=gone"));
        on(engine);
        String trips = table(Trip.class, dir, "p string");
        Files.delete(dir.resolve("p=gone"));

        assertThat(sql("SELECT id, p FROM " + trips)).containsExactlyInAnyOrder("0|full", "1|full", "2|full");
        if (!engine.equals("fetch")) {
            assertThat(sql("SELECT count(*) FROM " + trips + " WHERE p = 'empty'"))
                    .containsExactly("0");
        }
        if (engine.equals("mr")) {
            // Only a task gives this row. On Tez, Hive runs none, whatever the format.
            assertThat(sql("SELECT city, count(*) FROM " + trips + " WHERE p = 'none' GROUP BY ROLLUP (city)"))
                    .containsExactly("null|0");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fetch", "mr", "tez"})
    void wholeFilesAreRowsButHivesDummyFileIsNot(String engine) throws Exception {
        Files.createDirectories(dir.resolve("p=empty"));
        Path full = Files.createDirectories(dir.resolve("p=full"));
        Files.writeString(full.resolve("_DSC0001.JPG"), "abc");
        Files.writeString(full.resolve("nothing.bin"), "");
        on(engine);

        assertThat(sql("SELECT path, hex(content), p FROM " + table(Scan.class, dir, "p string")))
                .containsExactlyInAnyOrder("_DSC0001.JPG|616263|full", "nothing.bin||full");
    }

    @Test
    void aFolderThatHiveTakesForEmptyIsNeverReadAsEmpty() throws Exception {
        Files.writeString(dir.resolve("_DSC0001.JPG"), "abc");
        on("mr");
        String scans = table(Scan.class, dir, "");

        assertThat(failure("SELECT path FROM " + scans))
                .contains("for empty, as the names of all its files start with _");
        on("tez");
        assertThat(sql("SELECT path FROM " + scans)).containsExactly("_DSC0001.JPG");
    }

    @ParameterizedTest
    @CsvSource({"mr, true", "mr, false", "tez, true"})
    void tablesOfDifferentRecordsJoin(String engine, String mapJoin) throws Exception {
        write(dir.resolve("trips/a.csv"), trips(0, 40));
        write(dir.resolve("zones/zones.csv"), List.of(new Zone("Oslo", "north")));
        Files.writeString(dir.resolve("zones/README"), "not a zone\nat all\n");
        write(dir.resolve("rates/deeper/rates.txt"), List.of(new Rate("north", 25)));
        on(engine);
        // Settings that the other two tables could not be read under.
        String trips = table(
                Trip.class,
                dir.resolve("trips"),
                "",
                "'splitwright.input.recursive'='false'",
                "'splitwright.column.types'='fare string'");
        String zones = table(Zone.class, dir.resolve("zones"), "");
        String rates = table(Rate.class, dir.resolve("rates"), "");
        List<String> expected = trips(0, 40).stream()
                .filter(trip -> trip.city().equals("Oslo"))
                .map(trip -> trip.fare() + "|25")
                .toList();

        assertThat(with(
                        "hive.auto.convert.join",
                        mapJoin,
                        () -> sql("SELECT t.fare, r.tax FROM " + trips + " t JOIN " + zones
                                + " z ON t.city = z.city JOIN " + rates + " r ON z.`zone` = r.`zone`")))
                .containsExactlyInAnyOrderElementsOf(expected);
        assertThat(sql("SELECT city FROM " + trips + " WHERE id < 0 UNION ALL SELECT `zone` FROM " + rates))
                .containsExactly("north");
    }

    @Test
    void tablesThatShareAFolderAreToldApartOrRefused() throws Exception {
        write(dir.resolve("zones.csv"), List.of(new Zone("Oslo", "north")));
        write(dir.resolve("rates.txt"), List.of(new Rate("south", 25)));
        write(dir.resolve("inner/zones.csv"), List.of(new Zone("Bonn", "west")));
        String zones = "SELECT `zone` FROM " + table(Zone.class, dir, "");
        String rates = " UNION ALL SELECT `zone` FROM " + table(Rate.class, dir, "");
        String inner = " UNION ALL SELECT `zone` FROM " + table(Zone.class, dir.resolve("inner"), "");

        on("tez");
        assertThat(sql(zones + rates + inner)).containsExactlyInAnyOrder("north", "west", "south", "west");
        on("mr");
        assertThat(failure(zones + rates)).contains("one job of Hive would mix up their rows");
        assertThat(failure(zones + inner)).contains("one job of Hive would mix up their rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fetch", "mr", "tez"})
    void readsThePartitionFoldersThatWeWrite(String engine) throws Exception {
        Path sales = write(
                dir.resolve("sales"),
                List.of(
                        new Sale(2023, Optional.of("a/b: 100%"), 1),
                        new Sale(2024, Optional.of("Tromsø"), 2),
                        new Sale(2024, Optional.empty(), 3)));
        on(engine);

        assertThat(sql("SELECT * FROM " + table(Sale.class, sales, "yr int, store_city string")
                        + " WHERE store_city IS NOT NULL"))
                .containsExactlyInAnyOrder("1|2023|a/b: 100%", "2|2024|Tromsø");
        assertThat(sql("SELECT * FROM " + table(Sale.class, sales, "")))
                .containsExactlyInAnyOrder("2023|a/b: 100%|1", "2024|Tromsø|2", "2024|null|3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fetch", "mr", "tez"})
    void virtualColumnsNameEachRowsFileAndOffset(String engine) throws Exception {
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            Path file = Files.writeString(dir.resolve(i + ".csv"), "city,zone\na," + i + "\nb," + i + "\n");
            expected.addAll(List.of("a|" + i + "|file:" + file + "|10", "b|" + i + "|file:" + file + "|14"));
        }
        on(engine);

        assertThat(sql("SELECT city, `zone`, INPUT__FILE__NAME, BLOCK__OFFSET__INSIDE__FILE FROM "
                        + table(Zone.class, dir, "", "'splitwright.split.parallelism'='1'")))
                .map(row -> row.replace("file:///", "file:/"))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fetch", "mr", "tez"})
    void skippedRecordsAreKeptWhateverColumnsAreAsked(String engine) throws Exception {
        Path in = Files.createDirectories(dir.resolve("in"));
        Files.writeString(
                in.resolve("a.csv"),
                IntStream.range(0, 400)
                        .mapToObj(i -> i + "," + (i % 10 == 7 ? "warm" : i % 10 > 7 ? "-300" : "20.5") + "\n")
                        .collect(Collectors.joining("", "id,celsius\n", "")));
        on(engine);
        String readings = table(Reading.class, in, "", SMALL_SPLITS);
        assertThat(failure("SELECT id FROM " + readings))
                .contains("Set splitwright.rejected.dir to a directory for them");

        Path rejected = dir.resolve("rejected");
        assertThat(with("splitwright.rejected.dir", rejected.toString(), () -> sql("SELECT id FROM " + readings)))
                .hasSize(280)
                .doesNotContain("7", "8");
        assertThat(RejectedRecord.readAll(new Configuration(), new org.apache.hadoop.fs.Path(rejected.toUri())))
                .map(record -> new String(record.bytes(), UTF_8).strip())
                .hasSize(120)
                .doesNotHaveDuplicates()
                .startsWith("7,warm", "8,-300")
                .endsWith("399,-300");

        sql("ALTER TABLE " + readings + " SET TBLPROPERTIES ('splitwright.rejected.dir'='" + rejected
                + "', 'splitwright.rejected.max.share'='0.299')");
        assertThat(with("splitwright.rejected.max.share", "1", () -> failure("SELECT id FROM " + readings)))
                .contains("120 of the job's 400");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fetch", "mr", "tez"})
    void whatCannotBeReadExactlyNamesItsPlace(String engine) throws Exception {
        Files.writeString(dir.resolve("a.csv"), "id,city,fare,paid\n1,Oslo,1.0055,\n");
        on(engine);
        String trips = table(Trip.class, dir, "", "'splitwright.column.types'='fare decimal(8,2)'");
        assertThat(failure("SELECT fare FROM " + trips))
                .contains("a.csv at offset 18. Column fare is decimal(8,2), which cannot hold 1.0055");
        assertThat(sql("SELECT id, paid FROM " + trips + " WHERE city = 'Oslo'"))
                .containsExactly("1|null");

        Files.writeString(dir.resolve("a.csv"), "id,city,fare,paid\n1,Oslo,free,\n");
        assertThat(failure("SELECT id FROM " + trips)).contains("a.csv", "offset 18", "free");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            STORED AS splitwright                                                      | The table names no record
            STORED AS splitwright TBLPROPERTIES ('splitwright.record'='com.acme.Nope') | There is no class com.acme.Nope
            STORED AS splitwright TBLPROPERTIES (TRIP, 'skip.header.line.count'='1')   | Hive would skip records, not lines
            ROW FORMAT SERDE 'io.splitwright.hive.RecordSerDe' TBLPROPERTIES (TRIP)    | Declare it STORED AS INPUTFORMAT
            """)
    void aTableThatCouldNotBeReadIsNotCreated(String clauses, String message) {
        assertThatThrownBy(() -> sql("CREATE EXTERNAL TABLE refused "
                        + clauses.replace("TRIP", "'splitwright.record'='" + Trip.class.getName() + "'")))
                .hasMessageContaining(message);
    }
}
