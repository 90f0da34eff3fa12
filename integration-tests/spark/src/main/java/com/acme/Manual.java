package com.acme;

import io.splitwright.spark.SparkFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;

/** What the Spark page shows in Java and SQL, as a program for spark-submit. Each line that it prints starts with "=". */
public final class Manual {
    private Manual() {}

    public static void main(String[] arguments) throws Exception {
        SparkSession spark = SparkSession.builder().getOrCreate();

        SparkFormat<Trip> trips = SparkFormat.of(Trip.class);
        Dataset<Row> rows = trips.readDataFrame(spark, "trips");
        trips.write(rows.where("fare > 10"), "dear");
        JavaRDD<Trip> dear = trips.read(spark, "dear");

        print(dear.distinct(2).collect());
        print(spark.read()
                .format("splitwright")
                .option("record", "com.acme.Scan")
                .load("scans")
                .selectExpr("path", "length(bytes)")
                .collectAsList());
        Dataset<Row> readings = spark.read()
                .format("splitwright")
                .option("record", "com.acme.Reading")
                .option("splitwright.rejected.dir", "rejected")
                .load("readings");
        print(List.of(
                readings.count(),
                readings.collectAsList().size(),
                spark.read().json("rejected").count()));
        spark.readStream()
                .format("splitwright")
                .option("record", "com.acme.Trip")
                .load("trips")
                .writeStream()
                .format("splitwright")
                .option("record", "com.acme.Trip")
                .option("checkpointLocation", "checkpoint")
                .trigger(Trigger.AvailableNow())
                .start("copy")
                .awaitTermination();
        print(trips.readDataFrame(spark, "copy").collectAsList());
        for (String statement : Files.readString(Path.of("manual.sql"))
                .replace("/data/", Path.of("").toAbsolutePath() + "/")
                .strip()
                .split(";(?!$)", -1)) {
            print(spark.sql(statement).collectAsList());
        }
        spark.stop();
    }

    private static void print(List<?> values) {
        if (!values.isEmpty()) {
            System.out.println(
                    "= " + values.stream().map(String::valueOf).sorted().collect(Collectors.joining(" ")));
        }
    }
}
