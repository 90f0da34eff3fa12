package io.splitwright.spark;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.shuffle.RecordSerialization;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;

/** Picks the column of each field of a schema. */
final class ColumnTypes {
    private static final ValueColumn BOOLEAN =
            ValueColumn.of(DataTypes.BooleanType, Boolean.class, value -> value, Boolean.class, cell -> cell);
    private static final ValueColumn BYTES =
            ValueColumn.of(DataTypes.BinaryType, byte[].class, value -> value, byte[].class, cell -> cell);

    private final ColumnChoices choices;
    private final Configuration conf;
    private final Set<String> unusedChoices;

    private ColumnTypes(ColumnChoices choices, Configuration conf) {
        this.choices = choices;
        this.conf = conf;
        this.unusedChoices = new TreeSet<>(choices.types().keySet());
    }

    static <T> StructColumn<T> of(RecordSchema<T> schema, ColumnChoices choices, Configuration conf) {
        ColumnTypes types = new ColumnTypes(choices, conf);
        StructColumn<T> root = types.struct(schema, "");
        if (!types.unusedChoices.isEmpty()) {
            throw new IllegalArgumentException("A type was chosen for " + types.unusedChoices + ", but "
                    + schema.type().getSimpleName() + " has no decimal, date or time component of that name");
        }
        return root;
    }

    private <T> StructColumn<T> struct(RecordSchema<T> schema, String name) {
        List<StructColumn.Member<T>> members = new ArrayList<>();
        for (RecordSchema.Field<T> field : schema.fields()) {
            String path = name.isEmpty() ? field.name() : name + "." + field.name();
            members.add(new StructColumn.Member<>(field, path, column(field.type(), path)));
        }
        return new StructColumn<>(name, schema, members);
    }

    private ColumnType column(LogicalType type, String name) {
        if (type instanceof LogicalType.OptionalOf optional) {
            return new OptionalColumn(column(optional.element(), name));
        } else if (type instanceof LogicalType.ListOf list) {
            return new ArrayColumn(name, column(list.element(), name), null);
        } else if (type instanceof LogicalType.ArrayOf array) {
            return new ArrayColumn(
                    name, column(array.element(), name), array.type().getComponentType());
        } else if (type instanceof RecordSchema<?> record) {
            return struct(record, name);
        } else if (type instanceof LogicalType.Recursive recursive) {
            throw new IllegalArgumentException("Column " + name + " holds a "
                    + recursive.schema().get().type().getSimpleName()
                    + " within another, and Spark has no recursive types. Keep these records in an RDD.");
        }
        return value(type, name).named(name);
    }

    private ValueColumn value(LogicalType type, String name) {
        if (type instanceof Scalar scalar) {
            return chosen(scalar, name).orElseGet(() -> byDefault(scalar));
        } else if (type instanceof LogicalType.Decimal decimal) {
            return value(decimal.scalar(), name);
        } else if (type instanceof LogicalType.Enumerated constants) {
            return Texts.ofEnum(constants.type());
        } else if (type instanceof LogicalType.Converted text) {
            return converted(text.converter().apply(new HadoopSettings(conf)));
        } else if (type instanceof LogicalType.Coded content) {
            return coded(content.codec().apply(new HadoopSettings(conf)));
        }
        return coded(RecordSerialization.fileContentCodec(conf));
    }

    private static ValueColumn byDefault(Scalar scalar) {
        return switch (scalar) {
            case BOOLEAN -> BOOLEAN;
            case BYTES -> BYTES;
            default ->
                Stream.of(Numbers.BY_TYPE, Times.BY_TYPE, Texts.BY_TYPE)
                        .flatMap(columns -> Stream.ofNullable(columns.get(scalar)))
                        .findFirst()
                        .orElseThrow();
        };
    }

    private Optional<ValueColumn> chosen(Scalar scalar, String name) {
        DataType choice = choices.types().get(name);
        ValueColumn column = null;
        if (choice instanceof DecimalType decimal && scalar == Scalar.BIG_DECIMAL) {
            column = Numbers.bigDecimal(decimal);
        } else if (choice instanceof DecimalType decimal && scalar == Scalar.BIG_INTEGER) {
            column = Numbers.bigInteger(decimal);
        } else if (DataTypes.StringType.equals(choice)) {
            column = Texts.BY_TYPE.get(scalar);
        }
        if (column != null) {
            unusedChoices.remove(name);
        }
        return Optional.ofNullable(column);
    }

    @SuppressWarnings("unchecked") // The schema pairs a converter with values of its type.
    private static <V> ValueColumn converted(FieldConverter<V> converter) {
        return Texts.of(value -> converter.format((V) value), converter::parse);
    }

    @SuppressWarnings("unchecked") // The schema pairs a codec with values of its type.
    private static <V> ValueColumn coded(ContentCodec<V> codec) {
        return ValueColumn.of(
                DataTypes.BinaryType, Object.class, value -> codec.encode((V) value), byte[].class, codec::decode);
    }
}
