package io.splitwright.spark.column;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.ConvertedBy;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FieldConverter;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.types.DataTypes;

/** Columns of components that have a converter, which are strings, or a codec, which are binary. */
final class Coded {
    /** By name, since the image module need not be on the class path. */
    private static final Map<String, String> BUILT_IN_CODECS = Map.of(
            "java.awt.image.BufferedImage", "io.splitwright.image.BufferedImageCodec",
            "io.splitwright.image.EncodedImage", "io.splitwright.image.EncodedImageCodec",
            "io.splitwright.runtime.FileContent", "io.splitwright.runtime.wholefile.FileContentCodec");

    /** A converter for the component's own type, or for the elements of its optional, list or array. */
    record Converter(Type handles, Scalar scalar) {}

    private Coded() {}

    @SuppressWarnings("unchecked") // The processor has checked that the converter is for the component's type.
    static Optional<Converter> converter(RecordComponent component, Configuration conf) {
        return Optional.ofNullable(component.getAnnotation(ConvertedBy.class))
                .map(declared -> (FieldConverter<Object>) create(declared.value(), conf))
                .map(converter -> new Converter(parsedType(converter), Texts.of(converter::format, converter::parse)));
    }

    private static Type parsedType(FieldConverter<?> converter) {
        try {
            return converter.getClass().getMethod("parse", String.class).getGenericReturnType();
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("Every converter has parse", e);
        }
    }

    static Optional<Scalar> byCodec(RecordComponent component, Configuration conf) {
        return Optional.ofNullable(component.getAnnotation(Content.class))
                .filter(content -> content.codec() != void.class)
                .map(content -> encoded(content.codec(), conf));
    }

    static Optional<Scalar> builtIn(Class<?> type, Configuration conf) {
        return Optional.ofNullable(BUILT_IN_CODECS.get(type.getName())).map(name -> {
            try {
                return encoded(Class.forName(name), conf);
            } catch (ClassNotFoundException e) {
                throw new IllegalArgumentException(
                        "A " + type.getSimpleName() + " needs splitwright-runtime-image on the class path", e);
            }
        });
    }

    @SuppressWarnings("unchecked") // The processor has checked that the codec is for the component's type.
    private static Scalar encoded(Class<?> codecType, Configuration conf) {
        ContentCodec<Object> codec = (ContentCodec<Object>) create(codecType, conf);
        return Scalar.of(DataTypes.BinaryType, Object.class, codec::encode, byte[].class, codec::decode);
    }

    private static Object create(Class<?> type, Configuration conf) {
        try {
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                if (constructor.getParameterCount() == 1 && constructor.getParameterTypes()[0] == Configuration.class) {
                    constructor.setAccessible(true);
                    return constructor.newInstance(conf);
                }
            }
            Constructor<?> plain = type.getDeclaredConstructor();
            plain.setAccessible(true);
            return plain.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("A " + type.getName() + " could not be made", e);
        }
    }
}
