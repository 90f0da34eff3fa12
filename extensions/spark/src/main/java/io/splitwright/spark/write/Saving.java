package io.splitwright.spark.write;

import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.listing.Selection;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.partition.Partitions;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.spark.rows.FromSpark;
import io.splitwright.spark.rows.RecordColumns;
import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.types.DataTypeUtils;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.InsertIntoHadoopFsRelationCommand;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.SaveIntoDataSourceCommand;
import org.apache.spark.sql.types.StructType;

/** Checks a write before Spark deletes what it is to replace, and chooses who writes it. */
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

    /** The command as it is, or one that lets the records choose their paths. */
    public LogicalPlan plan() {
        StructColumn<?> root = RecordColumns.toWrite(options.type(), columns, conf);
        Object unused = FromSpark.records(root, columns);
        PartWriters.requireComponents(
                root,
                Stream.of(columns.fieldNames())
                        .filter(name -> !partitionedBy.contains(name))
                        .toList());
        PartWriters.requireCodec(conf);
        requireOtherInput();
        boolean isInCatalog = command.catalogTable().isDefined()
                && command.catalogTable().get().partitionColumnNames().nonEmpty();
        if (!isInCatalog && !command.staticPartitions().isEmpty()) {
            throw new IllegalArgumentException(
                    "A value in a PARTITION clause needs a table that was created with PARTITIONED BY. Give the value in the query instead.");
        }
        FolderChoice<?> own = options.format().layout().partitions(new HadoopSettings(conf));
        List<String> declared = own instanceof Partitions<?> partitions ? partitions.components() : List.of();
        boolean needsSpark = isInCatalog
                || command.dynamicPartitionOverwrite()
                || command.bucketSpec().isDefined()
                || !partitionedBy.stream().allMatch(name -> declared.stream().anyMatch(name::equalsIgnoreCase));
        if (options.hasWholeFiles() && needsSpark) {
            throw new IllegalArgumentException("A " + options.type().getSimpleName()
                    + " is a whole file, and chooses its own path. Leave out partitionBy, buckets and"
                    + " dynamic overwriting, and declare a @Partition or put the folder in its @FilePath.");
        }
        requireReadableNames();
        if (needsSpark || (own == null && !options.hasWholeFiles())) {
            PartWriters.requireFolders(options, root, partitionedBy, conf);
            return command;
        }
        if (command.mode() == SaveMode.Overwrite && own != null && overwritesDynamically()) {
            throw new IllegalArgumentException(
                    "To overwrite only the partitions that are written, add partitionBy with " + declared + ".");
        }
        return new SaveIntoDataSourceCommand(
                command.query(), new OwnPaths(options, command), command.options(), command.mode());
    }

    private boolean overwritesDynamically() {
        return options.get("partitionOverwriteMode")
                .orElseGet(() -> options.spark().conf().get("spark.sql.sources.partitionOverwriteMode"))
                .equalsIgnoreCase("dynamic");
    }

    /** Spark would delete the input, and then fail to read it. */
    private void requireOtherInput() {
        if (command.mode() != SaveMode.Overwrite
                || command.dynamicPartitionOverwrite()
                || !command.staticPartitions().isEmpty()) {
            return;
        }
        String output = command.outputPath() + "/";
        for (LogicalPlan node : Scalas.list(
                command.query().collectWithSubqueries(Scalas.<LogicalPlan, LogicalPlan>total(each -> each)))) {
            if (node instanceof LogicalRelation read
                    && read.relation() instanceof HadoopFsRelation files
                    && Scalas.list(files.location().rootPaths()).stream()
                            .anyMatch(root -> (root + "/").startsWith(output))) {
                throw new IllegalArgumentException("Cannot overwrite " + command.outputPath()
                        + ", which the query reads. Write to another path, and then rename it.");
            }
        }
    }

    private void requireReadableNames() {
        if (command.fileIndex().isDefined()
                && options.format().layout() instanceof SplittableLayout<?> layout
                && !Selection.ofMembers(options.format().inputPolicy(), new HadoopCodecs(conf))
                        .isIncluded("part-00000" + layout.extension())) {
            throw new IllegalArgumentException(
                    "The table would never read the rows that are inserted: their files are named like part-00000"
                            + layout.extension() + ", which the include patterns of "
                            + options.type().getSimpleName() + " do not match. Add a pattern for them.");
        }
    }
}
