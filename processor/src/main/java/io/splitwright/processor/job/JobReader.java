package io.splitwright.processor.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.Shuffled;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.emit.Generation;
import io.splitwright.processor.layout.Layouts;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Plugin;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Declarations;
import io.splitwright.processor.read.FieldTypes;
import io.splitwright.processor.read.Plugins;
import io.splitwright.processor.read.PolicyReader;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Checks that the types of a job's steps line up, from its input format to its output format. */
public final class JobReader {
    private final TypeElement job;
    private final Layouts layouts;
    private final Context context;
    private final StepReader steps;

    private JobReader(TypeElement job, Layouts layouts, Context context) {
        this.job = job;
        this.layouts = layouts;
        this.context = context;
        this.steps = new StepReader(job, context);
    }

    public static Generation read(TypeElement job, Attributes annotation, Layouts layouts, Context context) {
        if (job.getKind() != ElementKind.CLASS && job.getKind() != ElementKind.RECORD) {
            context.error(annotation.site(), Problem.NOT_A_JOB_CLASS, job.getSimpleName());
            return Generation.NOTHING;
        }
        JobReader reader = new JobReader(job, layouts, context);
        Optional<JobModel> model = reader.model(annotation);
        return new Generation(
                reader.reduces() ? List.of("Mapper", "Reducer", "Driver") : List.of("Mapper", "Driver"),
                () -> new JobClasses(model.orElseThrow()).emit());
    }

    private boolean reduces() {
        return !steps.marked(ReduceStep.class).isEmpty();
    }

    private Optional<JobModel> model(Attributes annotation) {
        Optional<Step> map = steps.read(MapStep.class);
        Optional<Step> groupBy = steps.read(GroupBy.class);
        Optional<Step> reduce = steps.read(ReduceStep.class);
        boolean mapOnly = checkStepsPresent(annotation);
        Optional<Plugin> instance = instance(Stream.of(map, groupBy, reduce).flatMap(Optional::stream));

        Optional<JobModel.End> input = map.flatMap(step -> {
            VariableElement parameter = step.parameters().get(0);
            return end(parameter.asType(), Site.of(parameter), "input");
        });
        Optional<JobModel.End> output =
                (mapOnly ? map : reduce).flatMap(step -> end(step.result(), step.site(), "output"));
        Optional<FieldType> value = map.filter(step -> !mapOnly).map(this::shuffled);
        Optional<FieldType> key = groupBy.map(this::shuffled);
        map.ifPresent(from -> groupBy.ifPresent(to -> checkFlow(from, to, 0)));
        map.ifPresent(from -> reduce.ifPresent(to -> checkFlow(from, to, 1)));
        groupBy.ifPresent(from -> reduce.ifPresent(to -> checkFlow(from, to, 0)));

        boolean keyIsAPath = mapOnly
                ? input.map(JobModel.End::wholeFile).orElse(true)
                : key.map(type -> type.is(Scalar.STRING)).orElse(true);
        output.filter(end ->
                        end.wholeFile() && end.record().find(Role.FILE_PATH).isEmpty() && !keyIsAPath)
                .ifPresent(end -> context.error(
                        (mapOnly ? map : reduce).orElseThrow().site(),
                        Problem.UNNAMED_OUTPUT,
                        end.record().name().simpleName()));
        if (!context.report().isClean()) {
            return Optional.empty();
        }
        return Optional.of(new JobModel(
                ClassName.get(job),
                instance,
                input.orElseThrow(),
                map.orElseThrow(),
                reduce.map(step ->
                        new JobModel.Reduction(groupBy.orElseThrow(), step, key.orElseThrow(), value.orElseThrow())),
                output.orElseThrow()));
    }

    /** Gives whether the job is map-only. */
    private boolean checkStepsPresent(Attributes annotation) {
        if (steps.marked(MapStep.class).isEmpty()) {
            context.error(annotation.site(), Problem.NO_MAP_STEP, job.getSimpleName());
        }
        List<ExecutableElement> groupBy = steps.marked(GroupBy.class);
        List<ExecutableElement> reduce = steps.marked(ReduceStep.class);
        if (groupBy.isEmpty() && !reduce.isEmpty()) {
            context.error(
                    Site.of(reduce.get(0)), Problem.UNPAIRED_STEP, job.getSimpleName(), "@ReduceStep", "@GroupBy");
        } else if (reduce.isEmpty() && !groupBy.isEmpty()) {
            context.error(
                    Site.of(groupBy.get(0)), Problem.UNPAIRED_STEP, job.getSimpleName(), "@GroupBy", "@ReduceStep");
        }
        return groupBy.isEmpty() && reduce.isEmpty();
    }

    private Optional<Plugin> instance(Stream<Step> present) {
        if (present.allMatch(Step::isStatic)) {
            context.checkVisible(job, Site.of(job));
            return Optional.empty();
        }
        return Optional.of(Plugins.creatable(job, Site.of(job), context));
    }

    private Optional<JobModel.End> end(TypeMirror type, Site site, String which) {
        if (context.types().asElement(type) instanceof TypeElement record && Declarations.isRecordOrSealed(record)) {
            List<Layouts.Use> uses = layouts.on(record);
            if (!uses.isEmpty()) {
                context.checkVisible(record, site);
                Context aside = context.aside(record);
                return Optional.of(new JobModel.End(
                        Declarations.read(record, aside),
                        uses.get(0).layout().isWholeFile(),
                        PolicyReader.maxShare(record, aside)));
            }
        }
        context.error(site, Problem.NOT_A_FORMAT, TypeName.get(type), which);
        return Optional.empty();
    }

    private FieldType shuffled(Step step) {
        if (context.types().asElement(step.result()) instanceof TypeElement record
                && Declarations.isRecordOrSealed(record)) {
            // The record has a serialization of its own, and its own report says what is wrong with it.
            if (layouts.on(record).isEmpty()
                    && Attributes.find(record, Shuffled.class).isEmpty()) {
                context.error(step.site(), Problem.NOT_SHUFFLED, step.resultName());
            }
            context.checkVisible(record, step.site());
            return FieldTypes.of(step.result(), step.site(), context.aside(record));
        }
        FieldType type = FieldTypes.of(step.result(), step.site(), context);
        context.checkTypeVisible(step.result(), step.site());
        if (type.withParts().anyMatch(FieldType.Unsupported.class::isInstance)) {
            context.error(step.site(), Problem.NOT_SHUFFLED, step.resultName());
        }
        return type;
    }

    private void checkFlow(Step from, Step to, int position) {
        VariableElement parameter = to.parameters().get(position);
        TypeMirror taken = position == 1 ? StepReader.groupElement(to).orElseThrow() : parameter.asType();
        if (!TypeName.get(taken).box().equals(from.resultName())) {
            context.error(
                    Site.of(parameter),
                    Problem.STEP_MISMATCH,
                    to.name(),
                    TypeName.get(taken),
                    from.name(),
                    TypeName.get(from.result()));
        }
    }
}
