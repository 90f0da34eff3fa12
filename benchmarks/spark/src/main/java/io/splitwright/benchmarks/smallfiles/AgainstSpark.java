package io.splitwright.benchmarks.smallfiles;

import io.splitwright.benchmarks.harness.Comparison;
import io.splitwright.benchmarks.harness.Data;
import io.splitwright.benchmarks.spark.SparkWorkload;
import io.splitwright.spark.SparkFormat;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The files and the job of the {@code small-files} benchmark, against Spark's {@code binaryFile}. */
public final class AgainstSpark extends SparkWorkload {
    private static final int FILES = 10_000;

    public AgainstSpark() {
        super("small-files");
    }

    @Override
    public void prepare(Data data) throws IOException {
        FileSet.of(data, FILES).write(data.random());
    }

    @Override
    protected List<Comparison<?>> comparisons(SparkSession spark, Data data) throws IOException {
        FileSet files = FileSet.of(data, FILES);
        Jobs jobs = new Jobs(new Configuration(), data, new Path(files.root().toUri()), files.bytes());
        String root = files.root().toString();
        SparkFormat<SmallFile> ours = SparkFormat.of(SmallFile.class);
        return List.of(new Comparison<>(
                        "job that reads " + files.count() + " local files", () -> Jobs.read(jobs.ours()))
                .peer("Spark binaryFile", () -> tally(binaryFiles(spark, root), "content"))
                .peer("ours as a Spark DataFrame", () -> tally(ours.readDataFrame(spark, root), "bytes"))
                .bytes(files.bytes())
                .rounds(5, 7));
    }

    private static Dataset<Row> binaryFiles(SparkSession spark, String root) {
        return spark.read()
                .format("binaryFile")
                .option("recursiveFileLookup", true)
                .load(root);
    }

    private static Tally tally(Dataset<Row> files, String column) {
        Row sums = files.selectExpr("count(*)", "sum(crc32(" + column + "))").first();
        return new Tally(sums.getLong(0), sums.getLong(1));
    }
}
