package io.splitwright.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import java.io.IOException;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Emits {@code XJobs}, which wires a record into a job and holds its serialization. */
public final class JobsClass {
    private static final ClassName SHUFFLES = Names.runtime("hadoop.shuffle", "Shuffles");
    private static final ClassName FORMATS = Names.runtime("hadoop.job", "Formats");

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
        return finish(
                begin().addMethod(method("read", "Makes the job read these files, directories or globs.")
                                .addParameter(ArrayTypeName.of(Names.PATH), "paths")
                                .varargs()
                                .addException(IOException.class)
                                .addStatement(
                                        "$T.read(job, new $T(), $T.class, paths)",
                                        FORMATS,
                                        generated("InputFormat"),
                                        keyType)
                                .build())
                        .addMethod(write()),
                CodeBlock.of("$T.FORMAT.schema()", generated("Files")));
    }

    /** For a record that has {@code @ParquetOutput} and no layout. */
    TypeSpec.Builder writeOnly() {
        return shuffleOnly().addMethod(write());
    }

    private MethodSpec write() {
        return method("write", "Makes the job write into a directory that does not exist yet.")
                .addParameter(Names.PATH, "directory")
                .addStatement(
                        "$T.write(job, new $T<>(), new $T(), directory)",
                        FORMATS,
                        generated("OutputFormat"),
                        serialization)
                .build();
    }

    /** For a record that is only {@code @Shuffled}. */
    public TypeSpec.Builder shuffleOnly() {
        Schemas schemas = new Schemas(component -> Optional.empty());
        ClassName holder = name.nestedClass(ShuffledTypes.SCHEMA_CLASS);
        return finish(begin(), CodeBlock.of("$T.get()", holder))
                .addType(Code.utilityClass(holder)
                        .addModifiers(Modifier.STATIC)
                        .addJavadoc("Needs no Hadoop.\n")
                        .addMethod(Code.staticMethod("get", "The record's components.")
                                .returns(Schemas.of(record.name()))
                                .addStatement("return $L()", schemas.methodFor(record))
                                .build())
                        .addMethods(schemas.methods())
                        .build());
    }

    private TypeSpec.Builder begin() {
        return Code.utilityClass(name)
                .addJavadoc(
                        "Wires {@code $L} records into a job.\n", record.name().simpleName());
    }

    private TypeSpec.Builder finish(TypeSpec.Builder jobs, CodeBlock schema) {
        return jobs.addMethod(method("shuffleValues", "Makes these records the values that the mapper writes.")
                        .addStatement("$T.values(job, new $T())", SHUFFLES, serialization)
                        .build())
                .addMethod(method("shuffleKeys", "Makes these records the mapper's keys, sorted by component.")
                        .addStatement("$T.keys(job, new $T())", SHUFFLES, serialization)
                        .build())
                .addType(serialization(
                                serialization,
                                ParameterizedTypeName.get(
                                        Names.runtime("hadoop.shuffle", "RecordSerialization"), record.name()))
                        .addMethod(Code.constructor(CodeBlock.of("$T.class", record.name())))
                        .addMethod(Code.publicOverride("schema")
                                .returns(Schemas.of(record.name()))
                                .addStatement("return $L", schema)
                                .build())
                        .build());
    }

    private static TypeSpec.Builder serialization(ClassName name, TypeName base) {
        return Code.finalClass(name)
                .addJavadoc("Hadoop creates this by name, on both sides of the shuffle.\n")
                .addModifiers(Modifier.STATIC)
                .superclass(base);
    }

    private static MethodSpec.Builder method(String name, String summary) {
        return Code.staticMethod(name, summary).addParameter(Names.JOB, "job");
    }

    private ClassName generated(String suffix) {
        return Names.generated(record.name(), suffix);
    }
}
