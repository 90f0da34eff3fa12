package io.splitwright.spark.rows;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.hadoop.shuffle.RecordSerialization;
import java.util.Optional;
import org.apache.hadoop.util.ReflectionUtils;

/** Finds what the processor generated for a record, by the names that it gives. */
public final class GeneratedClasses {
    private GeneratedClasses() {}

    public static Class<?> inputFormat(Class<?> record) {
        return require(record, "InputFormat");
    }

    public static Class<?> outputFormat(Class<?> record) {
        return require(record, "OutputFormat");
    }

    public static Optional<Class<?>> serialization(Class<?> record) {
        return find(record, "Jobs$ShuffleSerialization");
    }

    /** The schema of a record that has a layout or {@code @Shuffled}. */
    @SuppressWarnings("unchecked") // The processor made that class for T.
    public static <T> Optional<RecordSchema<T>> schema(Class<T> record) {
        return RecordFormat.of(record)
                .map(RecordFormat::schema)
                .or(() -> serialization(record)
                        .map(found -> ((RecordSerialization<T>) ReflectionUtils.newInstance(found, null)).schema()));
    }

    private static Class<?> require(Class<?> record, String suffix) {
        return find(record, suffix)
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "There is no class " + stem(record) + suffix + ". Give "
                                        + record.getSimpleName()
                                        + " a layout annotation such as @DelimitedInput, and compile it with"
                                        + " splitwright-processor on the annotation processor path, and with Spark or Hadoop on the class path."));
    }

    private static Optional<Class<?>> find(Class<?> record, String suffix) {
        try {
            return Optional.of(Class.forName(stem(record) + suffix, false, record.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private static String stem(Class<?> type) {
        Class<?> outer = type.getDeclaringClass();
        return outer == null ? type.getName() : stem(outer) + "_" + type.getSimpleName();
    }
}
