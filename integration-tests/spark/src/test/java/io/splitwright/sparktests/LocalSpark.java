package io.splitwright.sparktests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The one session that all tests share. Spark stops it as the JVM exits. */
final class LocalSpark {
    static final SparkSession SPARK = SparkSession.builder()
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .config("spark.kryo.registrator", "io.splitwright.spark.RecordRegistrator")
            // Two threads, and a second attempt for a task that fails.
            .master("local[2,2]")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.sql.session.timeZone", "Asia/Kolkata")
            .config(
                    "spark.sql.warehouse.dir",
                    Path.of("target", "warehouse").toUri().toString())
            .getOrCreate();

    static final JavaSparkContext CONTEXT = JavaSparkContext.fromSparkContext(SPARK.sparkContext());

    private LocalSpark() {}

    /** The sorted relative paths of the files below {@code root}, without checksums and the success marker. */
    static List<String> filesBelow(Path root) throws IOException {
        if (Files.notExists(root)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString())
                    .filter(name -> !name.endsWith(".crc") && !name.equals("_SUCCESS"))
                    .sorted()
                    .toList();
        }
    }

    static Path write(Path file, String content) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    static DataFrameReader reader(Class<?> record) {
        return SPARK.read().format("splitwright").option("record", record.getCanonicalName());
    }

    static DataFrameWriter<Row> writer(Dataset<Row> rows, Class<?> record) {
        return rows.write().format("splitwright").option("record", record.getCanonicalName());
    }

    /** The rows as sorted text, with a bar between the cells. */
    static List<String> shown(Dataset<Row> rows) {
        return rows.collectAsList().stream()
                .map(row -> row.mkString("|"))
                .sorted()
                .toList();
    }

    /** Runs an action while Spark cuts files at this many bytes. */
    static <R> R cutEvery(long bytes, Callable<R> action) throws Exception {
        SPARK.conf().set("spark.sql.files.maxPartitionBytes", bytes);
        try {
            return action.call();
        } finally {
            SPARK.conf().unset("spark.sql.files.maxPartitionBytes");
        }
    }
}
