package io.splitwright.processor.job;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.Shuffled;
import io.splitwright.annotations.SortBy;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.layout.Layouts;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Declarations;
import io.splitwright.processor.read.FieldTypes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeMirror;

/** Lines up the steps on both sides of a job's shuffle, by their types. */
final class ShuffleReader {
    private static final Map<ClassName, JobModel.Taken> CONTAINERS = Map.of(
            ClassName.get(Iterable.class), JobModel.Taken.STREAM,
            ClassName.get(List.class), JobModel.Taken.LIST,
            ClassName.get(Optional.class), JobModel.Taken.OPTIONAL);

    private final Steps steps;
    private final Layouts layouts;
    private final Context context;
    private final List<Step> feeding;

    /** The well-formed steps of a job, by kind. */
    record Steps(List<Step> maps, List<Step> groupBys, List<Step> sortBys, List<Step> combines) {}

    private record Wanted(VariableElement parameter, JobModel.Taken taken, TypeMirror element) {
        String name() {
            return parameter.getSimpleName().toString();
        }
    }

    ShuffleReader(Steps steps, Layouts layouts, Context context) {
        this.steps = steps;
        this.layouts = layouts;
        this.context = context;
        feeding = steps.maps.stream().filter(Step::gives).toList();
    }

    /** Why the reduce step cannot take its groups as it does. */
    Optional<String> faultOfGroups(Step reduce) {
        List<Wanted> groups = groupsOf(reduce);
        if (groups.size() < reduce.parameters().size() - 1) {
            return Optional.of("it must take the key, then each group as an Iterable, a List or an Optional"
                    + (steps.combines.isEmpty()
                            ? ""
                            : ". Only a lone group without @SortBy can be taken as what its @CombineStep returns"));
        }
        return groups.stream()
                                .filter(group -> group.taken == JobModel.Taken.STREAM)
                                .count()
                        > 1
                ? Optional.of("only one group can stream as an Iterable. Take the smaller ones as Lists")
                : Optional.empty();
    }

    private List<Wanted> groupsOf(Step reduce) {
        List<Wanted> groups = new ArrayList<>();
        for (VariableElement each :
                reduce.parameters().subList(1, reduce.parameters().size())) {
            TypeName type = TypeName.get(each.asType()).box();
            if (reduce.parameters().size() == 2
                    && steps.sortBys.isEmpty()
                    && steps.combines.stream().map(Step::resultName).anyMatch(type::equals)) {
                groups.add(new Wanted(each, JobModel.Taken.COMBINED, each.asType()));
            } else if (type instanceof ParameterizedTypeName generic) {
                Optional.ofNullable(CONTAINERS.get(generic.rawType()))
                        .ifPresent(taken -> StepReader.elementOf((DeclaredType) each.asType())
                                .ifPresent(element -> groups.add(new Wanted(each, taken, element))));
            }
        }
        // What is held must arrive before what streams.
        groups.sort(Comparator.comparing(group -> group.taken == JobModel.Taken.STREAM));
        return groups;
    }

    /** Gives nothing if a problem has been reported, here or elsewhere in the job. */
    Optional<JobModel.Reduction> read(Step reduce) {
        List<Wanted> wanted = groupsOf(reduce);
        Map<Step, Wanted> groupOf = assignGroups(reduce, wanted);
        Map<Step, Step> groupBys = assign(steps.groupBys, "@GroupBy", true);
        Map<Step, JobModel.Order> orders = orders(groupOf);
        Optional<JobModel.Carried> key = key(reduce);
        checkCombines(wanted);
        List<JobModel.GroupParameter> groups = new ArrayList<>();
        for (Wanted group : wanted) {
            feeding.stream()
                    .filter(map -> group.equals(groupOf.get(map)))
                    .findFirst()
                    .ifPresent(map -> groups.add(new JobModel.GroupParameter(
                            group.name(),
                            group.taken,
                            carried(group.element, map.site()),
                            steps.combines.stream()
                                    .filter(combine -> carries(group.element, combine.result()))
                                    .toList())));
        }
        if (!context.report().isClean()) {
            return Optional.empty();
        }
        List<JobModel.Route> routes = feeding.stream()
                .map(map -> new JobModel.Route(
                        map,
                        Objects.requireNonNull(groupBys.get(map)),
                        Objects.requireNonNull(groupOf.get(map)).name(),
                        Optional.ofNullable(orders.get(map))))
                .toList();
        return Optional.of(new JobModel.Reduction(reduce, key.orElseThrow(), groups, routes));
    }

