package io.splitwright.spark;

import java.util.Optional;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** An {@code Optional} is its element's column, with null for empty. */
record OptionalColumn(ColumnType element) implements ColumnType {
    @Override
    public DataType type() {
        return element.type();
    }

    @Override
    public @Nullable Object write(Object value) {
        return ((Optional<?>) value).map(element::write).orElse(null);
    }

    @Override
    public Reader reader(DataType actual) {
        Reader present = element.reader(actual);
        return cell -> Optional.of(present.read(cell));
    }

    @Override
    public Object absent() {
        return Optional.empty();
    }
}
