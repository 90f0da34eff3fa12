package io.splitwright.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import java.util.List;

/** Emits the Hadoop classes of a format. They only hand a {@code FORMAT} to the runtime. */
public final class HadoopClasses {

    private final Declaration declaration;
    private final ClassName record;

    private final TypeVariableName keyVariable;

    public HadoopClasses(Declaration declaration) {
        this.declaration = declaration;
        this.record = declaration.name();

        this.keyVariable = TypeVariableName.get(record.simpleNames().contains("K") ? "KEY" : "K");
    }

    /** For a record with a layout. */
    public Generation ofLayout(boolean isWholeFile, boolean writesParquet) {
        Generation reading = new Generation(List.of("InputFormat", "RecordReader", "Jobs"), () -> reading(isWholeFile));
        return reading.and(
                writesParquet ? writing("Part", "Parquet") : writing(isWholeFile ? "WholeFile" : "Part", "Files"));
    }

    /** For a record that has only {@code @ParquetOutput}. */
    public Generation ofParquet() {
        return writing("Part", "Parquet")
                .and(new Generation(List.of("Jobs"), () -> List.of(new JobsClass(declaration).writeOnly())));
    }

    private List<TypeSpec.Builder> reading(boolean isWholeFile) {
        CodeBlock format = CodeBlock.of("$T.FORMAT", Names.generated(record, "Files"));
        ClassName key = isWholeFile ? Names.TEXT : Names.hadoop("io", "LongWritable");
        ClassName reader = Names.generated(record, "RecordReader");

        return List.of(
                begin(
                                "InputFormat",
                                "Plans the splits of {@code $L} files.",
                                "hadoop.input",
                                "RecordInputFormat",
                                key,
                                record)
                        .addMethod(Code.constructor(format))
                        .addMethod(Code.publicOverride("createRecordReader")
                                .returns(reader)
                                .addParameter(Names.hadoop("mapreduce", "InputSplit"), "split")
                                .addParameter(Names.hadoop("mapreduce", "TaskAttemptContext"), "context")
                                .addStatement("return new $T()", reader)
                                .build()),
                begin(
                                "RecordReader",
                                "Reads the {@code $L} records of one split.",
                                "hadoop.input",
                                isWholeFile ? "PathRecordReader" : "OffsetRecordReader",
                                record)
                        .addMethod(Code.constructor(format)),
                new JobsClass(declaration).withFormats(key));
    }

    /** Takes the start of the base classes' names, and the end of that of the class with the format. */
    private Generation writing(String kind, String holder) {
        ClassName writer = Names.generated(record, "RecordWriter");
        CodeBlock format = CodeBlock.of("$T.FORMAT", Names.generated(record, holder));
        return new Generation(
                List.of("OutputFormat", "RecordWriter"),
                () -> List.of(
                        keyed("OutputFormat", "Writes {@code $L} files through the job's committer.", kind)
                                .addMethod(Code.constructor())
                                .addMethod(Code.override("newWriter")
                                        .returns(ParameterizedTypeName.get(writer, keyVariable))
                                        .addStatement("return new $T<>()", writer)
                                        .build()),
                        keyed("RecordWriter", "Writes the {@code $L} records of one task.", kind)
                                .addMethod(Code.constructor(format))));
    }

    private TypeSpec.Builder keyed(String suffix, String summary, String kind) {
        return begin(suffix, summary, "hadoop.output", kind + suffix, keyVariable, record)
                .addJavadoc("\n@param <$L> the type of the job's output keys\n", keyVariable.name())
                .addTypeVariable(keyVariable);
    }

    private TypeSpec.Builder begin(
            String suffix, String summary, String basePackage, String base, TypeName... arguments) {
        return Code.finalClass(Names.generated(record, suffix))
                .addJavadoc(summary + "\n", record.simpleName())
                .superclass(ParameterizedTypeName.get(Names.runtime(basePackage, base), arguments));
    }
}
