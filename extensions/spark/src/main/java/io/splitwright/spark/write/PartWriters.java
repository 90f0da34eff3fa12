package io.splitwright.spark.write;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.partition.Partitions;
import io.splitwright.runtime.format.sink.FileSink;
import io.splitwright.runtime.format.sink.OutputCompression;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.spark.rows.FolderNames;
import io.splitwright.spark.rows.FromSpark;
import io.splitwright.spark.rows.RecordColumns;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.SparkTypes;
import io.splitwright.spark.rows.Undeclared;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.JoinedRow;
import org.apache.spark.sql.execution.datasources.OutputWriter;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Writes rows to the files that Spark names and commits. */
public final class PartWriters extends OutputWriterFactory {
    private static final long serialVersionUID = 1;

    private final Class<?> type;
    private final String extension;
    private final String timeZone;

    /** Takes the columns without those of {@code partitionBy}. */
    public PartWriters(SourceOptions options, Job job, StructType columns) {
        Configuration conf = job.getConfiguration();
        options.applyTo(conf);
        if (!(options.format().layout() instanceof SplittableLayout<?> layout)) {
            throw new IllegalArgumentException(
                    "A stream cannot write whole files, since it could not take back those of a batch that fails. Use foreachBatch, and save each batch in the mode append.");
        }
        requireComponents(RecordColumns.toWrite(options.type(), columns, conf), List.of(columns.fieldNames()));
        this.type = options.type();
        this.extension =
                layout.extension() + requireCodec(conf).map(Codec::extension).orElse("");
        this.timeZone = options.timeZone();
    }

    static Optional<Codec> requireCodec(Configuration conf) {
        return OutputCompression.find(new HadoopSettings(conf), new HadoopCodecs(conf));
    }

    /** A column that no file would hold is refused, not dropped. */
    static void requireComponents(StructColumn<?> root, List<String> columns) {
        for (String name : columns) {
            if (SparkTypes.memberNamed(root, name).isEmpty()) {
                throw SparkTypes.noSuchMember(root, name, "Drop the column, or name it in partitionBy.");
            }
        }
    }

    /** Refuses now the folders that every task would refuse. */
    static void requireFolders(
            SourceOptions options, StructColumn<?> root, List<String> partitionedBy, Configuration conf) {
        partitionedBy.forEach(name -> SparkTypes.columnNamed(root, name).ifPresent(PartWriters::requireSpellable));
        if (options.format().layout().partitions(new HadoopSettings(conf)) instanceof Partitions<?> own) {
            for (String component : own.components()) {
                if (partitionedBy.stream()
                        .noneMatch(name -> name.equalsIgnoreCase(component)
                                && own.componentOf(name + "=").equals(Optional.of(component)))) {
                    throw unlikeDeclared(options.type(), own.components().toString());
                }
            }
        }
    }

    private static void requireSpellable(TableColumn member) {
        // In the hour that a zone repeats, a folder's name stands for two instants.
        if (!(member instanceof ValueColumn value)
                || value.type() == SqlType.INSTANT
                || value.type() == SqlType.BYTES) {
            throw new IllegalArgumentException(
                    "Cannot partition by " + member.path() + ": the name of a folder does not hold a "
                            + SparkTypes.of(member).simpleString()
                            + " exactly. Partition by a column that is derived from it, such as its date.");
        }
    }

    private static IllegalArgumentException unlikeDeclared(Class<?> type, String what) {
        return new IllegalArgumentException(
                "Spark names the folders here, after the columns of partitionBy and in its own spelling, and those are not the ones that "
                        + type.getSimpleName() + " reads " + what
                        + " from. To let the records name them, save without partitionBy, create the table without PARTITIONED BY, or give a stream to foreachBatch.");
    }

    @Override
    public String getFileExtension(TaskAttemptContext context) {
        return extension;
    }

    @Override
    public OutputWriter newInstance(String path, StructType columns, TaskAttemptContext context) {
        return Undeclared.get(() -> new RowWriter<>(RecordFormat.of(type).orElseThrow(), path, columns, context));
    }

    private final class RowWriter<T> extends OutputWriter {
        private final String path;
        private final FileSink<T> sink;
        private final Function<InternalRow, T> records;
        private final JoinedRow joined = new JoinedRow();
        private final @Nullable FolderChoice<T> ownFolders;
        private final OutputStream file;
        private boolean isFirst = true;
        private boolean closed;

        RowWriter(RecordFormat<T> format, String path, StructType columns, TaskAttemptContext context)
                throws IOException {
            Configuration conf = context.getConfiguration();
            Path target = new Path(path);
            StructColumn<T> root = RecordColumns.toWrite(format.schema().type(), columns, conf);
            // Spark leaves the columns of partitionBy out of the rows, but the record needs them, and its files keep
            // them.
            Map<String, String> folders = FolderNames.in(below(FileOutputFormat.getOutputPath(context), target));
            StructType all = columns;
            List<@Nullable Object> values = new ArrayList<>();
            for (int i = 0; i < root.size(); i++) {
                String text = folders.get(root.name(i));
                if (text != null
                        && root.positionAmong(List.of(columns.fieldNames()), i).isEmpty()) {
                    requireSpellable(root.member(i));
                    StructField column = DataTypes.createStructField(root.name(i), SparkTypes.of(root.member(i)), true);
                    all = all.add(column);
                    values.add(exactValue(text, column));
                }
            }
            joined.withRight(new GenericInternalRow(values.toArray()));
            this.path = path;
            this.records = FromSpark.records(root, all);
            this.ownFolders = format.layout().partitions(new HadoopSettings(conf));
            this.sink = SplittableLayout.of(format.layout()).newSink(new HadoopSettings(conf));
            Codec codec = requireCodec(conf).orElse(null);
            this.file = Stores.directory(target.getParent(), conf).create(target.getName());
            sink.open(target.getName(), codec == null ? file : codec.create(file));
        }

        /** A cast would round. */
        private @Nullable Object exactValue(String text, StructField column) {
            Object value = FolderNames.valueOf(text, column, timeZone);
            if (value instanceof Decimal decimal && decimal.toJavaBigDecimal().compareTo(new BigDecimal(text)) != 0) {
                throw new IllegalArgumentException("Column " + column.name() + " is "
                        + column.dataType().simpleString() + ", which cannot hold " + text + " exactly.");
            }
            return value;
        }

        private static String below(Path output, Path file) {
            String all = file.toUri().getPath();
            String start = output.toUri().getPath();
            return all.startsWith(start) ? all.substring(start.length()) : all;
        }

        @Override
        public void write(InternalRow row) {
            T record = records.apply(joined.withLeft(row));
            if (ownFolders != null && (isFirst || !(ownFolders instanceof Partitions))) {
                requireFolder(ownFolders.folderOf(record));
                isFirst = false;
            }
            Undeclared.run(() -> sink.write(record));
        }

        private void requireFolder(String own) {
            Map<String, String> actual = FolderNames.in(new Path(path).toUri().getPath());
            if (!FolderNames.in(own + "/").entrySet().stream()
                    .allMatch(folder -> folder.getValue().equals(actual.get(folder.getKey())))) {
                throw unlikeDeclared(type, own);
            }
        }

        @Override
        public void close() {
            if (!closed) {
                closed = true;
                try (sink;
                        file) {
                    sink.finish();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }

        @Override
        public String path() {
            return path;
        }
    }
}
