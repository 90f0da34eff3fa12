package io.splitwright.hive;

import io.splitwright.hive.mapred.MapredRecords;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.partition.Partitions;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.table.ColumnChoices;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumns;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * A record as a table, for one thread.
 *
 * @param columns the components that are the table's own columns. The others are its partition columns
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and its columns are looked up for every value.
record RecordTable<T>(
        RecordFormat<T> format,
        JobConf conf,
        StructColumn<T> struct,
        int[] columns,
        @Nullable FolderChoice<T> folders) {
    static RecordTable<?> of(Configuration session, Properties table) {
        TableSettings.check(table);
        JobConf conf = TableSettings.of(table).over(session);
        return of(MapredRecords.input(conf), conf, table);
    }

    private static <T> RecordTable<T> of(RecordFormat<T> format, JobConf conf, Properties table) {
        Settings settings = new HadoopSettings(conf);
        // Not the session's choices: a table has the same columns for everyone.
        ColumnChoices choices =
                ColumnChoices.of(Settings.of(TableSettings.of(table).values())).without(SqlType.DURATION);
        StructColumn<T> struct = TableColumns.of(format.schema(), choices, settings, MapredRecords.CONTENTS);
        FolderChoice<T> folders = format.layout().partitions(settings);
        int[] columns = IntStream.range(0, struct.size())
                .filter(i -> !(folders instanceof Partitions<T> partitions
                        && isPartitionColumn(struct.name(i), partitions, table)))
                .toArray();
        return new RecordTable<>(format, conf, struct, columns, folders);
    }

    private static boolean isPartitionColumn(String component, Partitions<?> partitions, Properties table) {
        // CREATE TABLE AS spells these properties with a dot.
        String declared = table.containsKey("partition_columns.types") ? "partition_columns" : "partition.columns";
        if (!partitions.components().contains(component)
                || table.getProperty(declared + ".types", "").isEmpty()) {
            return false;
        }
        if (names(table, declared, "/").stream()
                .flatMap(name -> Stream.of(name.split(",", -1)))
                .anyMatch(name -> partitions.componentOf(name + "=").equals(Optional.of(component)))) {
            return true;
        }
        // Where Hive may merge an INSERT's files, it takes the names of static partitions off the properties.
        List<String> stored = columnNames(table);
        return !stored.isEmpty() && stored.stream().noneMatch(component::equalsIgnoreCase);
    }

    /** The columns as Hive has them, which need not be the record's. */
    static List<String> columnNames(Properties table) {
        return names(table, "columns", table.getProperty("column.name.delimiter", ","));
    }

    private static List<String> names(Properties table, String property, String delimiter) {
        return Stream.of(table.getProperty(property, "").split(Pattern.quote(delimiter)))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    String recordName() {
        return format.schema().type().getName();
    }

    /** The cells that a file's path gives to each of its records, with null for the table's own columns. */
    @Nullable
    Object[] partitionCells(String file) {
        @Nullable Object[] cells = new Object[struct.size()];
        if (folders instanceof Partitions<T> partitions) {
            Piece piece = new Piece(file, 0, 0, 0, 0, 0);
            for (int i = 0; i < cells.length; i++) {
                if (Arrays.binarySearch(columns, i) < 0) {
                    cells[i] = struct.member(i)
                            .toCell(partitions.value(
                                    piece, partitions.components().indexOf(struct.name(i))));
                }
            }
        }
        return cells;
    }

    /** Whether a record's own columns have a say in its folder. */
    boolean columnsChooseFolder() {
        return folders != null
                && !(folders instanceof Partitions<T> partitions
                        && partitions.components().size() == struct.size() - columns.length);
    }
}
