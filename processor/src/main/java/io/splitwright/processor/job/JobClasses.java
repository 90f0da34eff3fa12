package io.splitwright.processor.job;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Names;
import java.util.ArrayList;
import java.util.List;

/** Emits the classes of a job. Its mapper and its reducer only hand its steps to the runtime. */
final class JobClasses {
    private JobClasses() {}

    static List<TypeSpec.Builder> emit(JobModel job) {
        List<TypeSpec.Builder> classes =
                new ArrayList<>(List.of(new StepsClass(job).emit(), task(job, "Mapper", "map"), DriverClass.of(job)));
        if (job.reduction().isPresent()) {
            classes.add(task(job, "Reducer", "reduce"));
        }
        return classes;
    }

    private static TypeSpec.Builder task(JobModel job, String suffix, String kind) {
        return Code.finalClass(Names.generated(job.name(), suffix))
                .addJavadoc(
                        "Runs the $L tasks of {@code $L}.\n", kind, job.name().simpleName())
                .superclass(Names.runtime("hadoop.job", "Step" + suffix))
                .addMethod(Code.constructor(newSteps(job)));
    }

    static CodeBlock newSteps(JobModel job) {
        return CodeBlock.of("new $T()", Names.generated(job.name(), "JobSteps"));
    }
}
