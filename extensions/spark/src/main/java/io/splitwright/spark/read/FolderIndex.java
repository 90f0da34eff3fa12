package io.splitwright.spark.read;

import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.Undeclared;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.BasePredicate;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Predicate$;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;

/** The files below some paths, with the partitions that their folders name. They are listed once, and again after a refresh. */
final class FolderIndex extends RecordIndex {
    private final List<Path> roots;
    private final Object identity;
    private final Callable<List<SourceFile>> lister;
    private final FolderColumns folders;
    private @Nullable List<SourceFile> listed;

    /** Two are the same if their options and {@code identity} are. */
    FolderIndex(
            SourceOptions options,
            List<Path> roots,
            Object identity,
            Callable<List<SourceFile>> lister,
            @Nullable List<SourceFile> listed,
            FolderColumns folders,
            StructType partitionSchema) {
        super(options, partitionSchema);
        this.roots = roots;
        this.identity = identity;
        this.lister = lister;
        this.listed = listed;
        this.folders = folders;
    }

    private synchronized List<SourceFile> files() {
        if (listed == null) {
            listed = Undeclared.get(lister);
        }
        return listed;
    }

    @Override
    synchronized Map<InternalRow, List<SourceFile>> select(Seq<Expression> partitionFilters) {
        Map<InternalRow, List<SourceFile>> partitions = folders.group(files(), partitionSchema());
        for (Expression filter : Scalas.list(partitionFilters)) {
            BasePredicate test = Predicate$.MODULE$.createInterpreted(filter.transformUp(Scalas.total(this::bound)));
            partitions.keySet().removeIf(values -> !test.eval(values));
        }
        return partitions;
    }

    private Expression bound(Expression part) {
        return part instanceof AttributeReference column
                ? new BoundReference(partitionSchema().fieldIndex(column.name()), column.dataType(), true)
                : part;
    }

    @Override
    public Seq<Path> rootPaths() {
        return Scalas.seq(roots);
    }

    @Override
    public synchronized void refresh() {
        listed = null;
    }

    @Override
    public long sizeInBytes() {
        return files().stream().mapToLong(file -> file.whole().fileLength()).sum();
    }

    @Override
    Object identity() {
        return identity;
    }
}
