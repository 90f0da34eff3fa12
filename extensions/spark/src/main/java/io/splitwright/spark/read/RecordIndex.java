package io.splitwright.spark.read;

import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.Undeclared;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.Path;
import org.apache.spark.paths.SparkPath;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.datasources.FileIndex;
import org.apache.spark.sql.execution.datasources.FilePruningRunner;
import org.apache.spark.sql.execution.datasources.FileStatusWithMetadata;
import org.apache.spark.sql.execution.datasources.PartitionDirectory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;

/** The files of a relation, as Spark's planner asks for them. */
public abstract sealed class RecordIndex implements FileIndex permits FolderIndex, CatalogIndex {
    private final SourceOptions options;
    private final StructType partitionSchema;
    private final Set<Path> cut = ConcurrentHashMap.newKeySet();

    RecordIndex(SourceOptions options, StructType partitionSchema) {
        this.options = options;
        this.partitionSchema = partitionSchema;
    }

    /** The files of the partitions that pass the filters, by their values. */
    abstract Map<InternalRow, List<SourceFile>> select(Seq<Expression> partitionFilters) throws IOException;

    public final SourceOptions options() {
        return options;
    }

    /** Whether Spark may cut a file that {@link #listFiles} gave. */
    public final boolean isCut(Path file) {
        return cut.contains(file);
    }

    @Override
    public final StructType partitionSchema() {
        return partitionSchema;
    }

    @Override
    public final Seq<PartitionDirectory> listFiles(Seq<Expression> partitionFilters, Seq<Expression> dataFilters) {
        ScanShares.Scan scan = options.format().badRecordPolicy().skips() ? ScanShares.begin(options) : null;
        FilePruningRunner byMetadata = new FilePruningRunner(dataFilters);
        List<PartitionDirectory> directories = new ArrayList<>();
        Undeclared.get(() -> select(partitionFilters))
                .forEach((values, files) -> directories.add(byMetadata.prune(new PartitionDirectory(
                        values,
                        Scalas.seq(
                                files.stream().map(file -> forSpark(file, scan)).toList())))));
        if (scan != null) {
            directories.forEach(directory ->
                    Scalas.list(directory.files()).forEach(file -> ScanShares.expect(scan, file.getLen())));
        }
        return Scalas.seq(directories);
    }

    private FileStatusWithMetadata forSpark(SourceFile file, ScanShares.@Nullable Scan scan) {
        if (file.isCut()) {
            cut.add(file.status().getPath());
        }
        return new FileStatusWithMetadata(
                file.status(), new Listed(file.location(), file.whole().relativeStart(), scan).toMetadata());
    }

    @Override
    public final String[] inputFiles() {
        return Undeclared.get(() -> select(Scalas.seq(List.of()))).values().stream()
                .flatMap(List::stream)
                .map(file -> SparkPath.fromFileStatus(file.status()).urlEncoded())
                .toArray(String[]::new);
    }

    /** Spark compares plans to reuse what it has cached. */
    abstract Object identity();

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof RecordIndex that
                && options.equals(that.options)
                && identity().equals(that.identity());
    }

    @Override
    public final int hashCode() {
        return identity().hashCode();
    }
}
