package io.splitwright.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Policies;
import io.splitwright.processor.model.Precision;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Emits {@code XFiles}: the record's format, and its reading and writing in plain Java. It names no type of Hadoop. */
public final class FilesClass {
    private final Declaration record;
    private final Policies policies;

    public FilesClass(Declaration record, Policies policies) {
        this.record = record;
        this.policies = policies;
    }

    /**
     * The class.
     *
     * @param layout the expression of the {@code FileLayout}
     * @param members has the constants that it and the {@code coders} name
     * @param coders the nested decoder and encoder
     */
    public TypeSpec.Builder emit(
            CodeBlock layout,
            Members members,
            List<TypeSpec> coders,
            Function<Component, Optional<Precision>> precision) {
        ClassName name = Names.generated(record.name(), "Files");
        ClassName format = Names.runtime("RecordFormat");
        Schemas schemas = new Schemas(precision);
        List<CodeBlock> arguments = List.of(
                CodeBlock.of("$T::$L", name, schemas.methodFor(record)),
                layout,
                inputPolicy(),
                Code.badRecordPolicy(policies.maxShare()));

        return Code.utilityClass(name)
                .addJavadoc(
                        "Reads and writes {@code $L} files, with or without an engine.\n",
                        record.name().simpleName())
                .addFields(members.constants())
                .addField(FieldSpec.builder(
                                ParameterizedTypeName.get(format, record.name()),
                                "FORMAT",
                                Modifier.PUBLIC,
                                Modifier.STATIC,
                                Modifier.FINAL)
                        .addJavadoc("The schema, the decoder and the encoder.\n")
                        .initializer("new $T<>($>$>$L$<$<)", format, Code.arguments(arguments))
                        .build())
                .addMethod(read(Path.class, "path", "The records of a file or a folder. Close the stream."))
                .addMethod(read(
                        InputStream.class,
                        "in",
                        "The records of a file's bytes. Closing the stream closes {@code in}."))
                .addMethods(writing(record))
                .addMethods(schemas.methods())
                .addTypes(coders);
    }

    private MethodSpec read(Class<?> source, String parameter, String summary) {
        return withOptions(Code.staticMethod("read", summary).addParameter(source, parameter))
                .returns(ParameterizedTypeName.get(ClassName.get(Stream.class), record.name()))
                .addStatement("return FORMAT.read($L, options)", parameter)
                .build();
    }

    /** The methods that hand records to a class's {@code FORMAT}. */
    static List<MethodSpec> writing(Declaration record) {
        TypeName some = WildcardTypeName.subtypeOf(record.name());
        return Stream.of(Iterable.class, Stream.class)
                .map(type -> write(ParameterizedTypeName.get(ClassName.get(type), some)))
                .toList();
    }

    private static MethodSpec write(TypeName records) {
        return withOptions(Code.staticMethod("write", "Writes the records, which appear all together or not at all.")
                        .addParameter(Path.class, "path")
                        .addParameter(records, "records"))
                .addStatement("FORMAT.write(path, records, options)")
                .build();
    }

    private static MethodSpec.Builder withOptions(MethodSpec.Builder method) {
        return method.addParameter(ArrayTypeName.of(Names.runtime("FileOption")), "options")
                .varargs()
                .addException(IOException.class);
    }

    private CodeBlock inputPolicy() {
        List<CodeBlock> calls = new ArrayList<>();
        if (!policies.include().isEmpty()) {
            calls.add(CodeBlock.of(
                    "include($L)", policies.include().stream().map(Code::string).collect(CodeBlock.joining(", "))));
        }
        if (!policies.recursive()) {
            calls.add(CodeBlock.of("recursive(false)"));
        }
        if (policies.mode() == SplitPolicy.Mode.NEVER) {
            calls.add(CodeBlock.of("neverSplit()"));
        }
        policies.minSize().ifPresent(size -> calls.add(CodeBlock.of("minSize($L)", Code.size(size))));
        policies.maxSize().ifPresent(size -> calls.add(CodeBlock.of("maxSize($L)", Code.size(size))));
        if (policies.slop() != Policies.DEFAULT_SLOP) {
            calls.add(CodeBlock.of("slop($L)", policies.slop()));
        }
        if (!policies.pack()) {
            calls.add(CodeBlock.of("pack(false)"));
        }
        return Code.chain(CodeBlock.of("$T.defaults()", Names.runtime("format.listing", "InputPolicy")), calls);
    }
}
