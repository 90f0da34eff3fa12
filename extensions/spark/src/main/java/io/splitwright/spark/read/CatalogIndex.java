package io.splitwright.spark.read;

import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.datasources.CatalogFileIndex;
import org.apache.spark.sql.execution.datasources.PartitionPath;
import scala.collection.immutable.Seq;

/** The files of a table whose partitions the catalog keeps, wherever they lie. */
final class CatalogIndex extends RecordIndex {
    private final CatalogFileIndex catalog;

    CatalogIndex(SourceOptions options, CatalogFileIndex catalog) {
        super(options, catalog.partitionSchema());
        this.catalog = catalog;
    }

    @Override
    Map<InternalRow, List<SourceFile>> select(Seq<Expression> partitionFilters) throws IOException {
        SourceFiles files = new SourceFiles(options());
        Map<InternalRow, List<SourceFile>> partitions = new LinkedHashMap<>();
        for (PartitionPath partition : Scalas.list(
                catalog.filterPartitions(partitionFilters).partitionSpec().partitions())) {
            partitions
                    .computeIfAbsent(partition.values(), unused -> new ArrayList<>())
                    .addAll(files.any(List.of(Relations.literal(partition.path()))));
        }
        return partitions;
    }

    @Override
    public Seq<Path> rootPaths() {
        return catalog.rootPaths();
    }

    @Override
    public void refresh() {
        catalog.refresh();
    }

    @Override
    public long sizeInBytes() {
        return catalog.sizeInBytes();
    }

    @Override
    Object identity() {
        return catalog;
    }
}
