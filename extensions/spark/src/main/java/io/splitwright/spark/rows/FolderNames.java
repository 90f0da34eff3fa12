package io.splitwright.spark.rows;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.EvalMode;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Folders named {@code key=value}, as Spark spells them. */
public final class FolderNames {
    private FolderNames() {}

    /** The values in a file's relative path by their keys, in any letter case. Of two alike, the inner one counts. */
    public static Map<String, String> in(String relativePath) {
        Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        partitionFolders(relativePath)
                .forEach(folder -> values.put(
                        keyOf(folder),
                        ExternalCatalogUtils.unescapePathName(folder.substring(folder.indexOf('=') + 1))));
        return values;
    }

    /** From the outermost on. */
    public static List<String> partitionFolders(String relativePath) {
        List<String> parts = List.of(relativePath.split("/", -1));
        return parts.subList(0, parts.size() - 1).stream()
                .filter(part -> part.indexOf('=') > 0)
                .toList();
    }

    public static String keyOf(String folder) {
        return ExternalCatalogUtils.unescapePathName(folder.substring(0, folder.indexOf('=')));
    }

    /** The value as Spark's internal rows hold it. It throws if the text is none of that type. */
    public static @Nullable Object valueOf(String text, StructField column, String timeZone) {
        if (text.equals(ExternalCatalogUtils.DEFAULT_PARTITION_NAME())) {
            return null;
        }
        Object value = new Cast(
                        Literal.create(text, DataTypes.StringType),
                        column.dataType(),
                        Option.apply(timeZone),
                        EvalMode.TRY())
                .eval(InternalRow.empty());
        if (value == null) {
            throw new IllegalArgumentException(
                    "The folder " + column.name() + "=" + text + " does not name a value of the type "
                            + column.dataType().simpleString() + ". Give a schema in which that column is a string.");
        }
        return value;
    }
}
