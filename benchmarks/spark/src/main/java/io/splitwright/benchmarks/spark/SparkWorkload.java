package io.splitwright.benchmarks.spark;

import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A workload that runs on one warm local session of two cores. */
public abstract class SparkWorkload implements Workload {
    private final String name;

    protected SparkWorkload(String name) {
        this.name = name;
    }

    protected abstract List<Comparison<?>> comparisons(SparkSession spark, Data data) throws IOException;

    @Override
    public final String name() {
        return "spark-" + name;
    }

    @Override
    public final List<Comparison<?>> comparisons(Data data) throws IOException {
        SparkSession spark = data.closing(SparkSession.builder()
                .master("local[2]")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.sql.shuffle.partitions", 2)
                // The default of 4 MB would give binaryFile a task for every 32 small files.
                .config("spark.sql.files.openCostInBytes", "16k")
                .config(
                        "spark.sql.warehouse.dir",
                        data.dir().resolve("warehouse").toUri().toString())
                .getOrCreate());
        return comparisons(spark, data);
    }

    static Dataset<Row> ours(SparkSession spark, Class<?> record, Path file) {
        return spark.read()
                .format("splitwright")
                .option("record", record.getName())
                .load(file.toString());
    }

    /** A query that needs every cell. */
    static String hash(Dataset<Row> rows) {
        return rows.selectExpr("count(*)", "sum(hash(*))").first().toString();
    }

    static <E> E pick(List<E> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
