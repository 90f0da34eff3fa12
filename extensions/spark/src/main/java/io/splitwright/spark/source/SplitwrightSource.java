package io.splitwright.spark.source;

import io.splitwright.spark.read.FolderStream;
import io.splitwright.spark.read.PieceFunction;
import io.splitwright.spark.read.RecordIndex;
import io.splitwright.spark.read.Relations;
import io.splitwright.spark.rows.DataFrames;
import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.Undeclared;
import io.splitwright.spark.write.PartWriters;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.catalog.BucketSpec;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation$;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.execution.streaming.Source;
import org.apache.spark.sql.execution.vectorized.ConstantColumnVector;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.StreamSourceProvider;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.Tuple2;
import scala.collection.immutable.Seq;

/**
 * The data source {@code splitwright}. Spark makes one by that name, which knows no record yet; {@link Bindings} then puts
 * one that has our listing in its place.
 */
public final class SplitwrightSource implements FileFormat, DataSourceRegister, StreamSourceProvider {
    static final String NAME = "splitwright";

    private final @Nullable RecordIndex index;

    public SplitwrightSource() {
        this(null);
    }

    private SplitwrightSource(@Nullable RecordIndex index) {
        this.index = index;
    }

    /** The rows of paths, for a caller that has the record's class. */
    public static Dataset<Row> read(SourceOptions options, List<Path> paths) throws IOException {
        Configuration conf = options.conf();
        List<Path> roots = new ArrayList<>();
        for (Path path : paths) {
            roots.add(path.getFileSystem(conf).makeQualified(path));
        }
        return frame(
                new Relations(options, Relations.schemaOf(options)).inFolders(paths, roots, new StructType(), false),
                false);
    }

    static HadoopFsRelation relation(Relations.Parts parts, Option<BucketSpec> buckets) {
        RecordIndex index = parts.index();
        return new HadoopFsRelation(
                index,
                index.partitionSchema(),
                parts.columns(),
                buckets,
                new SplitwrightSource(index),
                index.options().toScala(),
                index.options().spark());
    }

    private static Dataset<Row> frame(Relations.Parts parts, boolean isStreaming) {
        return DataFrames.of(
                parts.index().options().spark(),
                LogicalRelation$.MODULE$.apply(relation(parts, Option.empty()), isStreaming));
    }

    boolean isBound() {
        return index != null;
    }

    @Override
    public String shortName() {
        return NAME;
    }

    @Override
    public Option<StructType> inferSchema(
            SparkSession spark, scala.collection.immutable.Map<String, String> options, Seq<FileStatus> files) {
        return Option.apply(Relations.schemaOf(SourceOptions.of(spark, options)));
    }

    @Override
    public boolean isSplitable(SparkSession spark, scala.collection.immutable.Map<String, String> options, Path file) {
        return index().isCut(file);
    }

    /** A vector would hold one more copy of each whole file. */
    @Override
    public boolean supportBatch(SparkSession spark, StructType columns) {
        return !index().options().hasWholeFiles();
    }

    @Override
    public Option<Seq<String>> vectorTypes(StructType required, StructType partitions, SQLConf conf) {
        List<String> types = new ArrayList<>(Collections.nCopies(required.size(), OnHeapColumnVector.class.getName()));
        types.addAll(Collections.nCopies(partitions.size(), ConstantColumnVector.class.getName()));
        return Option.apply(Scalas.seq(types));
    }

    @Override
    public Function1<PartitionedFile, scala.collection.Iterator<InternalRow>> buildReaderWithPartitionValues(
            SparkSession spark,
            StructType columns,
            StructType partitions,
            StructType required,
            Seq<Filter> filters,
            scala.collection.immutable.Map<String, String> options,
            Configuration conf) {
        return new PieceFunction(
                index().options(),
                columns,
                required,
                partitions,
                Boolean.parseBoolean(options.apply(FileFormat.OPTION_RETURNING_BATCH())));
    }

    @Override
    public OutputWriterFactory prepareWrite(
            SparkSession spark, Job job, scala.collection.immutable.Map<String, String> options, StructType columns) {
        return new PartWriters(options(spark, options), job, columns);
    }

    SourceOptions options(SparkSession spark, scala.collection.immutable.Map<String, String> options) {
        return index == null
                ? SourceOptions.of(spark, options)
                : new SourceOptions(spark, index.options().format(), Scalas.options(options));
    }

    @Override
    public Tuple2<String, StructType> sourceSchema(
            SQLContext context,
            Option<StructType> given,
            String provider,
            scala.collection.immutable.Map<String, String> options) {
        SourceOptions source = SourceOptions.of(context.sparkSession(), options);
        return new Tuple2<>(NAME + "[" + pathOf(source) + "]", Undeclared.get(() -> streamSchema(source, given)));
    }

    @Override
    public Source createSource(
            SQLContext context,
            String checkpoint,
            Option<StructType> given,
            String provider,
            scala.collection.immutable.Map<String, String> options) {
        SourceOptions source = SourceOptions.of(context.sparkSession(), options);
        return Undeclared.get(() -> new FolderStream(
                source,
                pathOf(source),
                streamSchema(source, given),
                new Path(checkpoint),
                parts -> frame(parts, true)));
    }

    /** Folders may appear at any time, so one that is no component is a column only where the user's schema has it. */
    private static StructType streamSchema(SourceOptions options, Option<StructType> given) throws IOException {
        Path path = pathOf(options);
        FileStatus[] matches = path.getFileSystem(options.conf()).globStatus(path);
        if (matches == null) {
            throw new FileNotFoundException("Input path does not exist: " + path);
        }
        StructType schema = given.isDefined() ? given.get().asNullable() : Relations.schemaOf(options);
        Object unused = new Relations(options, schema);
        return schema;
    }

    private static Path pathOf(SourceOptions options) {
        return new Path(options.get("path")
                .orElseThrow(() -> new IllegalArgumentException("Give the stream a folder to read, in load(path).")));
    }

    private RecordIndex index() {
        if (index == null) {
            throw new IllegalStateException(
                    "The data source splitwright must be on the driver's class path when the session starts, as with --jars or spark.jars. ADD JAR comes too late.");
        }
        return index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SplitwrightSource that && isBound() == that.isBound();
    }

    @Override
    public int hashCode() {
        return NAME.hashCode();
    }

    @Override
    public String toString() {
        return NAME;
    }
}
