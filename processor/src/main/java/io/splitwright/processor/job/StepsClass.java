package io.splitwright.processor.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.ShuffledTypes;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Emits {@code XJobSteps}, which declares a job's steps to any engine. */
final class StepsClass {
    private final JobModel job;
    private final ShuffledTypes types = new ShuffledTypes();
    private final MethodSpec.Builder body = MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC);

    StepsClass(JobModel job) {
        this.job = job;
    }

    TypeSpec.Builder emit() {
        body.addStatement(
                "super($L, settings -> $L)",
                Code.string(job.name().simpleName()),
                job.instance().map(each -> each.create("settings")).orElse(CodeBlock.of("new $T()", Object.class)));
        job.results().ifPresent(end -> body.addStatement("results($L.schema())", writtenBy(end)));
        for (JobModel.NamedOutput output : job.outputs()) {
            body.addStatement(
                    "$T<$T> $LOutput =$Woutput($L, $L.schema(), /* ofMaps= */ $L)",
                    runtime("Destination"),
                    output.end().record().name(),
                    output.folder(),
                    Code.string(output.folder()),
                    writtenBy(output.end()),
                    output.ofMaps());
        }
        job.reduction().ifPresent(reduction -> reduction.groups().forEach(this::addSide));
        job.inputs().forEach(this::addMap);
        job.reduction().ifPresent(this::addReduce);
        return Code.finalClass(Names.generated(job.name(), "JobSteps"))
                .addJavadoc(
                        "The steps of {@code $L}, for any engine.\n", job.name().simpleName())
                .superclass(ParameterizedTypeName.get(
                        runtime("JobSteps"), job.instance().isPresent() ? job.name() : ClassName.OBJECT))
                .addMethod(body.build())
                .addMethods(types.methods());
    }

    private void addSide(JobModel.GroupParameter group) {
        TypeName value = group.value().type().name().box();
        body.addStatement(
                "$T<$T> $LGroup =$Wside($L, $L, /* streams= */ $L)",
                runtime("Side"),
                value,
                group.name(),
                Code.string(group.name()),
                typeOf(group.value()),
                group.taken() == JobModel.Taken.STREAM);
        for (Step combine : group.combines()) {
            body.addStatement(
                    "this.<$T>combine($LGroup, $T.class,$W(job, a, b) -> $L)",
                    combine.resultName(),
                    group.name(),
                    combine.resultName().equals(value) ? ClassName.OBJECT : combine.resultName(),
                    call(combine, List.of(CodeBlock.of("a"), CodeBlock.of("b"))));
        }
        if (group.value().type() instanceof FieldType.Nested record) {
            component(record, Role.FILE_PATH)
                    .ifPresent(path -> body.addStatement(
                            "$LGroup.trace(record -> new $T($L, $L, null),$W/* isInputFile= */ $L)",
                            group.name(),
                            Names.runtime("format.scan", "Origin"),
                            path,
                            component(record, Role.OFFSET).orElse(CodeBlock.of("0")),
                            job.inputs().stream()
                                    .map(JobModel.Input::end)
                                    .anyMatch(end -> end.wholeFile()
                                            && end.record().name().equals(record.name()))));
        }
    }

    private static Optional<CodeBlock> component(FieldType.Nested record, Role role) {
        return record.components().stream()
                .filter(component -> component.role() == role)
                .findFirst()
                .map(component -> component.on("record"));
    }

    private void addMap(JobModel.Input input) {
        if (input.map().isEmpty()) {
            body.addStatement("map($S, $L,$W(job, record, run) -> run.one(record))", "input", formatOf(input.end()));
            return;
        }
        Step map = input.map().get();
        List<CodeBlock> record = List.of(CodeBlock.of("record"));
        CodeBlock declared = CodeBlock.of(
                "map($L, $L,$W(job, record, run) -> $L)",
                Code.string(map.name()),
                formatOf(input.end()),
                giving(map, record));
        Optional<JobModel.Route> route = job.reduction().stream()
                .flatMap(reduction -> reduction.routes().stream())
                .filter(each -> each.map().equals(map))
                .findFirst();
        if (route.isEmpty()) {
            body.addStatement("$L", declared);
            return;
        }
        body.addStatement("$T $LRoute = $L", runtime("MapRoute"), map.name(), declared);
        body.addStatement(
                "this.<$T>groupBy($LRoute, $LGroup,$W(job, record, run) -> $L)",
                route.get().groupBy().subjectName(),
                map.name(),
                route.get().group(),
                call(route.get().groupBy(), record));
        route.get()
                .order()
                .ifPresent(order -> body.addStatement(
                        "this.<$T>sortBy($LRoute, $L, /* descending= */ $L,$W(job, record, run) -> $L)",
                        order.sortBy().subjectName(),
                        map.name(),
                        typeOf(order.type()),
                        order.descending(),
                        call(order.sortBy(), record)));
    }

    private void addReduce(JobModel.Reduction reduction) {
        Step reduce = reduction.reduce();
        List<CodeBlock> arguments = reduce.parameters().stream()
                .map(parameter -> reduction.groups().stream()
                        .filter(group -> parameter.getSimpleName().contentEquals(group.name()))
                        .map(group -> CodeBlock.of(
                                "run.$LOf($LGroup)", group.taken().name().toLowerCase(Locale.ROOT), group.name()))
                        .findFirst()
                        .orElse(CodeBlock.of("key")))
                .toList();
        body.addStatement(
                "this.<$T>reduce($L,$W(job, key, run) -> $L)",
                reduction.key().type().name().box(),
                typeOf(reduction.key()),
                giving(reduce, arguments));
    }

    private CodeBlock giving(Step step, List<CodeBlock> arguments) {
        return step.gives()
                ? CodeBlock.of("run.$L($L)", step.yield().name().toLowerCase(Locale.ROOT), call(step, arguments))
                : call(step, arguments);
    }

    /** Puts the context and the outputs among the arguments that other steps give. */
    private CodeBlock call(Step step, List<CodeBlock> given) {
        List<CodeBlock> arguments = step.method().getParameters().stream()
                .map(parameter -> Step.isContext(parameter)
                        ? CodeBlock.of("run")
                        : Step.isOutput(parameter)
                                ? CodeBlock.of("run.output($LOutput)", parameter.getSimpleName())
                                : given.get(step.parameters().indexOf(parameter)))
                .toList();
        return CodeBlock.of(
                "$L.$L($L)",
                step.isStatic() ? CodeBlock.of("$T", job.name()) : "job",
                step.name(),
                CodeBlock.join(arguments, ",$W"));
    }

    private CodeBlock typeOf(JobModel.Carried carried) {
        return types.of(carried.type(), carried.hasLayout());
    }

    private static CodeBlock formatOf(JobModel.End end) {
        return CodeBlock.of("$T.FORMAT", Names.generated(end.record().name(), "Files"));
    }

    private static CodeBlock writtenBy(JobModel.End end) {
        return JobReader.writesParquet(end.record().element())
                ? CodeBlock.of("$T.FORMAT", Names.generated(end.record().name(), "Parquet"))
                : formatOf(end);
    }

    private static ClassName runtime(String name) {
        return Names.runtime("format.steps", name);
    }
}
