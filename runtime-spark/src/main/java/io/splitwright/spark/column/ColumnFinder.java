package io.splitwright.spark.column;

import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** Walks a record's declaration and picks the column of each component. */
final class ColumnFinder {
    private static final Scalar BOOLEAN =
            Scalar.of(DataTypes.BooleanType, Boolean.class, value -> value, Boolean.class, cell -> cell);
    private static final Scalar BYTES =
            Scalar.of(DataTypes.BinaryType, byte[].class, value -> value, byte[].class, cell -> cell);

    private final ColumnChoices choices;
    private final Configuration conf;
    private final Set<String> unusedChoices;
    private final Set<Class<?>> enclosing = new HashSet<>();

    ColumnFinder(ColumnChoices choices, Configuration conf) {
        this.choices = choices;
        this.conf = conf;
        this.unusedChoices = new TreeSet<>(choices.types().keySet());
    }

    StructColumn root(Class<?> record) {
        StructColumn root = struct(record, "");
        if (!unusedChoices.isEmpty()) {
            throw new IllegalArgumentException("A type was chosen for " + unusedChoices + ", but "
                    + record.getSimpleName() + " has no decimal, date or time component of that name");
        }
        return root;
    }

    private StructColumn struct(Class<?> record, String name) {
        if (!enclosing.add(record)) {
            throw new IllegalArgumentException("Column " + name + " holds a " + record.getSimpleName()
                    + " within another, and Spark has no recursive types. Keep these records in an RDD.");
        }
        List<StructColumn.Member> members = new ArrayList<>();
        for (RecordComponent component : record.getRecordComponents()) {
            String path = name.isEmpty() ? component.getName() : name + "." + component.getName();
            Column column = Coded.byCodec(component, conf)
                    .map(codec -> codec.named(path))
                    .orElseGet(() -> column(
                            component.getGenericType(),
                            path,
                            Coded.converter(component, conf).orElse(null)));
            members.add(new StructColumn.Member(
                    component.getName(), path, column, !component.getType().isPrimitive()));
        }
        enclosing.remove(record);
        return new StructColumn(name, RecordAccess.of(record), members);
    }

    private Column column(Type type, String name, Coded.@Nullable Converter converter) {
        if (converter != null && converter.handles().equals(type)) {
            return converter.scalar().named(name);
        }
        if (type instanceof ParameterizedType generic && generic.getRawType() == Optional.class) {
            return new OptionalColumn(column(generic.getActualTypeArguments()[0], name, converter));
        }
        if (type instanceof ParameterizedType generic && generic.getRawType() == List.class) {
            return new ArrayColumn(name, column(generic.getActualTypeArguments()[0], name, converter), null);
        }
        if (type instanceof Class<?> plain && plain.isArray() && plain != byte[].class) {
            return new ArrayColumn(name, column(plain.getComponentType(), name, converter), plain.getComponentType());
        }
        if (converter != null) {
            return converter.scalar().named(name);
        }
        Optional<Scalar> scalar = type instanceof Class<?> plain ? scalar(boxed(plain), name) : Optional.empty();
        if (scalar.isEmpty() && type instanceof Class<?> plain && plain.isRecord()) {
            return struct(plain, name);
        }
        return scalar.orElseThrow(() -> new IllegalArgumentException("Column " + name + " is a " + type.getTypeName()
                        + ", which Spark has no type for. Give the component a converter with @ConvertedBy."))
                .named(name);
    }

    private Optional<Scalar> scalar(Class<?> type, String name) {
        return chosen(type, name)
                .or(() -> Optional.ofNullable(Numbers.BY_TYPE.get(type)))
                .or(() -> Optional.ofNullable(Times.BY_TYPE.get(type)))
                .or(() -> Optional.ofNullable(Texts.BY_TYPE.get(type)))
                .or(() -> type.isEnum() ? Optional.of(Texts.ofEnum(type)) : Optional.empty())
                .or(() -> type == Boolean.class ? Optional.of(BOOLEAN) : Optional.empty())
                .or(() -> type == byte[].class ? Optional.of(BYTES) : Optional.empty())
                .or(() -> Coded.builtIn(type, conf));
    }

    private Optional<Scalar> chosen(Class<?> type, String name) {
        DataType choice = choices.types().get(name);
        Scalar scalar = null;
        if (choice instanceof DecimalType decimal && type == BigDecimal.class) {
            scalar = Numbers.bigDecimal(decimal);
        } else if (choice instanceof DecimalType decimal && type == BigInteger.class) {
            scalar = Numbers.bigInteger(decimal);
        } else if (DataTypes.StringType.equals(choice)) {
            scalar = Texts.BY_TYPE.get(type);
        }
        if (scalar != null) {
            unusedChoices.remove(name);
        }
        return Optional.ofNullable(scalar);
    }

    private static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }
}
