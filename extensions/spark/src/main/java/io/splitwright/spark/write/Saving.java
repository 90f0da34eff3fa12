package io.splitwright.spark.write;

import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.listing.Selection;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.partition.Partitions;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.spark.rows.FromSpark;
import io.splitwright.spark.rows.RecordColumns;
import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.Undeclared;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.types.DataTypeUtils;
import org.apache.spark.sql.execution.datasources.InsertIntoHadoopFsRelationCommand;
import org.apache.spark.sql.execution.datasources.SaveIntoDataSourceCommand;
import org.apache.spark.sql.types.StructType;

/** Checks a write before it starts, and chooses who writes it. */
public final class Saving {
    private final SourceOptions options;
    private final InsertIntoHadoopFsRelationCommand command;
    private final Configuration conf;
    private final StructType columns;
    private final List<String> partitionedBy;

    public Saving(SourceOptions options, InsertIntoHadoopFsRelationCommand command) {
        this.options = options;
        this.command = command;
        this.conf = options.conf();
        this.columns = DataTypeUtils.fromAttributes(command.outputColumns());
        this.partitionedBy = Scalas.list(command.partitionColumns()).stream()
                .map(Attribute::name)
                .toList();
    }

    /** The command as it is, or one of ours in its place. */
    public LogicalPlan plan() {
        StructColumn<?> root = RecordColumns.toWrite(options.type(), columns, conf);
        Object unused = FromSpark.records(root, columns);
        PartWriters.requireComponents(
                root,
                Stream.of(columns.fieldNames())
                        .filter(name -> !partitionedBy.contains(name))
                        .toList());
        PartWriters.requireCodec(conf);
        requireNoStreamLog();
        boolean isInCatalog = command.catalogTable().isDefined()
                && command.catalogTable().get().partitionColumnNames().nonEmpty();
        if (!isInCatalog && !command.staticPartitions().isEmpty()) {
            throw new IllegalArgumentException(
                    "A value in a PARTITION clause needs a table that was created with PARTITIONED BY. Give the value in the query instead.");
        }
        FolderChoice<?> own = options.format().layout().partitions(new HadoopSettings(conf));
        List<String> declared = own instanceof Partitions<?> partitions ? partitions.components() : List.of();
        boolean needsSpark = isInCatalog
                || command.bucketSpec().isDefined()
                || !partitionedBy.stream().allMatch(name -> declared.stream().anyMatch(name::equalsIgnoreCase));
        boolean overwrites = command.mode() == SaveMode.Overwrite;
        boolean isDynamic = overwrites && (own != null || !partitionedBy.isEmpty()) && overwritesDynamically();
        if (options.hasWholeFiles() && (needsSpark || isDynamic)) {
            throw new IllegalArgumentException("A " + options.type().getSimpleName()
                    + " is a whole file, and chooses its own path. Leave out partitionBy, buckets and"
                    + " dynamic overwriting, and declare a @Partition or put the folder in its @FilePath.");
        }
        requireReadableNames();
        boolean ownPaths = !needsSpark && (own != null || options.hasWholeFiles());
        if (!ownPaths) {
            PartWriters.requireFolders(options, root, partitionedBy, conf);
            // Spark stages a dynamic overwrite itself, and only its command keeps a catalog's partitions.
            if (!overwrites || isDynamic || isInCatalog) {
                return command;
            }
        } else if (isDynamic && declared.isEmpty()) {
            throw new IllegalArgumentException(
                    "The records of " + options.type().getSimpleName()
                            + " have partitions of their own, so only all can be overwritten. Set partitionOverwriteMode to static.");
        }
        return new SaveIntoDataSourceCommand(
                command.query(),
                new StagedSave(options, command, ownPaths, isDynamic ? declared.size() : 0),
                command.options(),
                command.mode());
    }

    private boolean overwritesDynamically() {
        return options.get("partitionOverwriteMode")
                .orElseGet(() -> options.spark().conf().get("spark.sql.sources.partitionOverwriteMode"))
                .equalsIgnoreCase("dynamic");
    }

    private boolean exists(String name) {
        return Undeclared.get(() -> Stores.directory(command.outputPath(), conf).has(name));
    }

    private void requireNoStreamLog() {
        if (command.mode() == SaveMode.Append && exists(SourceOptions.STREAM_LOG)) {
            throw new IllegalArgumentException(
                    "Cannot append to " + command.outputPath()
                            + ": a stream writes there, and Spark reads only the files in that stream's log. Choose another path.");
        }
    }

    private void requireReadableNames() {
        if ((command.fileIndex().isDefined() || (command.mode() == SaveMode.Append && exists("")))
                && options.format().layout() instanceof SplittableLayout<?> layout
                && !Selection.ofMembers(options.format().inputPolicy(), new HadoopCodecs(conf))
                        .isIncluded("part-00000" + layout.extension())) {
            throw new IllegalArgumentException(
                    "The rows that are added would never be read: their files are named like part-00000"
                            + layout.extension() + ", which the include patterns of "
                            + options.type().getSimpleName() + " do not match. Add a pattern for them.");
        }
    }
}
