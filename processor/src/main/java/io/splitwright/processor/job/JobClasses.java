package io.splitwright.processor.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Emits the mapper, the reducer and the driver of a job. */
final class JobClasses {
    private static final ClassName STEP_CONTEXT = Names.runtime("StepContext");

    private final JobModel job;

    JobClasses(JobModel job) {
        this.job = job;
    }

    List<TypeSpec.Builder> emit() {
        List<TypeSpec.Builder> classes = new ArrayList<>(List.of(mapper(), DriverClass.of(job)));
        job.reduction().map(this::reducer).ifPresent(classes::add);
        return classes;
    }

    private TypeSpec.Builder mapper() {
        ClassName input = job.input().record().name();
        TypeName mapped = job.map().resultName();
        Members members = new Members();
        List<MethodSpec> methods = new ArrayList<>();
        methods.add(stepMethod(
                Code.override("step").addParameter(input, "record"), job.map(), CodeBlock.of("record"), members));
        job.reduction()
                .map(JobModel.Reduction::groupBy)
                .ifPresent(groupBy -> methods.add(Code.override("key")
                        .returns(groupBy.resultName())
                        .addParameter(mapped, "record")
                        .addParameter(STEP_CONTEXT, "context")
                        .addException(Throwable.class)
                        .addStatement("return $L", call(groupBy, CodeBlock.of("record"), members))
                        .build()));
        TypeName base = job.reduction()
                .map(reduction -> ParameterizedTypeName.get(
                        runtime("GroupingMapper"),
                        input,
                        mapped,
                        reduction.groupBy().resultName()))
                .orElseGet(() -> ParameterizedTypeName.get(runtime("StepMapper"), input, mapped));
        return members.addToTask(begin("Mapper", "map step", base).addMethod(Code.constructor(jobName())))
                .addMethods(methods);
    }

    private TypeSpec.Builder reducer(JobModel.Reduction reduction) {
        TypeName key = reduction.groupBy().resultName();
        TypeName mapped = job.map().resultName();
        Step reduce = reduction.reduce();
        Members members = new Members();
        MethodSpec step = stepMethod(
                Code.override("step")
                        .addParameter(key, "key")
                        .addParameter(ParameterizedTypeName.get(runtime("Group"), mapped), "group"),
                reduce,
                CodeBlock.of(StepReader.groupIs(reduce, List.class) ? "key, group.toList()" : "key, group"),
                members);
        TypeSpec.Builder reducer = begin(
                        "Reducer",
                        "reduce step",
                        ParameterizedTypeName.get(runtime("StepReducer"), key, mapped, reduce.resultName()))
                .addMethod(Code.constructor(
                        jobName(), Code.badRecordPolicy(job.input().maxShare())));
        members.addToTask(reducer).addMethod(step);
        if (reduction.value() instanceof FieldType.Nested record) {
            origin(record).ifPresent(reducer::addMethod);
            isInputFile(record).ifPresent(reducer::addMethod);
        }
        return reducer;
    }

    /** After the shuffle, only a record's own components can tell where it came from. */
    private Optional<MethodSpec> origin(FieldType.Nested record) {
        ClassName origin = Names.runtime("format.scan", "Origin");
        CodeBlock offset = component(record, Role.OFFSET).orElse(CodeBlock.of("0"));
        return component(record, Role.FILE_PATH)
                .map(path -> Code.override("origin")
                        .returns(origin)
                        .addParameter(Object.class, "rejected")
                        .addStatement(
                                "return rejected instanceof $T record\n? new $T($L, $L, null)\n: super.origin(rejected)",
                                record.name(),
                                origin,
                                path,
                                offset)
                        .build());
    }

    private Optional<MethodSpec> isInputFile(FieldType.Nested record) {
        return component(record, Role.FILE_PATH)
                .filter(path -> job.input().wholeFile()
                        && record.name().equals(job.input().record().name()))
                .map(path -> Code.override("isInputFile")
                        .returns(boolean.class)
                        .addParameter(Object.class, "rejected")
                        .addStatement("return rejected instanceof $T", record.name())
                        .build());
    }

    private static Optional<CodeBlock> component(FieldType.Nested record, Role role) {
        return record.components().stream()
                .filter(component -> component.role() == role)
                .findFirst()
                .map(component -> component.on("record"));
    }

    private MethodSpec stepMethod(MethodSpec.Builder method, Step step, CodeBlock arguments, Members members) {
        return method.addParameter(STEP_CONTEXT, "context")
                .addParameter(ParameterizedTypeName.get(runtime("Results"), step.resultName()), "results")
                .addException(Throwable.class)
                .addStatement(
                        "results.$L($L)", step.yield().name().toLowerCase(Locale.ROOT), call(step, arguments, members))
                .build();
    }

    private CodeBlock call(Step step, CodeBlock arguments, Members members) {
        CodeBlock receiver = step.isStatic()
                ? CodeBlock.of("$T", job.name())
                : members.plugin("steps", job.instance().orElseThrow());
        return CodeBlock.of("$L.$L($L$L)", receiver, step.name(), arguments, step.takesContext() ? ", context" : "");
    }

    private TypeSpec.Builder begin(String suffix, String what, TypeName base) {
        return Code.finalClass(Names.generated(job.name(), suffix))
                .addJavadoc("Runs the $L of {@code $L}.\n", what, job.name().simpleName())
                .superclass(base);
    }

    private CodeBlock jobName() {
        return Code.string(job.name().simpleName());
    }

    static ClassName runtime(String name) {
        return Names.runtime("hadoop.job", name);
    }
}
