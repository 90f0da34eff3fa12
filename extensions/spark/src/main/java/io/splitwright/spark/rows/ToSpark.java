package io.splitwright.spark.rows;

import io.splitwright.runtime.format.table.ArrayColumn;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import io.splitwright.runtime.format.text.DeclaredDigits;
import java.math.BigDecimal;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Turns a component into the value that Spark's internal rows hold, exactly, or throws. */
public final class ToSpark {
    private final TableColumn column;
    private final UnaryOperator<Object> conversion;

    /** Throws if the column cannot be of the type that is {@code wanted}. A struct's fields go by name. */
    public ToSpark(TableColumn column, DataType wanted) {
        this.column = column;
        if (column instanceof StructColumn<?> struct && wanted instanceof StructType fields) {
            conversion = ofStruct(struct, fields);
        } else if (column instanceof ArrayColumn array && wanted instanceof ArrayType elements) {
            ToSpark element = new ToSpark(array.element(), elements.elementType());
            conversion = value -> new GenericArrayData(
                    array.elementsOf(value).stream().map(element::apply).toArray());
        } else if (column instanceof ValueColumn value) {
            UnaryOperator<Object> internal = ofCell(value, wanted);
            conversion = each -> internal.apply(value.cellOf(each));
        } else {
            throw mismatch(column, wanted);
        }
    }

    public @Nullable Object apply(@Nullable Object component) {
        Object value = column.present(component);
        return value == null ? null : conversion.apply(value);
    }

    private static UnaryOperator<Object> ofStruct(StructColumn<?> struct, StructType wanted) {
        StructField[] fields = wanted.fields();
        int[] members = new int[fields.length];
        ToSpark[] conversions = new ToSpark[fields.length];
        for (int i = 0; i < fields.length; i++) {
            String name = fields[i].name();
            members[i] = SparkTypes.memberNamed(struct, name)
                    .orElseThrow(() -> SparkTypes.noSuchMember(struct, name, "Take it out of the schema."));
            conversions[i] = new ToSpark(struct.member(members[i]), fields[i].dataType());
        }
        return record -> {
            @Nullable Object[] cells = new Object[members.length];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = conversions[i].apply(struct.component(record, members[i]));
            }
            return new GenericInternalRow(cells);
        };
    }

    private static UnaryOperator<Object> ofCell(ValueColumn column, DataType wanted) {
        SqlType type = SparkTypes.sqlTypeOf(wanted).orElseThrow(() -> mismatch(column, wanted));
        if (type == SqlType.TEXT && column.type() == SqlType.TEXT) {
            return cell -> UTF8String.fromString((String) cell);
        } else if (wanted.equals(SparkTypes.of(column))) {
            return switch (type) {
                case DECIMAL -> cell -> Decimal.apply((BigDecimal) cell, column.precision(), column.scale());
                case DATE -> column::toDays;
                case INSTANT, DATE_TIME, DURATION -> column::toMicros;
                default -> cell -> cell;
            };
        } else if (type == SqlType.DURATION
                || !(type.takes(column.type()) || column.type().takes(type))) {
            throw mismatch(column, wanted);
        }
        return cell -> {
            try {
                return resized(cell, type, wanted);
            } catch (ArithmeticException e) {
                throw new IllegalArgumentException(
                        "Column " + column.path() + " is " + wanted.simpleString()
                                + " in the schema, which cannot hold " + cell + " exactly. Declare it as "
                                + SparkTypes.of(column).simpleString() + ".",
                        e);
            }
        };
    }

    /** A number in a type of another width. */
    private static Object resized(Object cell, SqlType type, DataType wanted) {
        if (type == SqlType.DOUBLE) {
            return ((Number) cell).doubleValue();
        } else if (type == SqlType.FLOAT) {
            double value = (Double) cell;
            if (Double.compare((float) value, value) != 0) {
                throw new ArithmeticException("no float");
            }
            return (float) value;
        }
        BigDecimal value =
                cell instanceof BigDecimal decimal ? decimal : BigDecimal.valueOf(((Number) cell).longValue());
        if (wanted instanceof DecimalType digits) {
            if (!new DeclaredDigits(digits.precision(), digits.scale()).hold(value)) {
                throw new ArithmeticException("too many digits");
            }
            return Decimal.apply(value, digits.precision(), digits.scale());
        }
        return switch (type) {
            case BYTE -> (Object) value.byteValueExact();
            case SHORT -> (Object) value.shortValueExact();
            case INT -> (Object) value.intValueExact();
            default -> (Object) value.longValueExact();
        };
    }

    private static IllegalArgumentException mismatch(TableColumn column, DataType wanted) {
        String own = SparkTypes.of(column).simpleString();
        return new IllegalArgumentException(
                "Column " + column.path() + " is " + wanted.simpleString() + " in the schema, but the record gives "
                        + own + ". Declare it as that, or give no schema, and cast it in the query.");
    }
}
