package io.splitwright.spark.rows;

import io.splitwright.runtime.format.table.ArrayColumn;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Reads a column's cells out of Spark's internal rows and arrays. */
public final class FromSpark {
    private final DataType actual;
    private final UnaryOperator<Object> conversion;

    /** Takes the type that the DataFrame really has, and throws if values of that type are of another kind. */
    private FromSpark(TableColumn column, DataType given) {
        // A bare NULL literal has a type of its own, and suits any column.
        actual = given instanceof NullType ? SparkTypes.of(column) : given;
        if (column instanceof StructColumn<?> struct && actual instanceof StructType fields) {
            Function<InternalRow, @Nullable Object[]> cells = cellsOf(struct, fields);
            conversion = row -> cells.apply((InternalRow) row);
        } else if (column instanceof ArrayColumn array && actual instanceof ArrayType elements) {
            FromSpark element = new FromSpark(array.element(), elements.elementType());
            conversion = data -> element.readAll((ArrayData) data);
        } else if (column instanceof ValueColumn value
                && SparkTypes.sqlTypeOf(actual).filter(value.type()::takes).isPresent()) {
            conversion = ofCell(value, SparkTypes.sqlTypeOf(actual).orElseThrow());
        } else {
            throw new IllegalArgumentException("Column " + column.path() + " is " + actual.simpleString()
                    + ", but the record needs " + SparkTypes.of(column).simpleString() + ". Cast the column first.");
        }
    }

    /** Builds a record from each row. Columns bind by name, in any order, and others are ignored. */
    public static <T> Function<InternalRow, T> records(StructColumn<T> root, StructType schema) {
        Function<InternalRow, @Nullable Object[]> cells = cellsOf(root, schema);
        return row -> root.recordOf(cells.apply(row));
    }

    private static Function<InternalRow, @Nullable Object[]> cellsOf(StructColumn<?> struct, StructType schema) {
        List<String> names = List.of(schema.fieldNames());
        int[] positions = new int[struct.size()];
        FromSpark[] members = new FromSpark[struct.size()];
        for (int i = 0; i < members.length; i++) {
            TableColumn member = struct.member(i);
            positions[i] = struct.positionAmong(names, i)
                    .orElseThrow(() -> new IllegalArgumentException("The DataFrame has no column " + member.path()
                            + " among " + names + ". Select one column for each component of the record."));
            members[i] = new FromSpark(member, schema.fields()[positions[i]].dataType());
        }
        return row -> {
            @Nullable Object[] cells = new Object[members.length];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = members[i].read(row, positions[i]);
            }
            return cells;
        };
    }

    private @Nullable Object read(SpecializedGetters holder, int index) {
        return holder.isNullAt(index) ? null : conversion.apply(holder.get(index, actual));
    }

    private List<@Nullable Object> readAll(ArrayData data) {
        List<@Nullable Object> cells = new ArrayList<>(data.numElements());
        for (int i = 0; i < data.numElements(); i++) {
            cells.add(read(data, i));
        }
        return cells;
    }

    private static UnaryOperator<Object> ofCell(ValueColumn column, SqlType actual) {
        return switch (actual) {
            case TEXT -> text -> decode(column, (UTF8String) text);
            case DECIMAL -> decimal -> ((Decimal) decimal).toJavaBigDecimal();
            case DATE -> days -> LocalDate.ofEpochDay((Integer) days);
            case INSTANT, DATE_TIME, DURATION -> micros -> column.fromMicros((Long) micros);
            default -> value -> value;
        };
    }

    private static String decode(ValueColumn column, UTF8String cell) {
        String text = cell.toString();
        if (text.indexOf('\uFFFD') >= 0 && !cell.isValid()) {
            throw new IllegalArgumentException("Column " + column.path() + " holds " + text
                    + ", which is not valid UTF-8. Decode it from its charset first.");
        }
        return text;
    }
}
