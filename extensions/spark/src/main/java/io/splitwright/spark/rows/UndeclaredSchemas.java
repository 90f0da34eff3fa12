package io.splitwright.spark.rows;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Gives a schema to a record that has no annotation, and so no generated one, such as the result of a {@code map}. */
final class UndeclaredSchemas {
    /** By name, since the image module need not be on the class path. */
    private static final Map<String, String> IMAGE_CODECS = Map.of(
            "java.awt.image.BufferedImage",
            "io.splitwright.image.BufferedImageCodec",
            "io.splitwright.image.EncodedImage",
            "io.splitwright.image.EncodedImageCodec");

    /** What a codec or a converter may take, the best first. */
    private static final List<List<Class<?>>> CONSTRUCTORS =
            List.of(List.of(Settings.class), List.of(Configuration.class), List.of());

    private final Set<Class<?>> enclosing = new HashSet<>();

    private UndeclaredSchemas() {}

    static <T> RecordSchema<T> of(Class<T> record) {
        return new UndeclaredSchemas().schema(record, "");
    }

    private <T> RecordSchema<T> schema(Class<T> record, String prefix) {
        enclosing.add(record);
        RecordAccess access = RecordAccess.of(record);
        List<RecordSchema.Field<T>> fields = new ArrayList<>();
        for (RecordComponent component : record.getRecordComponents()) {
            int index = fields.size();
            fields.add(new RecordSchema.Field<>(
                    component.getName(),
                    type(component, prefix + component.getName()),
                    component.getType().isPrimitive()
                            ? RecordSchema.Presence.PRIMITIVE
                            : RecordSchema.Presence.NULLABLE,
                    value -> access.component(value, index)));
        }
        enclosing.remove(record);
        return new RecordSchema<>(record, values -> record.cast(access.create(values)), fields);
    }

    private LogicalType type(RecordComponent component, String name) {
        Content content = component.getAnnotation(Content.class);
        return content != null && content.codec() != void.class
                ? coded(component.getType(), content.codec())
                : type(component.getGenericType(), component.getAnnotation(ConvertedBy.class), name);
    }

    /** A converter is for the component's own type, or for the elements of its optional, list or array. */
    private LogicalType type(Type type, @Nullable ConvertedBy converter, String name) {
        if (converter == null || !parsedBy(converter.value()).equals(type)) {
            if (type instanceof ParameterizedType generic && generic.getRawType() == Optional.class) {
                return new LogicalType.OptionalOf(type(generic.getActualTypeArguments()[0], converter, name));
            } else if (type instanceof ParameterizedType generic && generic.getRawType() == List.class) {
                return new LogicalType.ListOf(type(generic.getActualTypeArguments()[0], converter, name));
            } else if (type instanceof Class<?> array && array.isArray() && array != byte[].class) {
                return new LogicalType.ArrayOf(array, type(array.getComponentType(), converter, name));
            }
        }
        if (converter != null) {
            return new LogicalType.Converted(settings -> (FieldConverter<?>) create(converter.value(), settings));
        }
        return (type instanceof Class<?> plain ? builtIn(plain, name) : Optional.<LogicalType>empty())
                .orElseThrow(() -> new IllegalArgumentException("Column " + name + " is a " + type.getTypeName()
                        + ", which Spark has no type for. Give the component a converter with @ConvertedBy."));
    }

    @SuppressWarnings("unchecked") // It has just been seen to be an enum.
    private Optional<LogicalType> builtIn(Class<?> type, String name) {
        String codec = IMAGE_CODECS.get(type.getName());
        if (codec != null) {
            try {
                return Optional.of(coded(type, Class.forName(codec)));
            } catch (ClassNotFoundException e) {
                throw new IllegalArgumentException(
                        "A " + type.getSimpleName() + " needs splitwright-runtime-image on the class path", e);
            }
        } else if (type == FileContent.class) {
            return Optional.of(new LogicalType.Streamed());
        } else if (type.isEnum()) {
            return Optional.of(new LogicalType.Enumerated((Class<? extends Enum<?>>) type));
        } else if (type.isRecord()) {
            return Optional.of(
                    enclosing.contains(type) ? new LogicalType.Recursive(() -> of(type)) : schema(type, name + "."));
        }
        Class<?> boxed = MethodType.methodType(type).wrap().returnType();
        return Stream.of(Scalar.values())
                .filter(scalar -> scalar.type() == boxed)
                .findFirst()
                .map(scalar -> scalar);
    }

    private static Type parsedBy(Class<?> converter) {
        return Undeclared.get(() -> converter.getMethod("parse", String.class)).getGenericReturnType();
    }

    private static LogicalType coded(Class<?> type, Class<?> codec) {
        return new LogicalType.Coded(type, settings -> (ContentCodec<?>) create(codec, settings));
    }

    private static Object create(Class<?> plugin, Settings settings) {
        Constructor<?> constructor = Stream.of(plugin.getDeclaredConstructors())
                .filter(each -> CONSTRUCTORS.contains(List.of(each.getParameterTypes())))
                .min(Comparator.comparing(each -> CONSTRUCTORS.indexOf(List.of(each.getParameterTypes()))))
                .orElseThrow(() -> new IllegalArgumentException(
                        plugin.getName() + " needs a constructor that takes Settings, a Configuration or nothing"));
        constructor.setAccessible(true);
        try {
            return constructor.newInstance(Stream.of(constructor.getParameterTypes())
                    .map(type -> type == Settings.class ? settings : HadoopSettings.configuration(settings))
                    .toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("A " + plugin.getName() + " could not be made", e);
        }
    }
}
