package io.splitwright.spark;

import io.splitwright.runtime.hadoop.PathSettings;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import scala.Tuple2;

/**
 * The way from a record's files to an RDD or a DataFrame, and back. Instances are immutable, and are used on the driver.
 *
 * <pre>{@code
 * SparkFormat<Trip> trips = SparkFormat.of(Trip.class);
 * trips.write(trips.readDataFrame(spark, "in").where("fare > 10"), "out");
 * }</pre>
 *
 * @param <T> the record type
 */
public final class SparkFormat<T> {
    private final Class<T> type;
    private final Map<String, String> settings;
    private final ColumnChoices choices;

    private SparkFormat(Class<T> type, Map<String, String> settings, ColumnChoices choices) {
        this.type = type;
        this.settings = settings;
        this.choices = choices;
    }

    /** Reading and writing need a record with a layout annotation. Any record converts to rows and back. */
    public static <T> SparkFormat<T> of(Class<T> type) {
        return new SparkFormat<>(type, Map.of(), ColumnChoices.DEFAULT);
    }

    /** Adds a Hadoop or {@code splitwright.*} setting to those of the Spark context, for this format alone. */
    public SparkFormat<T> setting(String name, String value) {
        Map<String, String> more = new HashMap<>(settings);
        more.put(name, value);
        return new SparkFormat<>(type, more, choices);
    }

    /**
     * Gives a {@code BigDecimal} column a type other than {@code decimal(38,18)}.
     *
     * @param column the component's name, or {@code outer.inner} within a nested record or a list of them
     */
    public SparkFormat<T> decimal(String column, int precision, int scale) {
        return new SparkFormat<>(type, settings, choices.decimal(column, precision, scale));
    }

    /** Makes a decimal, date or time column a string, for values that Spark's own type cannot hold exactly. */
    public SparkFormat<T> asText(String column) {
        return new SparkFormat<>(type, settings, choices.asText(column));
    }

    /** Reads files, directories or globs. A comma is part of a name, not a separator. */
    public JavaRDD<T> read(SparkSession spark, String... paths) throws IOException {
        if (paths.length == 0) {
            throw new IllegalArgumentException("Give at least one path to read " + type.getSimpleName() + " from");
        }
        Job job = Job.getInstance(configuration(spark.sparkContext()));
        PathSettings.setInputs(job, Arrays.stream(paths).map(Path::new).toArray(Path[]::new));
        @SuppressWarnings("unchecked") // The processor made this class for T, and its keys are dropped.
        Class<InputFormat<Object, T>> format = (Class<InputFormat<Object, T>>) GeneratedClasses.inputFormat(type);
        return JavaSparkContext.fromSparkContext(spark.sparkContext())
                .newAPIHadoopRDD(job.getConfiguration(), format, Object.class, type)
                .values();
    }

    public Dataset<Row> readDataFrame(SparkSession spark, String... paths) throws IOException {
        return toDataFrame(spark, read(spark, paths));
    }

    /** Writes to a directory that does not exist yet. A whole-file record needs a {@code @FilePath} for this. */
    public void write(JavaRDD<T> records, String directory) throws IOException {
        Job job = Job.getInstance(configuration(records.context()));
        job.setOutputFormatClass(GeneratedClasses.outputFormat(type).asSubclass(OutputFormat.class));
        job.setOutputKeyClass(NullWritable.class);
        job.setOutputValueClass(type);
        FileOutputFormat.setOutputPath(job, new Path(directory));
        PathSettings.requireLiteral(job.getConfiguration(), FileOutputFormat.OUTDIR);
        records.mapToPair(record -> new Tuple2<>(NullWritable.get(), record))
                .saveAsNewAPIHadoopDataset(job.getConfiguration());
    }

    public void write(Dataset<Row> rows, String directory) throws IOException {
        write(toRdd(rows), directory);
    }

    /** A row for each record. A value that its column cannot hold exactly fails the task. */
    public Dataset<Row> toDataFrame(SparkSession spark, JavaRDD<T> records) {
        return DataFrames.toDataFrame(spark, records, mapping(), configuration(spark.sparkContext()));
    }

    /**
     * A record for each row. Columns bind by name, in any order, and others are ignored.
     *
     * @throws IllegalArgumentException if a column is missing or is of the wrong type
     */
    public JavaRDD<T> toRdd(Dataset<Row> rows) {
        return DataFrames.toRdd(
                rows, mapping(), configuration(rows.sparkSession().sparkContext()));
    }

    public StructType schema(SparkSession spark) {
        return mapping().schema(configuration(spark.sparkContext()));
    }

    private RowMapping<T> mapping() {
        return new RowMapping<>(type, choices);
    }

    private Configuration configuration(SparkContext context) {
        Configuration conf = new Configuration(context.hadoopConfiguration());
        settings.forEach(conf::set);
        return conf;
    }
}
