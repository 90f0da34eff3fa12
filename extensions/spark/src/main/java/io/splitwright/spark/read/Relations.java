package io.splitwright.spark.read;

import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import io.splitwright.spark.rows.RecordColumns;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.SparkTypes;
import io.splitwright.spark.rows.ToSpark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.execution.datasources.CatalogFileIndex;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Works out the files and the columns of one use of the data source. */
public final class Relations {
    /**
     * A relation's parts.
     *
     * @param columns all of them in their order, with those of the partitions
     */
    public record Parts(RecordIndex index, StructType columns) {}

    private final SourceOptions options;
    private final StructType asked;
    private final StructColumn<?> root;
    private final FolderColumns folders;
    final SourceFiles files;

    /** Takes the user's schema, or else the record's own. */
    public Relations(SourceOptions options, StructType asked) throws IOException {
        Configuration conf = options.conf();
        this.options = options;
        this.asked = asked;
        this.root = RecordColumns.toRead(options.type(), asked, conf, value -> null);
        this.folders = new FolderColumns(options, root, conf);
        this.files = new SourceFiles(options);
        for (StructField column : asked.fields()) {
            // Throws now what every task would.
            memberOf(column.name()).ifPresent(member -> new ToSpark(member, column.dataType()).apply(null));
        }
    }

    public static StructType schemaOf(SourceOptions options) {
        return SparkTypes.of(RecordColumns.of(options.type(), options.conf())).asNullable();
    }

    /** A path in which nothing is taken for a glob. */
    public static Path literal(Path path) {
        return new Path(path.toString().replaceAll("[*?\\[{\\\\]", "\\\\$0"));
    }

    /** For a table whose partitions the catalog keeps. */
    public Parts inCatalog(CatalogFileIndex catalog) {
        requireSources(Set.of(catalog.partitionSchema().fieldNames())::contains);
        return new Parts(new CatalogIndex(options, catalog), asked);
    }

    /**
     * For paths, which may be globs.
     *
     * @param roots the same as Spark has resolved them
     * @param found the partition columns that Spark has found, with the types that it or the user gave them
     * @param isTable whether the paths may be missing or empty
     */
    public Parts inFolders(List<Path> paths, List<Path> roots, StructType found, boolean isTable) throws IOException {
        List<SourceFile> listed = isTable ? files.any(paths) : files.named(paths);
        List<StructField> columns = new ArrayList<>(List.of(asked.fields()));
        List<StructField> partitions = new ArrayList<>();
        // Spark adds the key of each folder to a table's columns.
        columns.removeIf(column -> memberOf(column.name()).isEmpty() && folders.isDeclaredKey(column.name()));
        for (String name : folders.namesIn(listed)) {
            Optional<StructField> given = named(asked, name);
            StructField column = given.orElseGet(() -> undeclared(name, found));
            Optional<TableColumn> member = memberOf(name);
            if (given.isEmpty() && (member.isEmpty() || named(found, name).isPresent())) {
                columns.add(column);
            }
            if (columns.contains(column)
                    && (member.isEmpty() || (isSingleValue(member.get()) && folders.allGive(column, listed)))) {
                partitions.add(column);
            }
        }
        if (listed.isEmpty()) {
            columns.stream().filter(column -> memberOf(column.name()).isEmpty()).forEach(partitions::add);
        }
        requireSources(name -> folders.isDeclaredKey(name)
                || partitions.stream().anyMatch(column -> column.name().equals(name)));
        FolderIndex index = new FolderIndex(
                options, roots, roots, () -> files.any(paths), listed, folders, DataTypes.createStructType(partitions));
        return new Parts(index, DataTypes.createStructType(columns));
    }

    /** For some files of a stream, whose columns are settled. They are listed only if they are read. */
    Parts ofBatch(Path path, Callable<List<SourceFile>> batch) {
        List<StructField> partitions = Stream.of(asked.fields())
                .filter(column -> memberOf(column.name()).isEmpty())
                .toList();
        return new Parts(
                new FolderIndex(
                        options, List.of(path), batch, batch, null, folders, DataTypes.createStructType(partitions)),
                asked);
    }

    private StructField undeclared(String name, StructType found) {
        DataType type = memberOf(name)
                .map(SparkTypes::of)
                .or(() -> named(found, name).map(StructField::dataType))
                .filter(each -> !(each instanceof NullType))
                .orElse(DataTypes.StringType);
        return DataTypes.createStructField(name, type, true);
    }

    private static boolean isSingleValue(TableColumn member) {
        return member instanceof ValueColumn value && value.type() != SqlType.BYTES;
    }

    private void requireSources(Predicate<String> isPartition) {
        for (String name : asked.fieldNames()) {
            if (memberOf(name).isEmpty() && !isPartition.test(name)) {
                throw SparkTypes.noSuchMember(
                        root, name, "No folder is named " + name + "=... either. Take it out of the schema.");
            }
        }
    }

    private Optional<TableColumn> memberOf(String name) {
        return SparkTypes.columnNamed(root, name);
    }

    private static Optional<StructField> named(StructType schema, String name) {
        return Stream.of(schema.fields())
                .filter(field -> field.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
