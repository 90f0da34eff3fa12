package io.splitwright.spark;

import io.splitwright.runtime.format.schema.RecordSchema;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A record: a whole row, or a struct within one. */
record StructColumn<T>(String name, RecordSchema<T> schema, List<Member<T>> members) implements ColumnType {
    /** A component. Its path is its name after those of the components that enclose it. */
    record Member<T>(RecordSchema.Field<T> field, String path, ColumnType column) {
        boolean nullable() {
            return field.presence() != RecordSchema.Presence.PRIMITIVE;
        }
    }

    @Override
    public StructType type() {
        return DataTypes.createStructType(members.stream()
                .map(member ->
                        DataTypes.createStructField(member.field.name(), member.column.type(), member.nullable()))
                .toList());
    }

    @Override
    public InternalRow write(Object record) {
        T whole = schema.type().cast(record);
        @Nullable Object[] cells = new Object[members.size()];
        for (int i = 0; i < cells.length; i++) {
            Object value = members.get(i).field.get(whole);
            cells[i] = value == null ? null : members.get(i).column.write(value);
        }
        return new GenericInternalRow(cells);
    }

    @Override
    public Reader reader(DataType actual) {
        if (!(actual instanceof StructType struct)) {
            throw Mismatch.of(name, actual, type());
        }
        int[] positions = new int[members.size()];
        CellReader[] cells = new CellReader[members.size()];
        for (int i = 0; i < cells.length; i++) {
            Member<T> member = members.get(i);
            positions[i] = position(member, struct.fieldNames());
            cells[i] = new CellReader(
                    member.path, member.column, struct.fields()[positions[i]].dataType(), member.nullable());
        }
        return row -> {
            @Nullable Object[] values = new Object[cells.length];
            for (int i = 0; i < cells.length; i++) {
                values[i] = cells[i].read((InternalRow) row, positions[i]);
            }
            return create(values);
        };
    }

    private T create(@Nullable Object[] values) {
        try {
            return schema.constructor().apply(values);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("A " + schema.type().getName() + " refused its values: " + e, e);
        }
    }

    /** Letter case is ignored, as Spark ignores it, unless it is all that tells two columns apart. */
    private static int position(Member<?> member, String[] names) {
        int[] found = matching(names, member.field.name()::equals);
        found = found.length > 0 ? found : matching(names, member.field.name()::equalsIgnoreCase);
        if (found.length != 1) {
            String problem = found.length == 0 ? "no column " : "more than one column ";
            throw new IllegalArgumentException("The DataFrame has " + problem + member.path + " among "
                    + Arrays.toString(names) + ". Select one column for each component of the record.");
        }
        return found[0];
    }

    private static int[] matching(String[] names, Predicate<String> test) {
        return IntStream.range(0, names.length).filter(i -> test.test(names[i])).toArray();
    }
}
