package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.SPARK;
import static io.splitwright.sparktests.LocalSpark.filesBelow;
import static io.splitwright.sparktests.LocalSpark.reader;
import static io.splitwright.sparktests.LocalSpark.shown;
import static io.splitwright.sparktests.LocalSpark.write;
import static io.splitwright.sparktests.LocalSpark.writer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.Partition;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceTablesTest {
    @DelimitedInput
    record Shop(
            int id,
            String zip,
            @DecimalDigits(precision = 6, scale = 2) BigDecimal rent) {}

    @DelimitedInput
    record Visit(
            int id,
            @Partition("dt") @DatePattern("yyyyMMdd") LocalDate day) {}

    @DelimitedInput
    record Tagged(int id, @Partition String month) {}

    @DelimitedInput(include = "sales_*.csv")
    record Picky(int id) {}

    @TempDir
    Path folder;

    private String out;

    @org.junit.jupiter.api.BeforeEach
    void chooseOutput() {
        out = folder.resolve("out").toString();
    }

    @AfterEach
    void dropTable() {
        SPARK.sql("DROP TABLE IF EXISTS t");
    }

    private static Dataset<Row> shops(String values) {
        return SPARK.sql("SELECT * FROM VALUES " + values + " AS t(id, zip, rent)");
    }

    private static void sql(String statement) {
        SPARK.sql(statement).collectAsList();
    }

    private String using(Class<?> record) {
        return " USING splitwright OPTIONS (record '" + record.getCanonicalName() + "', path '" + out + "')";
    }

    private static List<String> table() {
        return shown(SPARK.table("t"));
    }

    @Test
    void everySaveModeDoesWhatItSays() throws Exception {
        writer(shops("(1, 'a,b', 1.5)"), Shop.class).save(out);
        assertThatThrownBy(() -> writer(shops("(2, 'x', 1)"), Shop.class).save(out))
                .hasMessageContaining("already exists");
        writer(shops("(3, 'x', 1)"), Shop.class).mode("ignore").save(out);
        writer(shops("(4, 'x', 2)"), Shop.class)
                .mode("append")
                .option("compression", "gzip")
                .save(out);
        assertThat(shown(reader(Shop.class).load(out))).containsExactly("1|a,b|1.50", "4|x|2.00");
        assertThat(filesBelow(Path.of(out))).anyMatch(name -> name.endsWith(".csv.gz"));

        writer(shops("(5, 'y', 3)"), Shop.class).mode("overwrite").save(out);
        try (Stream<Shop> shops = SourceTablesTest_ShopFiles.read(Path.of(out))) {
            assertThat(shops).containsExactly(new Shop(5, "y", new BigDecimal("3")));
        }
    }

    @Test
    void aWriteThatCannotSucceedDeletesNothing() {
        writer(shops("(1, 'a', 1)"), Shop.class).save(out);

        assertThatThrownBy(() -> writer(shops("(2, 'b', 1)").drop("zip"), Shop.class)
                        .mode("overwrite")
                        .save(out))
                .hasMessageContaining("no column zip");
        assertThatThrownBy(() -> writer(shops("(2, 'b', 1)").selectExpr("*", "1 AS more"), Shop.class)
                        .mode("overwrite")
                        .save(out))
                .hasMessageContaining("no component for the column more");

        assertThatThrownBy(() -> writer(shops("(2, 'b', 1.234)"), Shop.class)
                        .mode("overwrite")
                        .save(out))
                .hasStackTraceContaining("@DecimalDigits");
        assertThat(shown(reader(Shop.class).load(out))).containsExactly("1|a|1.00");
    }

    @Test
    void whatAQueryReadsCanBeOverwrittenByIt() throws Exception {
        write(Path.of(out, "year=1/a.csv"), "id,zip,rent\n1,a,1\n2,b,2\n");
        write(Path.of(out, "year=2/a.csv"), "id,zip,rent\n3,c,3\n");

        writer(reader(Shop.class).load(out).where("id = 2").drop("year"), Shop.class)
                .mode("overwrite")
                .save(out + "/year=1");

        assertThat(shown(reader(Shop.class).load(out))).containsExactly("2|b|2.00|1", "3|c|3.00|2");
        assertThat(filesBelow(Path.of(out))).noneMatch(name -> name.contains("replacing"));
    }

    @Test
    void aTableMadeFromAQueryHasRoomForWhatItsRecordHolds() {
        sql("CREATE TABLE t" + using(Shop.class) + " AS SELECT 1Y AS id, 'a' AS zip, 1.5 AS rent");
        sql("INSERT INTO t VALUES (300, 'b', 7.25)");

        assertThat(table()).containsExactly("1|a|1.50", "300|b|7.25");
    }

    @Test
    void partitionsKeepTheirComponentsTypeAndArePruned() throws Exception {
        writer(shops("(1, '01234', 1), (2, '99', 2)").selectExpr("*", "2024 AS year"), Shop.class)
                .partitionBy("year", "zip")
                .save(out);
        try (Stream<Shop> shops = SourceTablesTest_ShopFiles.read(Path.of(out))) {
            assertThat(shops.map(Shop::zip)).containsExactly("01234", "99");
        }
        write(Path.of(out, "year=2024/zip=99/broken.csv"), "no,such,header\n1,2,3\n");
        Dataset<Row> rows = reader(Shop.class).load(out);

        assertThat(rows.schema().simpleString()).isEqualTo("struct<id:int,zip:string,rent:decimal(6,2),year:int>");
        assertThat(shown(rows.where("zip = '01234' AND year > 2000"))).containsExactly("1|01234|1.00|2024");
        assertThatThrownBy(rows::count).hasMessageContaining("broken.csv");
    }

    @Test
    void aFolderNeverReplacesTheValueInAFile() throws Exception {
        write(Path.of(out, "zip=1/a.csv"), "id,zip,rent\n1,2,3\n");

        assertThatThrownBy(() -> shown(reader(Shop.class).load(out)))
                .hasMessageContainingAll("a.csv at offset 12", "recursiveFileLookup");
        assertThat(shown(reader(Shop.class).option("recursiveFileLookup", true).load(out)))
                .containsExactly("1|2|3.00");
    }

    @Test
    void aDeclaredPartitionIsSpelledAsTheRecordSays() throws Exception {
        Dataset<Row> visits =
                SPARK.sql("SELECT * FROM VALUES (1, DATE'2024-03-15'), (2, DATE'2024-03-16') AS t(id, day)");
        writer(visits, Visit.class).save(out);
        writer(visits.where("id = 2"), Visit.class)
                .partitionBy("day")
                .mode("append")
                .save(out);

        assertThat(filesBelow(Path.of(out))).hasSize(3).allMatch(name -> name.startsWith("dt=2024031"));
        write(Path.of(out, "dt=20240315/broken.csv"), "no\n1\n");
        assertThat(shown(reader(Visit.class).load(out).where("day > DATE'2024-03-15'")))
                .containsExactly("2|2024-03-16", "2|2024-03-16");
    }

    @Test
    void dynamicOverwritingReplacesOnlyTheWrittenPartitions() {
        writer(SPARK.sql("SELECT * FROM VALUES (1, '01'), (2, '02') AS t(id, month)"), Tagged.class)
                .save(out);
        Dataset<Row> march = SPARK.sql("SELECT 3 AS id, '02' AS month");

        writer(march, Tagged.class)
                .option("partitionOverwriteMode", "dynamic")
                .mode("overwrite")
                .save(out);

        assertThat(shown(reader(Tagged.class).load(out))).containsExactly("1|01", "3|02");
        out += "-shops";
        writer(shops("(1, 'a', 1), (2, 'b', 2)"), Shop.class).partitionBy("zip").save(out);
        writer(shops("(3, 'b', 3)"), Shop.class)
                .option("partitionOverwriteMode", "dynamic")
                .partitionBy("zip")
                .mode("overwrite")
                .save(out);
        assertThat(shown(reader(Shop.class).load(out))).containsExactly("1|a|1.00", "3|b|3.00");
    }

    @Test
    void aTableNeedsNoColumnListAndMayStartEmpty() {
        sql("CREATE TABLE t" + using(Shop.class));
        sql("INSERT INTO t VALUES (1, '007', 1.5)");
        sql("INSERT INTO t VALUES (2, 'b', 2)");
        assertThat(table()).containsExactly("1|007|1.50", "2|b|2.00");

        sql("INSERT OVERWRITE t VALUES (3, 'c', 3)");
        assertThat(table()).containsExactly("3|c|3.00");
    }

    @Test
    void aTableFollowsItsFolders() throws Exception {
        write(Path.of(out, "site=3/month=01/a.csv"), "id\n1\n");
        sql("CREATE TABLE t" + using(Tagged.class));
        write(Path.of(out, "site=4/month=02/a.csv"), "id\n2\n");
        sql("INSERT INTO t (id, month, site) VALUES (3, '03', 4)");

        assertThat(table()).containsExactly("1|3|01", "2|4|02", "3|4|03");
        assertThat(filesBelow(Path.of(out))).allMatch(name -> name.matches("site=\\d/month=0\\d/[^/]+"));
    }

    @Test
    void aTableOfDeclaredPartitionsTakesInserts() {
        sql("CREATE TABLE t" + using(Visit.class));
        sql("INSERT INTO t VALUES (1, DATE'2024-03-15')");
        sql("INSERT INTO t VALUES (2, DATE'2024-03-16')");
        sql("REFRESH TABLE t");
        sql("INSERT INTO t VALUES (3, DATE'2024-03-16')");

        assertThat(table()).containsExactly("1|2024-03-15", "2|2024-03-16", "3|2024-03-16");
        sql("DROP TABLE t");
        sql("CREATE TABLE t" + using(Visit.class));
        sql("INSERT INTO t VALUES (4, DATE'2024-03-17')");
        assertThat(shown(SPARK.table("t").where("day > DATE'2024-03-16'"))).containsExactly("4|2024-03-17");
    }

    @Test
    void theCatalogsPartitionsAreReadWhereverTheyLie() throws Exception {
        write(folder.resolve("elsewhere/_DSC=1/a.csv"), "id,zip,rent\n9,z,9\n");
        sql("CREATE TABLE t (id INT, zip STRING, rent DECIMAL(6,2), year INT)" + using(Shop.class)
                + " PARTITIONED BY (year)");
        sql("INSERT INTO t PARTITION (year = 2023) VALUES (1, 'a', 1)");
        sql("INSERT INTO t VALUES (2, 'b', 2, 2024)");
        sql("ALTER TABLE t ADD PARTITION (year = 2025) LOCATION '" + folder.resolve("elsewhere") + "'");
        sql("ALTER TABLE t DROP PARTITION (year = 2023)");

        assertThat(table()).containsExactly("2|b|2.00|2024", "9|z|9.00|2025");
        assertThat(shown(SPARK.sql("SELECT id FROM t WHERE year = 2025"))).containsExactly("9");
    }

    @Test
    void aQueryBecomesATableAndACachedOneIsRefreshed() {
        sql("CREATE TABLE t" + using(Shop.class) + " PARTITIONED BY (zip) AS SELECT 1 AS id, '01' AS zip, 2.5 AS rent");
        sql("CACHE TABLE t");
        assertThat(SPARK.table("t").queryExecution().optimizedPlan().toString()).contains("InMemoryRelation");
        sql("INSERT INTO t VALUES (2, 1.5, '02')");

        assertThat(table()).containsExactly("1|2.50|01", "2|1.50|02");
    }

    @Test
    void rowsThatATableWouldNotReadBackAreRefused() {
        sql("CREATE TABLE t" + using(Picky.class));

        assertThatThrownBy(() -> sql("INSERT INTO t VALUES (1)")).hasMessageContaining("include patterns");
    }
}
