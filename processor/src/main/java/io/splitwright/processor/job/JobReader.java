package io.splitwright.processor.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.CombineStep;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ParquetOutput;
import io.splitwright.annotations.ReduceStep;
import io.splitwright.annotations.SortBy;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.emit.Generation;
import io.splitwright.processor.layout.Layouts;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Plugin;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Declarations;
import io.splitwright.processor.read.Plugins;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks that the types of a job's steps line up, from its input formats to its output formats. */
public final class JobReader {
    private static final List<Class<? extends Annotation>> KINDS =
            List.of(MapStep.class, GroupBy.class, SortBy.class, CombineStep.class, ReduceStep.class);

    private final TypeElement job;
    private final Layouts layouts;
    private final Context context;
    private final StepReader reader;
    private final Map<String, JobModel.NamedOutput> outputs = new LinkedHashMap<>();

    private JobReader(TypeElement job, Layouts layouts, Context context) {
        this.job = job;
        this.layouts = layouts;
        this.context = context;
        this.reader = new StepReader(job, context);
    }

    public static Generation read(TypeElement job, Attributes annotation, Layouts layouts, Context context) {
        JobReader reader = new JobReader(job, layouts, context);
        boolean converts = writesParquet(job) && KINDS.stream().noneMatch(reader::has);
        if (job.getKind() != ElementKind.CLASS && job.getKind() != ElementKind.RECORD && !converts) {
            context.error(annotation.site(), Problem.NOT_A_JOB_CLASS, job.getSimpleName());
            return Generation.NOTHING;
        }
        Optional<JobModel> model = converts ? reader.conversion(annotation) : reader.model(annotation);
        return new Generation(
                reader.has(ReduceStep.class)
                        ? List.of("JobSteps", "Mapper", "Reducer", "Driver")
                        : List.of("JobSteps", "Mapper", "Driver"),
                () -> JobClasses.emit(model.orElseThrow()));
    }

    static boolean writesParquet(TypeElement record) {
        return Attributes.find(record, ParquetOutput.class).isPresent();
    }

    /** A record that is its own job is read in its layout and written as Parquet. */
    private Optional<JobModel> conversion(Attributes annotation) {
        return end(job.asType(), annotation.site(), "input", false)
                .map(end -> new JobModel(
                        ClassName.get(job),
                        Optional.empty(),
                        List.of(new JobModel.Input(Optional.empty(), end)),
                        Optional.empty(),
                        Optional.of(end),
                        List.of()));
    }

    private boolean has(Class<? extends Annotation> kind) {
        return !reader.marked(kind).isEmpty();
    }

    private Optional<JobModel> model(Attributes annotation) {
        ShuffleReader.Steps steps = new ShuffleReader.Steps(
                reader.read(MapStep.class),
                reader.read(GroupBy.class),
                reader.read(SortBy.class),
                reader.read(CombineStep.class));
        List<Step> reduces = reader.read(ReduceStep.class);
        List<Step> all = Stream.of(steps.maps(), steps.groupBys(), steps.sortBys(), steps.combines(), reduces)
                .flatMap(List::stream)
                .toList();
        boolean wellFormed = checkStepsPresent(annotation)
                && all.size()
                        == KINDS.stream()
                                .mapToInt(kind -> reader.marked(kind).size())
                                .sum();
        Optional<Plugin> instance = instance(all);

        List<JobModel.Input> inputs = new ArrayList<>();
        for (Step map : steps.maps()) {
            Optional<JobModel.End> end = end(map.subject().asType(), Site.of(map.subject()), "input", false);
            end.ifPresent(found -> inputs.add(new JobModel.Input(Optional.of(map), found)));
            addOutputs(map, true, end.map(JobModel.End::wholeFile).orElse(true));
        }
        boolean readsWholeFiles = inputs.stream().allMatch(input -> input.end().wholeFile());
        Stream.concat(steps.groupBys().stream(), steps.sortBys().stream())
                .forEach(step -> addOutputs(step, true, readsWholeFiles));

        Optional<JobModel.End> results = Optional.empty();
        Optional<JobModel.Reduction> reduction = Optional.empty();
        if (!has(GroupBy.class) && !has(ReduceStep.class)) {
            results = resultsOfMaps(steps.maps(), inputs);
        } else if (!reduces.isEmpty()) {
            Step reduce = reduces.get(0);
            boolean keyIsAPath = TypeName.get(reduce.subject().asType()).equals(ClassName.get(String.class));
            addOutputs(reduce, false, keyIsAPath);
            results = reduce.gives() ? written(reduce.result(), reduce.site(), "output", keyIsAPath) : results;
            ShuffleReader shuffle = new ShuffleReader(steps, layouts, context);
            Optional<String> fault = shuffle.faultOfGroups(reduce);
            fault.ifPresent(why -> reader.refuse(reduce, ReduceStep.class, why));
            reduction = wellFormed && fault.isEmpty() ? shuffle.read(reduce) : reduction;
        }
        return context.report().isClean()
                ? Optional.of(new JobModel(
                        ClassName.get(job), instance, inputs, reduction, results, List.copyOf(outputs.values())))
                : Optional.empty();
    }

