package io.splitwright.spark;

import io.splitwright.runtime.format.schema.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Year;
import java.util.Map;
import java.util.function.LongFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.IntegralType;

/** Numeric columns. A column of another width is taken as long as each value fits exactly. */
final class Numbers {
    private static final DecimalType WIDE_DECIMAL = DataTypes.createDecimalType(38, 18);

    static final Map<Scalar, ValueColumn> BY_TYPE = Map.of(
            Scalar.BYTE,
                    whole(DataTypes.ByteType, value -> BigDecimal.valueOf(value).byteValueExact()),
            Scalar.SHORT,
                    whole(
                            DataTypes.ShortType,
                            value -> BigDecimal.valueOf(value).shortValueExact()),
            Scalar.INT, whole(DataTypes.IntegerType, Math::toIntExact),
            Scalar.LONG, whole(DataTypes.LongType, value -> value),
            Scalar.FLOAT, ValueColumn.of(DataTypes.FloatType, Float.class, value -> value, Float.class, cell -> cell),
            Scalar.DOUBLE,
                    ValueColumn.of(
                                    DataTypes.DoubleType,
                                    Double.class,
                                    value -> value,
                                    Number.class,
                                    Number::doubleValue)
                            .accepting(type -> type.equals(DataTypes.DoubleType) || type.equals(DataTypes.FloatType)),
            Scalar.YEAR,
                    new ValueColumn(
                            DataTypes.IntegerType,
                            Numbers::isExact,
                            value -> ((Year) value).getValue(),
                            cell -> Year.of(decimalOf(cell).intValueExact())),
            Scalar.BIG_INTEGER, bigInteger(DataTypes.createDecimalType(38, 0)),
            Scalar.BIG_DECIMAL,
                    new ValueColumn(
                            WIDE_DECIMAL,
                            Numbers::isExact,
                            value -> fit((BigDecimal) value, WIDE_DECIMAL),
                            cell -> unpadded(decimalOf(cell))));

    private Numbers() {}

    static boolean isDecimal(DataType type) {
        return type instanceof DecimalType;
    }

    static ValueColumn bigDecimal(DecimalType type) {
        return new ValueColumn(type, Numbers::isExact, value -> fit((BigDecimal) value, type), Numbers::decimalOf);
    }

    static ValueColumn bigInteger(DecimalType type) {
        return new ValueColumn(
                type,
                Numbers::isExact,
                value -> fit(new BigDecimal((BigInteger) value), type),
                cell -> decimalOf(cell).toBigIntegerExact());
    }

    private static ValueColumn whole(DataType type, LongFunction<Object> narrow) {
        return new ValueColumn(
                type,
                Numbers::isExact,
                value -> value,
                cell -> narrow.apply(
                        cell instanceof Number number
                                ? number.longValue()
                                : decimalOf(cell).longValueExact()));
    }

    private static boolean isExact(DataType type) {
        return type instanceof IntegralType || type instanceof DecimalType;
    }

    private static BigDecimal decimalOf(Object cell) {
        return cell instanceof Decimal decimal
                ? decimal.toJavaBigDecimal()
                : BigDecimal.valueOf(((Number) cell).longValue());
    }

    /** Spark itself would round, or make null what is too large. */
    private static Decimal fit(BigDecimal value, DecimalType type) {
        // Checked first, since giving 1e999999999 or its inverse another scale would take minutes.
        long wholeDigits = (long) value.precision() - value.scale();
        if (value.signum() != 0 && (wholeDigits > type.precision() - type.scale() || wholeDigits <= -type.scale())) {
            throw new ArithmeticException("out of range");
        }
        return Decimal.apply(value.setScale(type.scale(), RoundingMode.UNNECESSARY), type.precision(), type.scale());
    }

    /** The default column pads 12.5 with 17 zeros, which nobody wants written to a file. */
    private static BigDecimal unpadded(BigDecimal value) {
        if (value.scale() < WIDE_DECIMAL.scale()) {
            return value;
        }
        BigDecimal stripped = value.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0, RoundingMode.UNNECESSARY) : stripped;
    }
}
