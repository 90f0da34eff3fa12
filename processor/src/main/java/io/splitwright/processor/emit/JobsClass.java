package io.splitwright.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import java.io.IOException;
import javax.lang.model.element.Modifier;

/** Emits {@code XJobs}, which wires a record into a job and holds its serialization. */
public final class JobsClass {
    private static final ClassName SHUFFLES = Names.runtime("shuffle", "Shuffles");
    private static final ClassName FORMATS = Names.runtime("job", "Formats");

    private final Declaration record;
    private final ClassName name;
    private final ClassName serialization;

    public JobsClass(Declaration record) {
        this.record = record;
        this.name = Names.generated(record.name(), "Jobs");
        this.serialization = name.nestedClass("ShuffleSerialization");
    }

    /** For a record with a layout, whose reader gives keys of {@code keyType}. */
    public TypeSpec.Builder withFormats(ClassName keyType) {
        return finish(begin().addMethod(method("read", "Makes the job read these files, directories or globs.")
                        .addParameter(ArrayTypeName.of(Names.PATH), "paths")
                        .varargs()
                        .addException(IOException.class)
                        .addStatement(
                                "$T.read(job, new $T(), $T.class, paths)", FORMATS, generated("InputFormat"), keyType)
                        .build())
                .addMethod(method("write", "Makes the job write into a directory that does not exist yet.")
                        .addParameter(Names.PATH, "directory")
                        .addStatement(
                                "$T.write(job, new $T<>(), new $T(), directory)",
                                FORMATS,
                                generated("OutputFormat"),
                                serialization)
                        .build()));
    }

    /** For a record that is only {@code @Shuffled}. */
    public TypeSpec.Builder shuffleOnly() {
        return finish(begin());
    }

    private TypeSpec.Builder begin() {
        return Code.finalClass(name)
                .addJavadoc(
                        "Wires {@code $L} records into a job.\n", record.name().simpleName())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
    }

    private TypeSpec.Builder finish(TypeSpec.Builder jobs) {
        return jobs.addMethod(method("shuffleValues", "Makes these records the values that the mapper writes.")
                        .addStatement("$T.values(job, new $T())", SHUFFLES, serialization)
                        .build())
                .addMethod(method("shuffleKeys", "Makes these records the mapper's keys, sorted by component.")
                        .addStatement("$T.keys(job, new $T())", SHUFFLES, serialization)
                        .build())
                .addType(Serializations.ofRecord(serialization, record));
    }

    private static MethodSpec.Builder method(String name, String summary) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n", summary)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addParameter(Names.JOB, "job");
    }

    private ClassName generated(String suffix) {
        return Names.generated(record.name(), suffix);
    }
}