    /** Gives whether each step has those that it needs. */
    private boolean checkStepsPresent(Attributes annotation) {
        if (!has(MapStep.class)) {
            context.error(annotation.site(), Problem.NO_MAP_STEP, job.getSimpleName());
        }
        List<ExecutableElement> reduces = reader.marked(ReduceStep.class);
        for (int i = 1; i < reduces.size(); i++) {
            ExecutableElement extra = reduces.get(i);
            context.error(
                    Site.of(extra),
                    Problem.REPEATED_STEP,
                    extra.getSimpleName(),
                    "@ReduceStep",
                    reduces.get(0).getSimpleName());
        }
        if (!has(GroupBy.class)) {
            unpaired(ReduceStep.class, GroupBy.class);
        }
        if (reduces.isEmpty()) {
            Stream.of(GroupBy.class, SortBy.class, CombineStep.class).forEach(kind -> unpaired(kind, ReduceStep.class));
        }
        return has(MapStep.class) && has(GroupBy.class) == has(ReduceStep.class);
    }

    private void unpaired(Class<? extends Annotation> kind, Class<? extends Annotation> missing) {
        reader.marked(kind).stream()
                .findFirst()
                .ifPresent(step -> context.error(
                        Site.of(step),
                        Problem.UNPAIRED_STEP,
                        job.getSimpleName(),
                        "@" + kind.getSimpleName(),
                        "@" + missing.getSimpleName()));
    }

    private Optional<Plugin> instance(List<Step> steps) {
        if (steps.stream().allMatch(Step::isStatic)) {
            context.checkVisible(job, Site.of(job));
            return Optional.empty();
        }
        return Optional.of(Plugins.creatable(job, Site.of(job), context));
    }

    private Optional<JobModel.End> resultsOfMaps(List<Step> maps, List<JobModel.Input> inputs) {
        List<Step> giving = maps.stream().filter(Step::gives).toList();
        Optional<JobModel.End> results = Optional.empty();
        for (Step map : giving) {
            Step first = giving.get(0);
            if (map.resultName().equals(first.resultName())) {
                boolean readsAFile = inputs.stream()
                        .noneMatch(each -> each.map().equals(Optional.of(map))
                                && !each.end().wholeFile());
                results = written(map.result(), map.site(), "output", readsAFile);
            } else {
                context.error(
                        map.site(),
                        Problem.MIXED_RESULTS,
                        map.name(),
                        map.resultName(),
                        first.name(),
                        first.resultName());
            }
        }
        return results;
    }

    private void addOutputs(Step step, boolean ofMaps, boolean keyIsAPath) {
        for (VariableElement parameter : step.outputs()) {
            String folder = parameter.getSimpleName().toString();
            Site site = Site.of(parameter);
            Optional<? extends TypeMirror> type = ((DeclaredType) parameter.asType())
                    .getTypeArguments().stream()
                            .filter(argument -> argument.getKind() != TypeKind.WILDCARD)
                            .findFirst();
            JobModel.NamedOutput earlier = outputs.get(folder);
            if (type.isEmpty()) {
                context.error(site, Problem.BAD_OUTPUT, folder, "it does not name the type of its records");
            } else if (folder.startsWith("_")) {
                context.error(site, Problem.BAD_OUTPUT, folder, "readers pass over a folder whose name starts with _");
            } else if (earlier != null && !earlier.end().record().name().equals(TypeName.get(type.get()))) {
                context.error(
                        site,
                        Problem.BAD_OUTPUT,
                        folder,
                        "another step writes " + earlier.end().record().name() + " to the folder of that name");
            } else {
                written(type.get(), site, "output " + folder, keyIsAPath)
                        .ifPresent(end -> outputs.putIfAbsent(folder, new JobModel.NamedOutput(folder, end, ofMaps)));
            }
        }
    }

    private Optional<JobModel.End> written(TypeMirror type, Site site, String which, boolean keyIsAPath) {
        Optional<JobModel.End> output = end(type, site, which, true);
        output.filter(end ->
                        end.wholeFile() && end.record().find(Role.FILE_PATH).isEmpty() && !keyIsAPath)
                .ifPresent(end -> context.error(
                        site, Problem.UNNAMED_OUTPUT, end.record().name().simpleName()));
        return output;
    }

    private Optional<JobModel.End> end(TypeMirror type, Site site, String which, boolean isWritten) {
        if (context.types().asElement(type) instanceof TypeElement record && Declarations.isRecordOrSealed(record)) {
            List<Layouts.Use> uses = layouts.on(record);
            boolean asParquet = isWritten && writesParquet(record);
            if (asParquet || !uses.isEmpty()) {
                context.checkVisible(record, site);
                return Optional.of(new JobModel.End(
                        Declarations.read(record, context.aside(record)),
                        !asParquet && uses.get(0).layout().isWholeFile()));
            }
        }
        context.error(site, Problem.NOT_A_FORMAT, TypeName.get(type), which);
        return Optional.empty();
    }
}
