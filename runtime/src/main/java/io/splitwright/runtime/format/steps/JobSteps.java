package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.table.ColumnChoices;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that an engine needs to run a {@code @FormatJob}. The processor generates a subclass, whose constructor declares
 * the steps, with their types already checked.
 *
 * @param <J> the job's class
 */
@SuppressWarnings("unchecked") // From here on, records pass as objects.
public abstract class JobSteps<J> {
    private final String name;
    private final Function<Settings, J> instances;
    private final List<MapRoute> maps = new ArrayList<>();
    private final List<Destination<?>> outputs = new ArrayList<>();
    private final List<Side<?>> sides = new ArrayList<>();
    private @Nullable Destination<?> results;
    private @Nullable LogicalType keyType;
    private @Nullable StepAction<Object, Object, ReduceRun> reduce;

    protected JobSteps(String name, Function<Settings, J> instances) {
        this.name = name;
        this.instances = instances;
    }

    protected final void results(RecordSchema<?> schema) {
        results = new Destination<>("", schema, false);
    }

    protected final <T> Destination<T> output(String folder, RecordSchema<T> schema, boolean ofMaps) {
        Destination<T> output = new Destination<>(folder, schema, ofMaps);
        outputs.add(output);
        return output;
    }

    /** Sides arrive in the order in which they are declared, so one that streams must be the last. */
    protected final <T> Side<T> side(String parameter, LogicalType type, boolean streams) {
        Side<T> side = new Side<>(parameter, sides.size(), type, streams);
        sides.add(side);
        return side;
    }

    protected final <T> void combine(Side<? super T> side, Class<? super T> only, StepFunction<J, T, T, T> step) {
        side.combiners.add(new Side.Combiner(only, (StepFunction<Object, Object, Object, Object>) step));
    }

    protected final <I> MapRoute map(String step, RecordFormat<I> format, StepAction<J, I, MapRun> action) {
        MapRoute map = new MapRoute(step, format, (StepAction<Object, Object, MapRun>) action);
        maps.add(map);
        return map;
    }

    protected final <M> void groupBy(MapRoute map, Side<?> side, StepFunction<J, M, MapRun, Object> step) {
        map.grouping = new MapRoute.Grouping(side, (StepFunction<Object, Object, MapRun, Object>) step);
    }

    protected final <M> void sortBy(
            MapRoute map, LogicalType type, boolean descending, StepFunction<J, M, MapRun, Object> step) {
        map.sorting = new MapRoute.Sorting(type, descending, (StepFunction<Object, Object, MapRun, Object>) step);
    }

    protected final <K> void reduce(LogicalType key, StepAction<J, K, ReduceRun> action) {
        keyType = key;
        reduce = (StepAction<Object, Object, ReduceRun>) action;
    }

    public final String name() {
        return name;
    }

    public final List<MapRoute> maps() {
        return maps;
    }

    /** Where the last steps' results go; nowhere if they return nothing. */
    public final Optional<Destination<?>> resultsDestination() {
        return Optional.ofNullable(results);
    }

    /** Those of the {@code Output} parameters. */
    public final List<Destination<?>> outputs() {
        return outputs;
    }

    /** One for each group that the reduce step takes, and none in a map-only job. */
    public final List<Side<?>> sides() {
        return sides;
    }

    /** The side of a value that has this rank. */
    public final Side<?> sideOf(byte[] rank) {
        return sides.get(rank.length == 0 ? 0 : Byte.toUnsignedInt(rank[0]));
    }

    public final LogicalType keyType() {
        return Objects.requireNonNull(keyType);
    }

    /** Whether the values of a key have an order: by their side, or by a {@code @SortBy}. */
    public final boolean ranks() {
        return sides.size() > 1 || maps.stream().anyMatch(map -> map.sorting != null);
    }

    public final boolean combines() {
        return sides.stream().anyMatch(side -> !side.combiners.isEmpty());
    }

    /** The reduce step may reject if any input skips, up to the smallest share that those allow. */
    public final BadRecordPolicy reducePolicy() {
        return maps.stream()
                .map(map -> map.format().badRecordPolicy())
                .filter(BadRecordPolicy::skips)
                .min(Comparator.comparingDouble(BadRecordPolicy::maxShare))
                .orElse(BadRecordPolicy.FAIL);
    }

    /** Refuses inputs unless they are those of the map steps, by name. */
    public final void requireInputs(Set<String> given) {
        List<String> names = maps.stream().map(MapRoute::name).toList();
        for (String each : given) {
            if (!names.contains(each)) {
                throw new IllegalArgumentException(
                        name + " has no @MapStep named " + each + ". It has " + String.join(", ", names) + ".");
            }
        }
        for (String each : names) {
            if (!given.contains(each)) {
                throw new IllegalArgumentException("No input is given for the @MapStep " + each + " of " + name + ".");
            }
        }
    }

    /** Refuses a type for a column that the job does not write. Gives the settings that tell its writers so. */
    public final Map<String, String> checkColumnChoices(Settings settings) {
        ColumnChoices choices = ColumnChoices.of(settings);
        Set<String> unknown = new TreeSet<>(choices.byPath().keySet());
        Stream.concat(resultsDestination().stream(), outputs.stream())
                .forEach(to ->
                        unknown.removeAll(choices.within(to.schema()).byPath().keySet()));
        if (!unknown.isEmpty()) {
            throw new IllegalArgumentException(ColumnChoices.SETTING + " names " + unknown + ", but no record that "
                    + name + " writes has such a component.");
        }
        return Map.of(ColumnChoices.SHARED, "true");
    }

    final Object newInstance(Settings settings) {
        return Objects.requireNonNull(instances.apply(settings));
    }

    final StepAction<Object, Object, ReduceRun> reduceAction() {
        return Objects.requireNonNull(reduce);
    }
}
