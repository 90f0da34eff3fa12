package io.splitwright.spark;

import java.io.Serializable;
import java.util.Objects;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;

/** Converts one record type to rows and back. Each function that it gives has its own codecs, for one thread. */
record RowMapping<T>(Class<T> type, ColumnChoices choices) implements Serializable {
    StructType schema(Configuration conf) {
        return root(conf).type();
    }

    Function<T, InternalRow> toRows(Configuration conf) {
        StructColumn<T> root = root(conf);
        return record -> root.write(Objects.requireNonNull(record, "A null record has no row"));
    }

    /** Throws now what {@link #fromRows} would throw in every task. */
    void check(StructType schema, Configuration conf) {
        root(conf).reader(schema);
    }

    Function<InternalRow, T> fromRows(StructType schema, Configuration conf) {
        ColumnType.Reader reader = root(conf).reader(schema);
        return row -> type.cast(reader.read(row));
    }

    private StructColumn<T> root(Configuration conf) {
        return ColumnTypes.of(GeneratedClasses.schema(type).orElseGet(() -> UndeclaredSchemas.of(type)), choices, conf);
    }
}
