package io.splitwright.runtime.format.wire;

import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A record of a sealed interface, after the number of its type. They sort in the order in which they are permitted. */
final class VariantWire<T> implements Wire<T> {
    private final List<RecordSchema.Field<T>> variants;
    private final List<Wire<T>> wires = new ArrayList<>();

    @SuppressWarnings("unchecked") // Each field holds one kind of T.
    VariantWire(RecordSchema<T> schema, Function<LogicalType, Wire<?>> wireOf) {
        variants = schema.fields();
        variants.forEach(variant -> wires.add((Wire<T>) wireOf.apply(variant.type())));
    }

    @Override
    public void write(@Nullable T record, WireOutput out) throws IOException {
        if (record == null) {
            out.writeChar((char) 0);
            return;
        }
        int index = 0;
        while (variants.get(index).get(record) == null) {
            index++;
        }
        out.writeChar((char) (index + 1));
        wires.get(index).write(record, out);
    }

    @Override
    public @Nullable T read(WireInput in) throws IOException {
        int number = in.readChar();
        return number == 0 ? null : wires.get(number - 1).read(in);
    }
}
