package io.splitwright.runtime.format.schema;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record type, with the means to take its values apart and to build them without reflection.
 *
 * @param constructor takes the value of each field, in order
 * @param <T> the record type
 */
public record RecordSchema<T>(Class<T> type, Function<@Nullable Object[], T> constructor, List<Field<T>> fields)
        implements LogicalType {
    /**
     * One component.
     *
     * @param <T> the record type
     */
    public record Field<T>(
            String name, LogicalType type, Presence presence, Function<T, ? extends @Nullable Object> accessor) {
        public @Nullable Object get(T record) {
            return accessor.apply(record);
        }
    }

    /** Whether a component's value can be null. */
    public enum Presence {
        /** Never. */
        PRIMITIVE,
        /** Not in a record that was read, but in one that a program has made. */
        REQUIRED,
        /** It is declared {@code @Nullable}. */
        NULLABLE
    }

    public RecordSchema {
        fields = List.copyOf(fields);
    }

    /** One without fields so far. */
    public static <T> RecordSchema<T> of(Class<T> type, Function<@Nullable Object[], T> constructor) {
        return new RecordSchema<>(type, constructor, List.of());
    }

    /** For a sealed interface, which has a field for each of its records. All but one of them are null. */
    public static <T> RecordSchema<T> ofVariants(Class<T> type) {
        return of(type, values -> {
            List<Object> present = Stream.of(values).filter(Objects::nonNull).toList();
            if (present.size() != 1) {
                throw new IllegalArgumentException(
                        "exactly one of its record types must be given, but " + present.size() + " are");
            }
            return type.cast(present.get(0));
        });
    }

    public RecordSchema<T> variant(String name, RecordSchema<? extends T> held) {
        return nullable(name, held, value -> held.type.isInstance(value) ? value : null);
    }

    public RecordSchema<T> primitive(String name, LogicalType held, Function<T, ?> accessor) {
        return with(new Field<>(name, held, Presence.PRIMITIVE, accessor));
    }

    public RecordSchema<T> required(String name, LogicalType held, Function<T, ?> accessor) {
        return with(new Field<>(name, held, Presence.REQUIRED, accessor));
    }

    public RecordSchema<T> nullable(String name, LogicalType held, Function<T, ? extends @Nullable Object> accessor) {
        return with(new Field<>(name, held, Presence.NULLABLE, accessor));
    }

    private RecordSchema<T> with(Field<T> field) {
        return new RecordSchema<>(
                type,
                constructor,
                Stream.concat(fields.stream(), Stream.of(field)).toList());
    }
}