    /** A map step feeds the group of its type or, where there are several such, the one of its name. */
    private Map<Step, Wanted> assignGroups(Step reduce, List<Wanted> groups) {
        Map<Step, Wanted> assigned = new HashMap<>();
        List<Step> left = new ArrayList<>();
        for (Step map : feeding) {
            List<Wanted> fitting = groups.stream()
                    .filter(group -> carries(group.element, map.result()))
                    .toList();
            Optional<Wanted> chosen = fitting.stream()
                    .filter(group -> fitting.size() == 1 || group.name().equals(map.name()))
                    .findFirst();
            if (chosen.isPresent()) {
                assigned.put(map, chosen.get());
            } else if (fitting.isEmpty()) {
                left.add(map);
            } else {
                context.error(map.site(), Problem.AMBIGUOUS_GROUP, map.name(), map.resultName(), reduce.name());
                return assigned;
            }
        }
        List<Wanted> unfed =
                groups.stream().filter(group -> !assigned.containsValue(group)).toList();
        for (Wanted group : unfed) {
            if (feeding.stream().anyMatch(map -> carries(group.element, map.result()))) {
                context.error(Site.of(group.parameter), Problem.UNFED_GROUP, group.name(), reduce.name());
            } else {
                mismatch(reduce, group.parameter, group.element, left.isEmpty() ? steps.maps : left);
            }
        }
        if (unfed.isEmpty()) {
            left.forEach(map -> untaken(map, "group of " + reduce.name()));
        }
        return assigned;
    }

    /** Gives each map step the one of these steps that can take its results. */
    private Map<Step, Step> assign(List<Step> takers, String kind, boolean required) {
        Map<Step, Step> assigned = new HashMap<>();
        boolean allFit = true;
        for (Step taker : takers) {
            TypeMirror taken = taker.subject().asType();
            if (feeding.stream().map(Step::resultName).noneMatch(taker.subjectName()::equals)) {
                context.checkTypeVisible(taken, Site.of(taker.subject()));
            }
            List<Step> maps = feeding.stream()
                    .filter(map -> isSubtype(map.result(), taken))
                    .toList();
            Optional<Step> rival =
                    maps.stream().map(assigned::get).filter(Objects::nonNull).findFirst();
            if (maps.isEmpty()) {
                allFit = false;
                mismatch(taker, taker.subject(), taken, steps.maps);
            } else if (rival.isPresent()) {
                context.error(
                        taker.site(),
                        Problem.REPEATED_STEP,
                        taker.name(),
                        kind,
                        rival.get().name());
            }
            maps.forEach(map -> assigned.putIfAbsent(map, taker));
        }
        if (required && allFit) {
            feeding.stream().filter(map -> !assigned.containsKey(map)).forEach(map -> untaken(map, kind));
        }
        return assigned;
    }

    /** Those that feed one group must sort alike. Values with no {@code @SortBy} come before them. */
    private Map<Step, JobModel.Order> orders(Map<Step, Wanted> groupOf) {
        Map<Step, JobModel.Order> bySortBy = new HashMap<>();
        for (Step sortBy : steps.sortBys) {
            boolean descending =
                    Attributes.find(sortBy.method(), SortBy.class).orElseThrow().bool("descending");
            bySortBy.put(sortBy, new JobModel.Order(sortBy, carried(sortBy.result(), sortBy.site()), descending));
        }
        Map<Step, Step> sortBys = assign(steps.sortBys, "@SortBy", false);
        Map<Step, JobModel.Order> orders = new HashMap<>();
        Map<Wanted, JobModel.Order> firstOfGroup = new HashMap<>();
        for (Step map : feeding) {
            JobModel.Order order = bySortBy.get(sortBys.get(map));
            Wanted group = groupOf.get(map);
            if (order == null || group == null) {
                continue;
            }
            orders.put(map, order);
            JobModel.Order first = firstOfGroup.computeIfAbsent(group, unused -> order);
            if (!first.sortBy().resultName().equals(order.sortBy().resultName())
                    || first.descending() != order.descending()) {
                context.error(
                        order.sortBy().site(),
                        Problem.MIXED_ORDER,
                        order.sortBy().name(),
                        first.sortBy().name(),
                        group.name());
            }
        }
        return orders;
    }

