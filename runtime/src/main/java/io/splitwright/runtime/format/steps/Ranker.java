package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.format.wire.Wire;
import io.splitwright.runtime.format.wire.WireOutput;
import io.splitwright.runtime.format.wire.Wires;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives a mapped value the bytes that order it among those of its key: its side, then its {@code @SortBy} value. */
final class Ranker {
    private final byte[] side;
    private final MapRoute.@Nullable Sorting sorting;
    private final @Nullable Wire<Object> wire;
    private final WireOutput out = new WireOutput(true);

    @SuppressWarnings("unchecked") // The processor names the type that the step gives.
    Ranker(JobSteps<?> steps, MapRoute route, Wires wires) {
        MapRoute.Grouping grouping = route.grouping;
        side = grouping != null && steps.ranks()
                ? new byte[] {(byte) grouping.side().index()}
                : StepKey.NO_RANK;
        sorting = route.sorting;
        wire = sorting == null ? null : (Wire<Object>) wires.of(sorting.type());
    }

    byte[] rankOf(Object value, MapRun run) throws Throwable {
        if (sorting == null || wire == null) {
            return side;
        }
        Object order = Objects.requireNonNull(
                sorting.step().call(run.job, value, run),
                "A @SortBy step gave null. Let it return an Optional where a value may be absent.");
        byte[] rank = out.collect(wire, order).sortedAfter(side);
        if (sorting.descending()) {
            // No value's bytes begin with another's, so this reverses their order exactly.
            for (int i = side.length; i < rank.length; i++) {
                rank[i] = (byte) ~rank[i];
            }
        }
        return rank;
    }
}
