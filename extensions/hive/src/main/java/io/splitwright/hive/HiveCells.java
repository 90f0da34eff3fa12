package io.splitwright.hive;

import io.splitwright.runtime.format.table.ArrayColumn;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** Hive's type for each column, and its Java objects for the cells. */
final class HiveCells {
    private static final int LAST_YEAR = 9999;

    private HiveCells() {}

    static TypeInfo typeOf(TableColumn column) {
        if (column instanceof StructColumn<?> struct) {
            return typeOf(struct, IntStream.range(0, struct.size()).toArray());
        } else if (column instanceof ArrayColumn array) {
            return TypeInfoFactory.getListTypeInfo(typeOf(array.element()));
        }
        ValueColumn value = (ValueColumn) column;
        return switch (value.type()) {
            case DECIMAL -> TypeInfoFactory.getDecimalTypeInfo(value.precision(), value.scale());
            case INSTANT, DATE_TIME -> TypeInfoFactory.timestampTypeInfo;
            default -> TypeInfoFactory.getPrimitiveTypeInfo(value.type().sql());
        };
    }

    /** The type of a struct that has only these members. */
    static StructTypeInfo typeOf(StructColumn<?> struct, int[] members) {
        List<String> names = new ArrayList<>();
        List<TypeInfo> types = new ArrayList<>();
        for (int member : members) {
            String name = struct.name(member).toLowerCase(Locale.ROOT);
            if (names.contains(name)) {
                throw new IllegalArgumentException(
                        "Column " + struct.member(member).path()
                                + " differs from another only in letter case, which Hive ignores. Rename one of them.");
            }
            names.add(name);
            types.add(typeOf(struct.member(member)));
        }
        return (StructTypeInfo) TypeInfoFactory.getStructTypeInfo(names, types);
    }

    /** What Hive's standard Java inspector of the column's type expects. */
    static @Nullable Object toHive(TableColumn column, @Nullable Object cell) {
        if (cell == null) {
            return null;
        } else if (column instanceof ValueColumn value) {
            return switch (value.type()) {
                case DECIMAL -> HiveDecimal.create((BigDecimal) cell);
                case DATE -> Date.ofEpochDay(value.toDays(inRange(value, (LocalDate) cell)));
                case DATE_TIME -> timestamp(value, (LocalDateTime) cell);
                case INSTANT -> timestamp(value, utc(value, (Instant) cell));
                default -> cell;
            };
        }
        List<@Nullable Object> parts = new ArrayList<>();
        if (column instanceof StructColumn<?> struct) {
            for (int i = 0; i < struct.size(); i++) {
                parts.add(toHive(struct.member(i), ((@Nullable Object[]) cell)[i]));
            }
        } else {
            ((List<?>) cell).forEach(each -> parts.add(toHive(((ArrayColumn) column).element(), each)));
        }
        return parts;
    }

    private static LocalDateTime utc(ValueColumn column, Instant instant) {
        try {
            return LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
        } catch (DateTimeException e) {
            throw column.cannotHold(instant, e);
        }
    }

    private static Timestamp timestamp(ValueColumn column, LocalDateTime time) {
        inRange(column, time.toLocalDate());
        Instant instant = time.toInstant(ZoneOffset.UTC);
        return Timestamp.ofEpochSecond(instant.getEpochSecond(), instant.getNano());
    }

    /** Hive would print another year, or make it null. */
    private static LocalDate inRange(ValueColumn column, LocalDate date) {
        if (date.getYear() < 1 || date.getYear() > LAST_YEAR) {
            throw column.cannotHold("the year " + date.getYear(), null);
        }
        return date;
    }

    /** The cell of a value that Hive has cast to the column's type, or whose type {@link QueryColumns} has let pass. */
    static @Nullable Object fromHive(TableColumn column, @Nullable Object data, ObjectInspector inspector) {
        if (data == null) {
            return null;
        } else if (column instanceof StructColumn<?> struct) {
            return fromHive(
                    struct, IntStream.range(0, struct.size()).toArray(), data, (StructObjectInspector) inspector);
        } else if (column instanceof ArrayColumn array) {
            ListObjectInspector list = (ListObjectInspector) inspector;
            List<?> elements = list.getList(data);
            if (elements == null) {
                return null;
            }
            List<@Nullable Object> cells = new ArrayList<>();
            elements.forEach(each -> cells.add(fromHive(array.element(), each, list.getListElementObjectInspector())));
            return cells;
        }
        Object value = ((PrimitiveObjectInspector) inspector).getPrimitiveJavaObject(data);
        return value == null ? null : cellOf((ValueColumn) column, value);
    }

    /** A cell for each member of the struct, of which the data has only {@code members}. */
    static @Nullable Object[] fromHive(
            StructColumn<?> struct, int[] members, Object data, StructObjectInspector inspector) {
        List<? extends StructField> fields = inspector.getAllStructFieldRefs();
        if (fields.size() < members.length) {
            throw new IllegalArgumentException(
                    "The query gives " + fields.size() + " values for " + members.length + " columns.");
        }
        @Nullable Object[] cells = new Object[struct.size()];
        for (int i = 0; i < members.length; i++) {
            StructField field = fields.get(i);
            cells[members[i]] = fromHive(
                    struct.member(members[i]),
                    inspector.getStructFieldData(data, field),
                    field.getFieldObjectInspector());
        }
        return cells;
    }

    private static Object cellOf(ValueColumn column, Object value) {
        if (column.type().cellType().isInstance(value)) {
            return value;
        } else if (value instanceof HiveDecimal decimal) {
            return exactly(column, decimal.bigDecimalValue());
        } else if (value instanceof Long
                || value instanceof Integer
                || value instanceof Short
                || value instanceof Byte) {
            return exactly(column, BigDecimal.valueOf(((Number) value).longValue()));
        } else if (value instanceof Float single && column.type() == SqlType.DOUBLE) {
            return single.doubleValue();
        } else if (value instanceof HiveChar text) {
            return text.getStrippedValue();
        } else if (value instanceof HiveVarchar text) {
            return text.getValue();
        } else if (value instanceof Date date) {
            return LocalDate.ofEpochDay(date.toEpochDay());
        } else if (value instanceof Timestamp time) {
            Instant instant = Instant.ofEpochSecond(time.toEpochSecond(), time.getNanos());
            return column.type() == SqlType.INSTANT ? instant : LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
        }
        throw cannotHold(column, value, null);
    }

    private static Object exactly(ValueColumn column, BigDecimal number) {
        try {
            return switch (column.type()) {
                case BYTE -> number.byteValueExact();
                case SHORT -> number.shortValueExact();
                case INT -> number.intValueExact();
                case LONG -> number.longValueExact();
                // Hive drops the zeros at the end, but 12.50 is what a column of two places holds.
                case DECIMAL -> withinPrecision(column, number.setScale(column.scale(), RoundingMode.UNNECESSARY));
                default -> throw cannotHold(column, number, null);
            };
        } catch (ArithmeticException e) {
            throw cannotHold(column, number.toPlainString(), e);
        }
    }

    private static BigDecimal withinPrecision(ValueColumn column, BigDecimal number) {
        if (number.precision() > column.precision()) {
            throw new ArithmeticException("Overflow");
        }
        return number;
    }

    private static IllegalArgumentException cannotHold(ValueColumn column, Object value, @Nullable Exception cause) {
        return new IllegalArgumentException(
                "Column " + column.path() + " is " + typeOf(column) + ", which cannot hold " + value
                        + " exactly. Round or filter such values in the query, or give the component a wider type.",
                cause);
    }
}
