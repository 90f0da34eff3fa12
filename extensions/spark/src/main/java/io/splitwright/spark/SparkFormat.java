package io.splitwright.spark;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.SettingNames;
import io.splitwright.runtime.format.table.ColumnChoices;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.spark.rows.DataFrames;
import io.splitwright.spark.rows.GeneratedClasses;
import io.splitwright.spark.rows.RecordColumns;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.SparkTypes;
import io.splitwright.spark.source.SplitwrightSource;
import io.splitwright.spark.write.RddFiles;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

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
        return new SparkFormat<>(type, Map.of(), ColumnChoices.NONE);
    }

    /** Adds a Hadoop or {@code splitwright.*} setting to those of the Spark context, for this format alone. */
    public SparkFormat<T> setting(String name, String value) {
        SettingNames.check(name);
        Map<String, String> more = new HashMap<>(settings);
        more.put(name, value);
        return new SparkFormat<>(type, more, choices);
    }

    /**
     * Gives a {@code BigDecimal} column a type other than its declared one, or than {@code decimal(38,18)}.
     *
     * @param column the component's name, or {@code outer.inner} within a nested record or a list of them
     */
    public SparkFormat<T> decimal(String column, int precision, int scale) {
        return new SparkFormat<>(
                type, settings, choices.with(column, ColumnChoices.Choice.decimal(column, precision, scale)));
    }

    /** Makes a decimal, date or time column a string, for values that Spark's own type cannot hold exactly. */
    public SparkFormat<T> asText(String column) {
        return new SparkFormat<>(type, settings, choices.with(column, ColumnChoices.Choice.TEXT));
    }

    /** Reads files, directories or globs. A comma is part of a name, not a separator. */
    public JavaRDD<T> read(SparkSession spark, String... paths) throws IOException {
        Job job = Job.getInstance(configuration(spark.sparkContext()));
        PathSettings.setInputs(job, inputs(paths).toArray(Path[]::new));
        @SuppressWarnings("unchecked") // The processor made this class for T, and its keys are dropped.
        Class<InputFormat<Object, T>> format = (Class<InputFormat<Object, T>>) GeneratedClasses.inputFormat(type);
        return JavaSparkContext.fromSparkContext(spark.sparkContext())
                .newAPIHadoopRDD(job.getConfiguration(), format, Object.class, type)
                .values();
    }

    /** The same through the data source, with a column for each component and no other. */
    public Dataset<Row> readDataFrame(SparkSession spark, String... paths) throws IOException {
        Map<String, String> options = allSettings();
        // The names of folders give only a @Partition, as they do in an RDD.
        options.put("recursiveFileLookup", "true");

        return SplitwrightSource.read(
                new SourceOptions(spark, RecordFormat.named(type.getName(), type.getClassLoader()), options),
                inputs(paths));
    }

    private List<Path> inputs(String... paths) {
        if (paths.length == 0) {
            throw new IllegalArgumentException("Give at least one path to read " + type.getSimpleName() + " from");
        }
        return Arrays.stream(paths).map(Path::new).toList();
    }

    /** Writes to a directory that does not exist yet. A whole-file record needs a {@code @FilePath} for this. */
    public void write(JavaRDD<T> records, String directory) throws IOException {
        RddFiles.write(
                records,
                type,
                GeneratedClasses.outputFormat(type),
                new Path(directory),
                configuration(records.context()));
    }

    public void write(Dataset<Row> rows, String directory) throws IOException {
        write(toRdd(rows), directory);
    }

    /** A row for each record. A value that its column cannot hold exactly fails the task. */
    public Dataset<Row> toDataFrame(SparkSession spark, JavaRDD<T> records) {
        return DataFrames.toDataFrame(spark, records, type, configuration(spark.sparkContext()));
    }

    /**
     * A record for each row. Columns bind by name, in any order, and others are ignored.
     *
     * @throws IllegalArgumentException if a column is missing or is of the wrong type
     */
    public JavaRDD<T> toRdd(Dataset<Row> rows) {
        return DataFrames.toRdd(rows, type, configuration(rows.sparkSession().sparkContext()));
    }

    public StructType schema(SparkSession spark) {
        return SparkTypes.of(RecordColumns.of(type, configuration(spark.sparkContext())));
    }

    private Map<String, String> allSettings() {
        Map<String, String> all = new HashMap<>(settings);
        if (!choices.byPath().isEmpty()) {
            all.put(ColumnChoices.SETTING.name(), choices.spelled());
        }
        return all;
    }

    private Configuration configuration(SparkContext context) {
        Configuration conf = new Configuration(context.hadoopConfiguration());
        allSettings().forEach(conf::set);
        return SourceOptions.forExecutors(conf);
    }
}
