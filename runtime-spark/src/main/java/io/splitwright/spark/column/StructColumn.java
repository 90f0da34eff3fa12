package io.splitwright.spark.column;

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
record StructColumn(String name, RecordAccess access, List<Member> members) implements Column {
    /** A component. Its path is its name after those of the components that enclose it. */
    record Member(String name, String path, Column column, boolean nullable) {}

    @Override
    public StructType type() {
        return DataTypes.createStructType(members.stream()
                .map(member -> DataTypes.createStructField(member.name, member.column.type(), member.nullable))
                .toList());
    }

    @Override
    public InternalRow write(Object record) {
        @Nullable Object[] cells = access.components(record);
        for (int i = 0; i < cells.length; i++) {
            Object value = cells[i];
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
        Cells[] cells = new Cells[members.size()];
        for (int i = 0; i < cells.length; i++) {
            Member member = members.get(i);
            positions[i] = position(member, struct.fieldNames());
            cells[i] = new Cells(member.path, member.column, struct.fields()[positions[i]].dataType(), member.nullable);
        }
        return row -> {
            @Nullable Object[] values = new Object[cells.length];
            for (int i = 0; i < cells.length; i++) {
                values[i] = cells[i].read((InternalRow) row, positions[i]);
            }
            return access.create(values);
        };
    }

    /** Letter case is ignored, as Spark ignores it, unless it is all that tells two columns apart. */
    private static int position(Member member, String[] names) {
        int[] found = matching(names, member.name::equals);
        found = found.length > 0 ? found : matching(names, member.name::equalsIgnoreCase);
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
