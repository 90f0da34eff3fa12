package io.splitwright.sparktests;

import static io.splitwright.sparktests.LocalSpark.CONTEXT;
import static io.splitwright.sparktests.LocalSpark.SPARK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.spark.SparkFormat;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SparkDataFrameTest {
    record Price(BigDecimal amount) {}

    record Basket(List<Price> prices) {}

    record Event(Instant at) {}

    record Visit(int id, DayOfWeek day, Optional<String> note) {}

    record Tree(List<Tree> children) {}

    record Holder(Thread thread) {}

    private static final SparkFormat<Everything> EVERYTHING = SparkFormat.of(Everything.class);
    private static final SparkFormat<Price> PRICES = SparkFormat.of(Price.class);
    private static final SparkFormat<Visit> VISITS = SparkFormat.of(Visit.class);

    @Test
    void everyFieldTypeComesBackEqualFromACachedAndShuffledDataFrame() {
        Dataset<Row> rows = EVERYTHING
                .toDataFrame(SPARK, CONTEXT.parallelize(Everything.samples()))
                .repartition(2)
                .cache();

        assertThat(EVERYTHING.toRdd(rows).collect())
                .usingRecursiveFieldByFieldElementComparator()
                .containsExactlyInAnyOrderElementsOf(Everything.samples());
    }

    @Test
    void columnsHaveSparksOwnTypes() {
        assertThat(EVERYTHING.schema(SPARK).catalogString())
                .isEqualTo("struct<numbers:struct<flag:boolean,b:tinyint,s:smallint,i:int,l:bigint,f:float,d:double,"
                        + "decimal:decimal(38,18),integer:decimal(38,0)>,"
                        + "times:struct<instant:timestamp,date:date,time:string,local:timestamp_ntz,"
                        + "offsetDateTime:string,offsetTime:string,zoned:string,duration:interval day to second,"
                        + "period:string,year:int,yearMonth:string,monthDay:string,zone:string,offset:string>,"
                        + "letter:string,text:string,missing:string,day:string,id:string,bytes:binary,"
                        + "counts:array<int>,paid:date,stops:array<struct<name:string,toll:decimal(38,18)>>,"
                        + "gaps:array<int>,locale:string,locales:array<string>,words:string>");
    }

    @Test
    void sqlSeesTheSameValues() {
        Dataset<Row> rows = EVERYTHING.toDataFrame(SPARK, CONTEXT.parallelize(Everything.samples()));

        assertThat(rows.where("""
                        paid = DATE'2024-04-02' AND times.instant = TIMESTAMP'2024-03-31 05:30:00.123456Z'
                        AND times.local = TIMESTAMP_NTZ'2024-03-31 02:30:00.123456'
                        AND CAST(times.offsetDateTime AS timestamp) = times.instant
                        AND stops[0].toll = 0.25 AND stops[1].toll IS NULL AND day = 'SUNDAY' AND locale = 'fr-CA'
                        """).count()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1234567890123456789", "1E+20", "1E+999999999", "1E-999999999"})
    void aDecimalIsNeverRounded(String amount) {
        assertThatThrownBy(() -> there(PRICES, price(amount)).collectAsList())
                .hasStackTraceContaining("Column amount is decimal(38,18), which cannot hold " + amount);
    }

    @Test
    void aDecimalComesBackWithoutPaddingOrInTheChosenScale() {
        assertThat(andBack(PRICES, price("12.50"))).isEqualTo(price("12.5"));
        assertThat(andBack(PRICES, price("100"))).isEqualTo(price("100"));
        assertThat(andBack(PRICES.decimal("amount", 6, 2), price("12.5"))).isEqualTo(price("12.50"));
        assertThat(andBack(PRICES.asText("amount"), price("1.0E+50"))).isEqualTo(price("1.0E+50"));
    }

    @Test
    void aChoiceReachesIntoListsAndAMisspeltOneIsRefused() {
        SparkFormat<Basket> baskets = SparkFormat.of(Basket.class);

        assertThat(baskets.decimal("prices.amount", 9, 2).schema(SPARK).catalogString())
                .contains("amount:decimal(9,2)");
        assertThatThrownBy(() -> baskets.decimal("amount", 9, 2).schema(SPARK)).hasMessageContaining("[amount]");
    }

    @Test
    void nanosecondsAreNeverDropped() {
        SparkFormat<Event> events = SparkFormat.of(Event.class);
        Event event = new Event(Instant.ofEpochSecond(0, 1));

        assertThatThrownBy(() -> there(events, event).collectAsList())
                .hasStackTraceContaining("splitwright.column.types to \"at string\"");
        assertThat(andBack(events.asText("at"), event)).isEqualTo(event);
    }

    @Test
    void textIsNeverReplaced() {
        Visit visit = new Visit(1, DayOfWeek.MONDAY, Optional.of("\uD83D"));

        assertThatThrownBy(() -> there(VISITS, visit).collectAsList())
                .hasStackTraceContaining("Column note cannot take a value");
    }

    @Test
    void columnsBindByNameWhateverTheirOrderCaseAndWidth() {
        Dataset<Row> rows = SPARK.sql("SELECT NULL AS note, 'unused' AS extra, 'MONDAY' AS DAY, 7L AS id");

        assertThat(VISITS.toRdd(rows).collect()).containsExactly(new Visit(7, DayOfWeek.MONDAY, Optional.empty()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "1 AS id, 'MONDAY' AS day | no column note",
                "1 AS id, 2 AS id, 'MONDAY' AS day, '' AS note | more than one column id",
                "1.5D AS id, 'MONDAY' AS day, '' AS note | Column id is double, but the record needs int"
            })
    void aSchemaThatDoesNotFitIsRefusedBeforeAnyTaskRuns(String columns, String message) {
        assertThatThrownBy(() -> VISITS.toRdd(SPARK.sql("SELECT " + columns))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "3000000000 AS id, 'MONDAY' AS day, '' AS note | Column id holds 3000000000",
                "1.5 AS id, 'MONDAY' AS day, '' AS note | Column id holds 1.5",
                "NULL AS id, 'MONDAY' AS day, '' AS note | Column id holds a null",
                "1 AS id, 'SOMEDAY' AS day, '' AS note | Column day holds SOMEDAY",
                "1 AS id, 'MONDAY' AS day, CAST(X'FF' AS string) AS note | Column note holds"
            })
    void aValueThatDoesNotFitNamesItsColumn(String columns, String message) {
        assertThatThrownBy(() -> VISITS.toRdd(SPARK.sql("SELECT " + columns)).collect())
                .hasStackTraceContaining(message);
    }

    @Test
    void aTypeWithNoColumnIsRefusedByName() {
        assertThatThrownBy(() -> SparkFormat.of(Tree.class).schema(SPARK)).hasMessageContaining("no recursive types");
        assertThatThrownBy(() -> SparkFormat.of(Holder.class).schema(SPARK))
                .hasMessageContainingAll("Column thread", "@ConvertedBy");
    }

    private static Price price(String amount) {
        return new Price(new BigDecimal(amount));
    }

    private static <T extends Record> Dataset<Row> there(SparkFormat<T> format, T record) {
        return format.toDataFrame(SPARK, CONTEXT.parallelize(List.of(record), 1));
    }

    private static <T extends Record> T andBack(SparkFormat<T> format, T record) {
        return format.toRdd(there(format, record)).first();
    }
}
