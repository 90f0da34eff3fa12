package io.splitwright.processor.job;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Modifier;

/** Emits the driver of a job. */
final class DriverClass {
    private static final ClassName OUTPUTS = Names.runtime("hadoop.job", "StepOutputs");

    private DriverClass() {}

    static TypeSpec.Builder of(JobModel job) {
        ClassName name = Names.generated(job.name(), "Driver");
        return Code.finalClass(name)
                .addJavadoc(
                        "Runs {@code $L}. Its arguments are Hadoop's generic options, the inputs, and the output.\n",
                        job.name().simpleName())
                .superclass(Names.runtime("JobDriver"))
                .addMethod(Code.constructor(JobClasses.newSteps(job)))
                .addMethod(MethodSpec.methodBuilder("main")
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                        .addParameter(String[].class, "args")
                        .addStatement("$T.exit(new $T().launch(args))", System.class, name)
                        .build())
                .addMethod(wire(job));
    }

    private static MethodSpec wire(JobModel job) {
        MethodSpec.Builder wire = Code.override("wire")
                .addParameter(Names.JOB, "job")
                .addParameter(ArrayTypeName.of(ArrayTypeName.of(Names.PATH)), "inputs")
                .addParameter(Names.PATH, "output")
                .addException(IOException.class);
        for (int step = 0; step < job.inputs().size(); step++) {
            wire.addStatement(
                    "$T.read(job, inputs[$L])", generated(job.inputs().get(step).end(), "Jobs"), step);
            if (job.inputs().size() > 1) {
                wire.addStatement("$T.assign(job, $L)", Names.runtime("hadoop.job", "StepInputFormat"), step);
            }
        }
        wire.addStatement("job.setMapperClass($T.class)", Names.generated(job.name(), "Mapper"));
        job.reduction()
                .ifPresentOrElse(
                        reduction -> addShuffle(reduction, wire)
                                .addStatement("reduceWith(job, $T.class)", Names.generated(job.name(), "Reducer")),
                        () -> wire.addStatement("job.setNumReduceTasks(0)"));
        job.results()
                .ifPresentOrElse(
                        end -> wire.addStatement("$T.write(job, output)", generated(end, "Jobs")),
                        () -> wire.addStatement("$T.writeNoResults(job, output)", OUTPUTS));
        for (JobModel.NamedOutput output : job.outputs()) {
            wire.addStatement(
                    "$T.add(job, $L, new $T<>())",
                    OUTPUTS,
                    Code.string(output.folder()),
                    generated(output.end(), "OutputFormat"));
        }
        return wire.build();
    }

    private static MethodSpec.Builder addShuffle(JobModel.Reduction reduction, MethodSpec.Builder wire) {
        List<JobModel.GroupParameter> groups = reduction.groups();
        wire.addStatement("$L", shuffle(reduction.key().type(), "Keys", reduction.ranks(), reduction));
        wire.addStatement("$L", shuffle(groups.get(0).value().type(), "Values", groups.size() > 1, reduction));
        return reduction.combines()
                ? wire.addStatement("job.setCombinerClass($T.class)", Names.runtime("hadoop.job", "StepCombiner"))
                : wire;
    }

    /** A record crosses bare where it can. What a combiner writes must have one class, which a sealed type has not. */
    private static CodeBlock shuffle(FieldType type, String half, boolean isTagged, JobModel.Reduction reduction) {
        return type.isRecord() && !isTagged && !(reduction.combines() && type instanceof FieldType.Sealed)
                ? CodeBlock.of("$T.shuffle$L(job)", Names.generated((ClassName) type.name(), "Jobs"), half)
                : CodeBlock.of(
                        "$T.$L(job)", Names.runtime("hadoop.shuffle", "StepShuffle"), half.toLowerCase(Locale.ROOT));
    }

    private static ClassName generated(JobModel.End end, String suffix) {
        return Names.generated(end.record().name(), suffix);
    }
}
