package io.splitwright.sparktests;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.Partition;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.spark.SparkFormat;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Partitions, compressions and archives. */
class SparkContainersTest {
    @DelimitedInput
    record Sale(long cents, @Partition int day, @Partition Optional<String> city) {}

    @WholeFileInput(archives = true)
    record Page(@FilePath String path, @Content String text) {}

    private final SparkSession spark = LocalSpark.SPARK;

    @Test
    void partitionsAreThoseOfSpark(@TempDir Path folder) throws Exception {
        SparkFormat<Sale> sales = SparkFormat.of(Sale.class);
        Dataset<Row> rows =
                spark.sql("select * from values (1L, 29, 'a/b: 50% ü'), (2L, -1, null) as t(cents, day, city)");
        String theirs = folder.resolve("theirs").toString();
        String ours = folder.resolve("ours").toString();

        rows.write().option("header", true).partitionBy("day", "city").csv(theirs);
        sales.write(rows, ours);

        assertThat(sales.readDataFrame(spark, theirs).collectAsList())
                .containsExactlyInAnyOrderElementsOf(rows.collectAsList());
        assertThat(spark.read()
                        .option("header", true)
                        .schema("cents long")
                        .csv(ours)
                        .collectAsList())
                .containsExactlyInAnyOrderElementsOf(rows.collectAsList());
    }

    @Test
    void compressedShardsReadBackEqual(@TempDir Path folder) throws Exception {
        SparkFormat<Page> pages = SparkFormat.of(Page.class)
                .setting("splitwright.output.shard.size", "1MiB")
                .setting("splitwright.output.compression", "zst");
        Dataset<Row> rows = spark.sql("select * from values ('a/b.txt', 'one'), ('c.txt', '') as t(path, text)");
        Path out = folder.resolve("out");

        pages.write(rows, out.toString());

        assertThat(LocalSpark.filesBelow(out)).isNotEmpty().allMatch(name -> name.endsWith(".tar.zst"));
        assertThat(pages.readDataFrame(spark, out.toString()).collectAsList())
                .containsExactlyInAnyOrderElementsOf(rows.collectAsList());
    }
}
