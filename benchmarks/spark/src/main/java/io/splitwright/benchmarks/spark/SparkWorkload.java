package io.splitwright.benchmarks.spark;

import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.harness.Workload;
import io.splitwright.benchmarks.smallfiles.AgainstSpark;
import java.io.IOException;
import java.util.List;
import org.apache.spark.sql.SparkSession;

/** Small files against {@code binaryFile}, and one quoted CSV against the {@code multiLine} reader. */
public final class SparkWorkload implements Workload {
    @Override
    public String name() {
        return "spark";
    }

    @Override
    public void prepare(Data data) throws IOException {
        AgainstSpark.prepare(data);
        QuotedCsv.prepare(data);
    }

    @Override
    public List<Comparison<?>> comparisons(Data data) throws IOException {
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
        return List.of(AgainstSpark.comparison(spark, data), QuotedCsv.comparison(spark, data));
    }
}