    private Optional<JobModel.Carried> key(Step reduce) {
        TypeMirror taken = reduce.subject().asType();
        List<Step> others = steps.groupBys.stream()
                .filter(step -> !carries(taken, step.result()))
                .toList();
        if (!others.isEmpty()) {
            mismatch(reduce, reduce.subject(), taken, others);
            return Optional.empty();
        }
        return Optional.of(carried(taken, steps.groupBys.get(0).site()));
    }

    private void checkCombines(List<Wanted> groups) {
        for (Step combine : steps.combines) {
            TypeMirror type = combine.result();
            if (groups.stream().noneMatch(group -> carries(group.element, type))) {
                mismatch(combine, combine.subject(), type, steps.maps);
            }
            steps.combines.stream()
                    .takeWhile(earlier -> !earlier.equals(combine))
                    .filter(earlier -> isSubtype(earlier.result(), type) || isSubtype(type, earlier.result()))
                    .findFirst()
                    .ifPresent(earlier -> context.error(
                            combine.site(), Problem.REPEATED_STEP, combine.name(), "@CombineStep", earlier.name()));
        }
    }

    /** Whether values of one type can cross the shuffle as another: the same, or a sealed one that they belong to. */
    private boolean carries(TypeMirror carrier, TypeMirror value) {
        return TypeName.get(carrier).box().equals(TypeName.get(value).box())
                || (context.types().asElement(carrier) instanceof TypeElement type
                        && Declarations.isSealed(type)
                        && isSubtype(value, carrier));
    }

    private boolean isSubtype(TypeMirror type, TypeMirror of) {
        return context.types().isSubtype(boxed(type), boxed(of));
    }

    private TypeMirror boxed(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? context.types().boxedClass((PrimitiveType) type).asType()
                : type;
    }

    private JobModel.Carried carried(TypeMirror type, Site site) {
        if (context.types().asElement(type) instanceof TypeElement record && Declarations.isRecordOrSealed(record)) {
            // The record has a serialization of its own, and its own report says what is wrong with it.
            boolean hasLayout = !layouts.on(record).isEmpty();
            if (!hasLayout
                    && !JobReader.writesParquet(record)
                    && Attributes.find(record, Shuffled.class).isEmpty()) {
                context.error(site, Problem.NOT_SHUFFLED, TypeName.get(type));
            }
            context.checkVisible(record, site);
            return new JobModel.Carried(FieldTypes.of(type, site, context.aside(record)), hasLayout);
        }
        FieldType plain = FieldTypes.of(type, site, context);
        context.checkTypeVisible(type, site);
        if (plain.withParts().anyMatch(FieldType.Unsupported.class::isInstance)) {
            context.error(site, Problem.NOT_SHUFFLED, TypeName.get(type).box());
        }
        return new JobModel.Carried(plain, false);
    }

    private void mismatch(Step taker, VariableElement parameter, TypeMirror taken, List<Step> givers) {
        context.error(
                Site.of(parameter),
                Problem.STEP_MISMATCH,
                taker.name(),
                TypeName.get(taken),
                givers.stream()
                        .map(step -> step.name() + " gives " + (step.gives() ? TypeName.get(step.result()) : "nothing"))
                        .collect(joining(" and ")));
    }

    private void untaken(Step map, String taker) {
        context.error(map.site(), Problem.UNTAKEN_RESULT, map.name(), map.resultName(), taker);
    }
}
