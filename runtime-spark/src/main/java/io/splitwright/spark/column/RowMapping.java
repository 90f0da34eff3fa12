package io.splitwright.spark.column;

import java.io.Serializable;
import java.util.Objects;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;

/** Converts one record type to rows and back. Each function that it gives has its own codecs, for one thread. */
public record RowMapping<T>(Class<T> type, ColumnChoices choices) implements Serializable {
    public StructType schema(Configuration conf) {
        return root(conf).type();
    }

    public Function<T, InternalRow> toRows(Configuration conf) {
        StructColumn root = root(conf);
        return record -> root.write(Objects.requireNonNull(record, "A null record has no row"));
    }

    /** Throws now what {@link #fromRows} would throw in every task. */
    public void check(StructType schema, Configuration conf) {
        root(conf).reader(schema);
    }

    public Function<InternalRow, T> fromRows(StructType schema, Configuration conf) {
        Column.Reader reader = root(conf).reader(schema);
        return row -> type.cast(reader.read(row));
    }

    private StructColumn root(Configuration conf) {
        return new ColumnFinder(choices, conf).root(type);
    }
}
