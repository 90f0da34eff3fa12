package io.splitwright.spark;

import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** One Java type as a Spark column. Spark's side of each conversion is the value as an internal row holds it. */
interface ColumnType {
    DataType type();

    /** Converts a value that is not null. Gives null for an empty {@code Optional}. */
    @Nullable
    Object write(Object value);

    /**
     * Reads from a column of the type that a DataFrame really has, which may be wider or narrower than {@link #type}.
     *
     * @throws IllegalArgumentException if values of that type are not of this kind
     */
    Reader reader(DataType actual);

    /** What a null cell becomes. */
    default @Nullable Object absent() {
        return null;
    }

    /** Converts a cell that is not null. */
    interface Reader {
        Object read(Object cell);
    }
}
