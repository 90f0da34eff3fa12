package io.splitwright.runtime.format.schema;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FieldConverter;
import io.splitwright.runtime.Settings;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a component holds, whatever the layout that stores it. */
public sealed interface LogicalType
        permits Scalar,
                RecordSchema,
                LogicalType.Decimal,
                LogicalType.Enumerated,
                LogicalType.Converted,
                LogicalType.Coded,
                LogicalType.Streamed,
                LogicalType.OptionalOf,
                LogicalType.ListOf,
                LogicalType.ArrayOf,
                LogicalType.Recursive {
    /** A {@code BigDecimal} or a {@code BigInteger} whose declaration bounds its digits. */
    record Decimal(Scalar scalar, int precision, int scale) implements LogicalType {}

    /** An enum. */
    record Enumerated(Class<? extends Enum<?>> type) implements LogicalType {}

    /**
     * Any type, as the text that a converter gives.
     *
     * @param isDecimal whether it is a {@code BigDecimal}, which a table can hold without the converter
     */
    record Converted(Function<Settings, FieldConverter<?>> converter, boolean isDecimal) implements LogicalType {
        public Converted(Function<Settings, FieldConverter<?>> converter) {
            this(converter, false);
        }
    }

    /**
     * Any type, as the bytes that a codec gives.
     *
     * @param parts its schema, if it is a record whose components could all be stored
     */
    record Coded(Class<?> type, Function<Settings, ContentCodec<?>> codec, Optional<RecordSchema<?>> parts)
            implements LogicalType {
        public Coded(Class<?> type, Function<Settings, ContentCodec<?>> codec) {
            this(type, codec, Optional.empty());
        }
    }

    /** A {@code FileContent}. */
    record Streamed() implements LogicalType {}

    /** An {@code Optional}. */
    record OptionalOf(LogicalType element) implements LogicalType {}

    /** A {@code List}. */
    record ListOf(LogicalType element) implements LogicalType {}

    /** Any array but {@code byte[]}. */
    record ArrayOf(Class<?> type, LogicalType element) implements LogicalType {}

    /** A record within itself. */
    record Recursive(Supplier<RecordSchema<?>> schema) implements LogicalType {}
}
