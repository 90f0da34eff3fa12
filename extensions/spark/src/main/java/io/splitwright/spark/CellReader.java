package io.splitwright.spark;

import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NullType;
import org.jspecify.annotations.Nullable;

/** Reads one column's cells out of rows or arrays, nulls included. */
final class CellReader {
    private final String name;
    private final ColumnType column;
    private final DataType actual;
    private final boolean nullable;
    private final ColumnType.Reader reader;

    CellReader(String name, ColumnType column, DataType actual, boolean nullable) {
        this.name = name;
        this.column = column;
        this.actual = actual;
        this.nullable = nullable;
        // A bare NULL literal has a type of its own, and suits any column.
        this.reader = column.reader(actual instanceof NullType ? column.type() : actual);
    }

    @Nullable
    Object read(SpecializedGetters holder, int index) {
        if (!holder.isNullAt(index)) {
            return reader.read(holder.get(index, actual));
        }
        if (!nullable) {
            throw new IllegalArgumentException("Column " + name + " holds a null, which a primitive cannot take."
                    + " Fill or drop the nulls, or declare the component as an Optional.");
        }
        return column.absent();
    }
}
