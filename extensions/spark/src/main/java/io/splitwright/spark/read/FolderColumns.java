package io.splitwright.spark.read;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.partition.Partitions;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.spark.rows.FolderNames;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.SparkTypes;
import io.splitwright.spark.rows.ToSpark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * The columns that a file's folders give. One that is a component has the component's type, so that {@code zip=01234} stays
 * text where Spark would make it a number.
 */
final class FolderColumns {
    private final SourceOptions options;
    private final StructColumn<?> root;
    private final @Nullable Partitions<?> declared;
    private final @Nullable String basePath;

    FolderColumns(SourceOptions options, StructColumn<?> root, Configuration conf) throws IOException {
        this.options = options;
        this.root = root;
        this.declared = options.format().layout().partitions(new HadoopSettings(conf)) instanceof Partitions<?> own
                ? own
                : null;
        Path base = options.get("basePath").map(Path::new).orElse(null);
        this.basePath = base == null ? null : base.getFileSystem(conf).makeQualified(base) + "/";
    }

    /** The record's {@code @Partition} components. */
    List<String> declared() {
        return declared == null ? List.of() : declared.components();
    }

    /** Whether this is the key of a {@code @Partition}'s folder, which then gives no column of its own. */
    boolean isDeclaredKey(String key) {
        return declared != null && declared.componentOf(key + "=").isPresent();
    }

    /** The columns that the files' folders name, from the outermost on, and then the rest of {@link #declared}. */
    List<String> namesIn(List<SourceFile> files) {
        boolean ignoresFolders =
                options.get("recursiveFileLookup").filter(Boolean::parseBoolean).isPresent();
        Stream<String> named = oneForEachFolder(ignoresFolders ? List.of() : files)
                .flatMap(file -> FolderNames.partitionFolders(relativePath(file)).stream())
                .map(folder -> Optional.ofNullable(declared)
                        .flatMap(own -> own.componentOf(folder))
                        .orElse(FolderNames.keyOf(folder)));
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        return Stream.concat(named, declared().stream()).filter(seen::add).toList();
    }

    /** Whether every file's folder gives a value of a component. If not, the files are left to give it, or to say why not. */
    boolean allGive(StructField component, List<SourceFile> files) {
        try {
            return oneForEachFolder(files).allMatch(file -> {
                Object unused = valueOf(component, file);
                return declaredIndex(component) >= 0
                        || FolderNames.in(relativePath(file)).containsKey(component.name());
            });
        } catch (BadRecordException | IllegalArgumentException | UncheckedIOException e) {
            return false;
        }
    }

    /** The files, by their values of these columns. */
    Map<InternalRow, List<SourceFile>> group(List<SourceFile> files, StructType columns) {
        Map<String, InternalRow> byFolder = new HashMap<>();
        return files.stream()
                .collect(Collectors.groupingBy(
                        file -> byFolder.computeIfAbsent(
                                folderOf(file),
                                unused -> new GenericInternalRow(Stream.of(columns.fields())
                                        .map(column -> valueOf(column, file))
                                        .toArray())),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private @Nullable Object valueOf(StructField column, SourceFile file) {
        int index = declaredIndex(column);
        if (declared != null && index >= 0) {
            TableColumn member = SparkTypes.columnNamed(root, column.name()).orElseThrow();
            return new ToSpark(member, column.dataType()).apply(declared.value(file.whole(), index));
        }
        String text = FolderNames.in(relativePath(file)).get(column.name());
        return text == null ? null : FolderNames.valueOf(text, column, options.timeZone());
    }

    private int declaredIndex(StructField column) {
        OptionalInt member = SparkTypes.memberNamed(root, column.name());
        return member.isEmpty() ? -1 : declared().indexOf(root.name(member.getAsInt()));
    }

    private String relativePath(SourceFile file) {
        return basePath != null && file.location().startsWith(basePath)
                ? file.location().substring(basePath.length())
                : file.whole().relativePath();
    }

    private static Stream<SourceFile> oneForEachFolder(List<SourceFile> files) {
        Set<String> seen = new HashSet<>();
        return files.stream().filter(file -> seen.add(folderOf(file)));
    }

    private static String folderOf(SourceFile file) {
        return file.whole().relativeStart()
                + file.location().substring(0, file.location().lastIndexOf('/'));
    }
}
