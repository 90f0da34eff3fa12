package io.splitwright.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Policies;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Begins the four classes of a format: name, superclass, Javadoc, constructor, and the methods that tie them together.
 * A base class for reading has the record as its type argument; one for writing has the key and the record.
 */
public final class FormatClasses {
    private final ClassName record;
    private final Policies policies;

    public FormatClasses(ClassName record, Policies policies) {
        this.record = record;
        this.policies = policies;
    }

    /** The input format. Its base class takes the {@code InputPolicy}, then {@code moreArguments}. */
    public TypeSpec.Builder inputFormat(ClassName base, CodeBlock... moreArguments) {
        ClassName reader = Names.generated(record, "RecordReader");
        return Code.finalClass(Names.generated(record, "InputFormat"))
                .addJavadoc("Plans the splits of {@code $L} files.\n", record.simpleName())
                .superclass(ParameterizedTypeName.get(base, record))
                .addMethod(Code.constructor(Stream.concat(Stream.of(inputPolicy()), Stream.of(moreArguments))
                        .toArray(CodeBlock[]::new)))
                .addMethod(MethodSpec.methodBuilder("createRecordReader")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PUBLIC)
                        .returns(reader)
                        .addParameter(Names.hadoop("mapreduce", "InputSplit"), "split")
                        .addParameter(Names.hadoop("mapreduce", "TaskAttemptContext"), "context")
                        .addStatement("return new $T()", reader)
                        .build());
    }

    public TypeSpec.Builder recordReader(ClassName base, CodeBlock... superArguments) {
        return Code.finalClass(Names.generated(record, "RecordReader"))
                .addJavadoc("Reads the {@code $L} records of one split.\n", record.simpleName())
                .superclass(ParameterizedTypeName.get(base, record))
                .addMethod(Code.constructor(superArguments));
    }

    public TypeSpec.Builder outputFormat(ClassName base, CodeBlock... superArguments) {
        ClassName writer = Names.generated(record, "RecordWriter");
        return keyed("OutputFormat", "Writes {@code $L} files through the job's committer.\n", base, superArguments)
                .addMethod(Code.override("newWriter")
                        .returns(ParameterizedTypeName.get(writer, keyVariable()))
                        .addStatement("return new $T<>()", writer)
                        .build());
    }

    public TypeSpec.Builder recordWriter(ClassName base, CodeBlock... superArguments) {
        return keyed("RecordWriter", "Writes the {@code $L} records of one task.\n", base, superArguments);
    }

    /** The type parameter of the output format and the writer. */
    public TypeVariableName keyVariable() {
        return TypeVariableName.get(record.simpleNames().contains("K") ? "KEY" : "K");
    }

    public CodeBlock badRecordPolicy() {
        return Code.badRecordPolicy(policies.maxShare());
    }

    private TypeSpec.Builder keyed(String suffix, String summary, ClassName base, CodeBlock... superArguments) {
        return Code.finalClass(Names.generated(record, suffix))
                .addJavadoc(summary, record.simpleName())
                .addJavadoc(
                        "\n@param <$L> the type of the job's output keys\n",
                        keyVariable().name())
                .addTypeVariable(keyVariable())
                .superclass(ParameterizedTypeName.get(base, keyVariable(), record))
                .addMethod(Code.constructor(superArguments));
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
        return Code.chain(CodeBlock.of("$T.defaults()", Names.runtime("split", "InputPolicy")), calls);
    }
}
