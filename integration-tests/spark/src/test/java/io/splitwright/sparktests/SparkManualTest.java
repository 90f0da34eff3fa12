package io.splitwright.sparktests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.DelimitedInput;
import io.splitwright.spark.SparkFormat;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the samples of docs/engines/spark.md. */
class SparkManualTest {
    @DelimitedInput
    record Trip(long id, String city, BigDecimal fare) {}

    private final SparkSession spark = LocalSpark.SPARK;

    @Test
    void filtersAFileAsADataFrameAndReadsItAsAnRdd(@TempDir Path folder) throws Exception {
        String in = LocalSpark.write(folder.resolve("in.csv"), "id,city,fare\n1,Oslo,9.90\n2,Lima,12.50\n")
                .toString();
        String out = folder.resolve("out").toString();

        SparkFormat<Trip> trips = SparkFormat.of(Trip.class).decimal("fare", 8, 2);
        Dataset<Row> rows = trips.readDataFrame(spark, in);
        trips.write(rows.where("fare > 10"), out);
        JavaRDD<Trip> dear = trips.read(spark, out);

        assertThat(dear.collect()).containsExactly(new Trip(2, "Lima", new BigDecimal("12.50")));
    }
}
