package io.splitwright.runtime.format.wire;

import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A record's fields, one after the other. The commonest types are handled in place, which spares two calls for each, and a
 * primitive the byte that says it is present.
 */
final class RecordWire<T> implements Wire<T> {
    private final RecordSchema<T> schema;
    private final Part<T>[] parts;

    private record Part<T>(
            Function<T, ? extends @Nullable Object> accessor,
            LogicalType type,
            boolean isPrimitive,
            Wire<Object> wire) {}

    @SuppressWarnings("unchecked") // Each field's wire is that of its own type.
    RecordWire(RecordSchema<T> schema, Function<LogicalType, Wire<?>> wires) {
        this.schema = schema;
        this.parts = (Part<T>[]) schema.fields().stream()
                .map(field -> new Part<T>(
                        field.accessor(), field.type(), field.presence() == RecordSchema.Presence.PRIMITIVE, (Wire<
                                        Object>)
                                wires.apply(field.type())))
                .toArray(Part<?>[]::new);
    }

    @Override
    public void write(@Nullable T record, WireOutput out) throws IOException {
        out.writeBoolean(record != null);
        if (record == null) {
            return;
        }
        for (Part<T> part : parts) {
            Object value = part.accessor.apply(record);
            if (part.type == Scalar.STRING && value instanceof String text) {
                out.writeBoolean(true);
                out.writeString(text);
            } else if (part.type == Scalar.LONG && part.isPrimitive && value instanceof Long number) {
                out.writeLong(number);
            } else if (part.type == Scalar.INT && part.isPrimitive && value instanceof Integer number) {
                out.writeInt(number);
            } else {
                part.wire.write(value, out);
            }
        }
    }

    @Override
    public @Nullable T read(WireInput in) throws IOException {
        if (!in.readBoolean()) {
            return null;
        }
        @Nullable Object[] values = new Object[parts.length];
        for (int i = 0; i < values.length; i++) {
            LogicalType type = parts[i].type;
            if (type == Scalar.STRING) {
                values[i] = in.readBoolean() ? in.readString() : null;
            } else if (type == Scalar.LONG && parts[i].isPrimitive) {
                values[i] = in.readLong();
            } else if (type == Scalar.INT && parts[i].isPrimitive) {
                values[i] = in.readInt();
            } else {
                values[i] = parts[i].wire.read(in);
            }
        }
        return schema.constructor().apply(values);
    }
}
