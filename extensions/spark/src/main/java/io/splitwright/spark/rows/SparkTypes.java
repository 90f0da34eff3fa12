package io.splitwright.spark.rows;

import io.splitwright.runtime.format.table.ArrayColumn;
import io.splitwright.runtime.format.table.ColumnChoices;
import io.splitwright.runtime.format.table.SqlType;
import io.splitwright.runtime.format.table.StructColumn;
import io.splitwright.runtime.format.table.TableColumn;
import io.splitwright.runtime.format.table.ValueColumn;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.DecimalType$;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Spark's types for a table's columns. */
public final class SparkTypes {
    private static final Map<SqlType, DataType> PLAIN = Map.ofEntries(
            Map.entry(SqlType.BOOLEAN, DataTypes.BooleanType),
            Map.entry(SqlType.BYTE, DataTypes.ByteType),
            Map.entry(SqlType.SHORT, DataTypes.ShortType),
            Map.entry(SqlType.INT, DataTypes.IntegerType),
            Map.entry(SqlType.LONG, DataTypes.LongType),
            Map.entry(SqlType.FLOAT, DataTypes.FloatType),
            Map.entry(SqlType.DOUBLE, DataTypes.DoubleType),
            Map.entry(SqlType.TEXT, DataTypes.StringType),
            Map.entry(SqlType.BYTES, DataTypes.BinaryType),
            Map.entry(SqlType.DATE, DataTypes.DateType),
            Map.entry(SqlType.INSTANT, DataTypes.TimestampType),
            Map.entry(SqlType.DATE_TIME, DataTypes.TimestampNTZType),
            Map.entry(SqlType.DURATION, DataTypes.createDayTimeIntervalType()));

    private static final Set<SqlType> MAY_BE_TEXT =
            Set.of(SqlType.DECIMAL, SqlType.DATE, SqlType.INSTANT, SqlType.DATE_TIME, SqlType.DURATION);

    private SparkTypes() {}

    public static StructType of(StructColumn<?> struct) {
        return DataTypes.createStructType(IntStream.range(0, struct.size())
                .mapToObj(i -> DataTypes.createStructField(
                        struct.name(i), of(struct.member(i)), struct.member(i).nullable()))
                .toList());
    }

    public static DataType of(TableColumn column) {
        if (column instanceof StructColumn<?> struct) {
            return of(struct);
        } else if (column instanceof ArrayColumn array) {
            return DataTypes.createArrayType(
                    of(array.element()), array.element().nullable());
        }
        ValueColumn value = (ValueColumn) column;
        return value.type() == SqlType.DECIMAL
                ? DataTypes.createDecimalType(value.precision(), value.scale())
                : Objects.requireNonNull(PLAIN.get(value.type()));
    }

    /** None for a type that no component has. */
    static Optional<SqlType> sqlTypeOf(DataType type) {
        return type instanceof DecimalType
                ? Optional.of(SqlType.DECIMAL)
                : PLAIN.entrySet().stream()
                        .filter(each -> each.getValue().getClass().isInstance(type)
                                || (each.getKey() == SqlType.TEXT && type instanceof StringType))
                        .map(Map.Entry::getKey)
                        .findFirst();
    }

    /** A type for the values of both, if they are numbers and there is one; else the first. */
    public static DataType wider(DataType first, DataType other) {
        if (sqlTypeOf(other).flatMap(own -> sqlTypeOf(first).filter(own::takes)).isEmpty()) {
            return first;
        }
        if (Cast.canUpCast(first, other)) {
            return other;
        }
        if (!(other instanceof DecimalType digits)) {
            return first;
        }
        DecimalType given = first instanceof DecimalType decimal ? decimal : DecimalType$.MODULE$.forType(first);
        int scale = Math.max(given.scale(), digits.scale());
        int precision = Math.max(given.precision() - given.scale(), digits.precision() - digits.scale()) + scale;
        return precision <= DecimalType.MAX_PRECISION() ? DataTypes.createDecimalType(precision, scale) : first;
    }

    /** The member that one of Spark's names stands for. */
    public static OptionalInt memberNamed(StructColumn<?> struct, String name) {
        OptionalInt exact = IntStream.range(0, struct.size())
                .filter(i -> struct.name(i).equals(name))
                .findFirst();
        return exact.isPresent()
                ? exact
                : IntStream.range(0, struct.size())
                        .filter(i -> struct.name(i).equalsIgnoreCase(name))
                        .findFirst();
    }

    /** The column of {@link #memberNamed}. */
    public static Optional<TableColumn> columnNamed(StructColumn<?> struct, String name) {
        return memberNamed(struct, name).stream().mapToObj(struct::member).findFirst();
    }

    /** The error for a name that no member has. */
    public static IllegalArgumentException noSuchMember(StructColumn<?> struct, String name, String remedy) {
        return new IllegalArgumentException(
                "The record has no component for the column " + (struct.path().isEmpty() ? "" : struct.path() + ".")
                        + name + ". Its components are " + List.of(of(struct).fieldNames()) + ". " + remedy);
    }

    /** Adds the choices that a user's schema implies: text for a decimal or a time and, if {@code decimals}, other digits. */
    static ColumnChoices impliedBy(DataType given, TableColumn column, boolean decimals, ColumnChoices choices) {
        ColumnChoices all = choices;
        if (column instanceof StructColumn<?> struct && given instanceof StructType fields) {
            for (StructField field : fields.fields()) {
                OptionalInt member = memberNamed(struct, field.name());
                all = member.isEmpty()
                        ? all
                        : impliedBy(field.dataType(), struct.member(member.getAsInt()), decimals, all);
            }
        } else if (column instanceof ArrayColumn array && given instanceof ArrayType elements) {
            return impliedBy(elements.elementType(), array.element(), decimals, all);
        } else if (column instanceof ValueColumn value
                && MAY_BE_TEXT.contains(value.type())
                && given instanceof StringType) {
            return all.with(value.path(), ColumnChoices.Choice.TEXT);
        } else if (decimals
                && column instanceof ValueColumn value
                && value.type() == SqlType.DECIMAL
                && given instanceof DecimalType digits) {
            return all.with(
                    value.path(), ColumnChoices.Choice.decimal(value.path(), digits.precision(), digits.scale()));
        }
        return all;
    }
}
