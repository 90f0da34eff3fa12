package io.splitwright.processor.job;

import com.palantir.javapoet.ClassName;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Plugin;
import java.util.List;
import java.util.Optional;

/**
 * A job whose steps line up.
 *
 * @param instance how to create the job's class, unless every step is static
 * @param inputs one for each map step, in the order of the source
 * @param reduction absent in a map-only job
 * @param results absent if the last steps return nothing
 */
record JobModel(
        ClassName name,
        Optional<Plugin> instance,
        List<Input> inputs,
        Optional<Reduction> reduction,
        Optional<End> results,
        List<NamedOutput> outputs) {

    /** A record that a job reads or writes. */
    record End(Declaration record, boolean wholeFile) {}

    /** Without a step, each record is a result as it is. */
    record Input(Optional<Step> map, End end) {}

    /** What the {@code Output} parameters of one name have in common. */
    record NamedOutput(String folder, End end, boolean ofMaps) {}

    /** A type that crosses the shuffle. If it is a record, its schema comes with its layout or with {@code @Shuffled}. */
    record Carried(FieldType type, boolean hasLayout) {}

    /** The groups are in the order in which they arrive. */
    record Reduction(Step reduce, Carried key, List<GroupParameter> groups, List<Route> routes) {
        boolean ranks() {
            return groups.size() > 1 || routes.stream().anyMatch(route -> route.order.isPresent());
        }

        boolean combines() {
            return groups.stream().anyMatch(group -> !group.combines.isEmpty());
        }
    }

    /** How the reduce step takes a group. Each has a method in the runtime's run, such as {@code listOf}. */
    enum Taken {
        STREAM,
        LIST,
        OPTIONAL,
        COMBINED
    }

    record GroupParameter(String name, Taken taken, Carried value, List<Step> combines) {}

    /** The way of a map step's results into the group of that name. */
    record Route(Step map, Step groupBy, String group, Optional<Order> order) {}

    record Order(Step sortBy, Carried type, boolean descending) {}
}
