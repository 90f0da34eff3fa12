package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One of the groups that a reduce step takes. A join has several.
 *
 * @param <T> the type of its values
 */
public final class Side<T> {
    final String parameter;
    final boolean streams;
    final List<Combiner> combiners = new ArrayList<>();

    @Nullable
    Tracing tracing;

    private final int index;
    private final LogicalType type;

    record Combiner(Class<?> only, StepFunction<Object, Object, Object, Object> step) {}

    /** After the shuffle, only a record's own components can tell where it came from. */
    record Tracing(Function<Object, Origin> origin, boolean isInputFile) {}

    Side(String parameter, int index, LogicalType type, boolean streams) {
        this.parameter = parameter;
        this.index = index;
        this.type = type;
        this.streams = streams;
    }

    /** For values with a {@code @FilePath}. One that {@code isInputFile} is identified by that path. */
    @SuppressWarnings("unchecked") // It is asked only of what this side holds.
    public void trace(Function<T, Origin> origin, boolean isInputFile) {
        tracing = new Tracing((Function<Object, Origin>) origin, isInputFile);
    }

    public int index() {
        return index;
    }

    public LogicalType type() {
        return type;
    }

    boolean holds(Object record) {
        return type instanceof RecordSchema<?> schema && schema.type().isInstance(record);
    }

    @Nullable
    Combiner combinerOf(Object value) {
        for (Combiner combiner : combiners) {
            if (combiner.only.isInstance(value)) {
                return combiner;
            }
        }
        return null;
    }
}
