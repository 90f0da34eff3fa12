package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.schema.LogicalType;
import org.jspecify.annotations.Nullable;

/** A map step, with its input's format and the way of its results into the shuffle. */
public final class MapRoute {
    final StepAction<Object, Object, MapRun> action;

    @Nullable
    Grouping grouping;

    @Nullable
    Sorting sorting;

    private final String name;
    private final RecordFormat<?> format;

    record Grouping(Side<?> side, StepFunction<Object, Object, MapRun, Object> step) {}

    record Sorting(LogicalType type, boolean descending, StepFunction<Object, Object, MapRun, Object> step) {}

    MapRoute(String name, RecordFormat<?> format, StepAction<Object, Object, MapRun> action) {
        this.name = name;
        this.format = format;
        this.action = action;
    }

    /** The step's name, which is also that of its input. */
    public String name() {
        return name;
    }

    public RecordFormat<?> format() {
        return format;
    }
}
