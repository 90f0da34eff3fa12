package io.splitwright.processor.job;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.JobsClass;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import java.io.IOException;
import java.util.Locale;
import javax.lang.model.element.Modifier;

/** Emits the driver of a job. */
final class DriverClass {
    private DriverClass() {}

    static TypeSpec.Builder of(JobModel job) {
        ClassName name = Names.generated(job.name(), "Driver");
        TypeSpec.Builder driver = Code.finalClass(name)
                .addJavadoc(
                        "Runs {@code $L}. Its arguments are Hadoop's generic options, the inputs, and the output.\n",
                        job.name().simpleName())
                .superclass(Names.runtime("JobDriver"))
                .addMethod(Code.constructor(Code.string(job.name().simpleName())))
                .addMethod(MethodSpec.methodBuilder("main")
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                        .addParameter(String[].class, "args")
                        .addStatement("$T.exit(new $T().launch(args))", System.class, name)
                        .build());
        MethodSpec.Builder wire = Code.override("wire")
                .addParameter(Names.JOB, "job")
                .addParameter(ArrayTypeName.of(Names.PATH), "inputs")
                .addParameter(Names.PATH, "output")
                .addException(IOException.class)
                .addStatement(
                        "$T.read(job, inputs)", jobsOf(job.input().record().name()))
                .addStatement("job.setMapperClass($T.class)", Names.generated(job.name(), "Mapper"));
        job.reduction()
                .ifPresentOrElse(
                        reduction -> wire.addStatement("$L", shuffle(reduction.key(), "Key", name, driver))
                                .addStatement("$L", shuffle(reduction.value(), "Value", name, driver))
                                .addStatement("reduceWith(job, $T.class)", Names.generated(job.name(), "Reducer")),
                        () -> wire.addStatement("job.setNumReduceTasks(0)"));
        wire.addStatement("$T.write(job, output)", jobsOf(job.output().record().name()));
        return driver.addMethod(wire.build());
    }

    /** A record wires itself; for any other type the driver gets a serialization. The side is Key or Value. */
    private static CodeBlock shuffle(FieldType type, String side, ClassName driverName, TypeSpec.Builder driver) {
        if (type.isRecord()) {
            return CodeBlock.of("$T.shuffle$Ls(job)", jobsOf((ClassName) type.name()), side);
        }
        ClassName serialization = driverName.nestedClass(side + "Serialization");
        driver.addType(
                JobsClass.plainSerialization(serialization, Names.runtime("hadoop.shuffle", "Plain" + side), type));
        return CodeBlock.of(
                "$T.$Ls(job, new $T())",
                Names.runtime("hadoop.shuffle", "Shuffles"),
                side.toLowerCase(Locale.ROOT),
                serialization);
    }

    private static ClassName jobsOf(ClassName record) {
        return Names.generated(record, "Jobs");
    }
}
