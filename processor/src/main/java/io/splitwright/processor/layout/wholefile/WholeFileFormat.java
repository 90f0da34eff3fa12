package io.splitwright.processor.layout.wholefile;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.FormatClasses;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.layout.Format;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.model.Scalar;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Emits the classes of a record that is one whole file. */
record WholeFileFormat(Declaration record, Charset charset, OptionalLong maxFileSize, boolean decompress)
        implements Format {

    @Override
    public Optional<String> whyNeverCut() {
        return Optional.of("each record is a whole file");
    }

    @Override
    public List<TypeSpec.Builder> emit(FormatClasses classes) {
        return List.of(
                decompress
                        ? classes.inputFormat(runtime("WholeFileInputFormat"), CodeBlock.of("true"))
                        : classes.inputFormat(runtime("WholeFileInputFormat")),
                reader(classes),
                classes.outputFormat(runtime("WholeFileOutputFormat")),
                writer(classes));
    }

    private TypeSpec.Builder reader(FormatClasses classes) {
        Members members = new Members();
        List<CodeBlock> arguments =
                record.components().stream().map(each -> read(each, members)).toList();
        return members.addTo(
                        classes.recordReader(runtime("WholeFileRecordReader"), options(), classes.badRecordPolicy()))
                .addMethod(Code.override("decode")
                        .returns(record.name())
                        .addParameter(runtime("WholeFile"), "file")
                        .addException(IOException.class)
                        .addStatement("return new $T($L)", record.name(), Code.arguments(arguments))
                        .build());
    }

    private CodeBlock options() {
        List<CodeBlock> calls = new ArrayList<>();
        maxFileSize.ifPresent(size -> calls.add(CodeBlock.of("maxFileSize($L)", Code.size(size))));
        if (decompress) {
            calls.add(CodeBlock.of("decompress(true)"));
        }
        if (content().type() instanceof FieldType.Streamed) {
            calls.add(CodeBlock.of("streamed()"));
        }
        return Code.chain(CodeBlock.of("$T.defaults()", runtime("WholeFileOptions")), calls);
    }

    private CodeBlock read(Component component, Members members) {
        return switch (component.role()) {
            case FILE_PATH -> CodeBlock.of("file.path()");
            case FILE_SIZE -> CodeBlock.of("file.size()");
            case MODIFIED_AT -> CodeBlock.of("file.modifiedAt()");
            case OFFSET -> CodeBlock.of("0L");
            case CONTENT, FIELD -> readContent(component.type(), members);
        };
    }

    private CodeBlock readContent(FieldType type, Members members) {
        if (type instanceof FieldType.Encoded encoded) {
            return CodeBlock.of("file.content($L)", members.plugin("codec", encoded.codec()));
        }
        if (type instanceof FieldType.Streamed) {
            return CodeBlock.of("file.handle()");
        }
        return type.is(Scalar.STRING)
                ? CodeBlock.of("file.text($L)", members.charset(charset))
                : CodeBlock.of("file.bytes()");
    }

    private TypeSpec.Builder writer(FormatClasses classes) {
        Members members = new Members();
        CodeBlock write = writeContent(content(), members);
        TypeSpec.Builder writer =
                members.addTo(classes.recordWriter(runtime("WholeFileRecordWriter"), CodeBlock.of("$L", decompress)));
        record.find(Role.FILE_PATH)
                .ifPresent(path -> writer.addMethod(Code.override("path")
                        .returns(String.class)
                        .addParameter(classes.keyVariable(), "key")
                        .addParameter(record.name(), "record")
                        .addStatement("return $L", path.on("record"))
                        .build()));
        return writer.addMethod(Code.override("encode")
                .addParameter(record.name(), "record")
                .addParameter(runtime("WholeFileSink"), "file")
                .addException(IOException.class)
                .addStatement("$L", write)
                .build());
    }

    private CodeBlock writeContent(Component content, Members members) {
        CodeBlock value = content.on("record");
        if (content.type() instanceof FieldType.Encoded encoded) {
            return CodeBlock.of("file.content($L, $L)", value, members.plugin("codec", encoded.codec()));
        }
        if (content.type() instanceof FieldType.Streamed) {
            return CodeBlock.of("file.copy($L)", value);
        }
        return content.type().is(Scalar.STRING)
                ? CodeBlock.of("file.text($L, $L)", value, members.charset(charset))
                : CodeBlock.of("file.bytes($L)", value);
    }

    private Component content() {
        return record.find(Role.CONTENT).orElseThrow();
    }

    private static ClassName runtime(String name) {
        return Names.runtime("wholefile", name);
    }
}
