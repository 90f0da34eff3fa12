package io.splitwright.spark;

import java.io.IOException;
import java.util.function.Predicate;
import org.apache.spark.sql.types.DataType;

/**
 * The conversions of a type that fills one cell. They throw where a value would change.
 *
 * @param accepts the column types whose cells {@code fromSpark} can take
 */
record ValueColumn(
        DataType type, Predicate<DataType> accepts, Conversion<Object> toSpark, Conversion<Object> fromSpark) {
    interface Conversion<A> {
        Object apply(A value) throws IOException;
    }

    static <J, S> ValueColumn of(
            DataType type, Class<J> javaType, Conversion<J> toSpark, Class<S> cellType, Conversion<S> fromSpark) {
        return new ValueColumn(
                type,
                type.getClass()::isInstance,
                value -> toSpark.apply(javaType.cast(value)),
                cell -> fromSpark.apply(cellType.cast(cell)));
    }

    ValueColumn accepting(Predicate<DataType> types) {
        return new ValueColumn(type, types, toSpark, fromSpark);
    }

    /** A column whose errors carry its name. */
    ColumnType named(String name) {
        return new ColumnType() {
            @Override
            public DataType type() {
                return type;
            }

            @Override
            public Object write(Object value) {
                try {
                    return toSpark.apply(value);
                } catch (ArithmeticException e) {
                    throw new IllegalArgumentException(
                            "Column " + name + " is " + type.simpleString() + ", which cannot hold " + value
                                    + " exactly. " + remedy(name),
                            e);
                } catch (IOException | RuntimeException e) {
                    throw new IllegalArgumentException("Column " + name + " cannot take a value: " + e, e);
                }
            }

            @Override
            public Reader reader(DataType actual) {
                if (!accepts.test(actual)) {
                    throw Mismatch.of(name, actual, type);
                }
                return cell -> {
                    try {
                        return fromSpark.apply(cell);
                    } catch (IOException | RuntimeException e) {
                        String shown = cell instanceof byte[] ? "a value" : cell.toString();
                        throw new IllegalArgumentException(
                                "Column " + name + " holds " + shown + ", which its component cannot take: " + e, e);
                    }
                };
            }
        };
    }

    private String remedy(String name) {
        String asText = "asText(\"" + name + "\")";
        return Numbers.isDecimal(type)
                ? "Call decimal(\"" + name + "\", precision, scale) or " + asText + " on the SparkFormat."
                : "Call " + asText + " on the SparkFormat.";
    }
}
