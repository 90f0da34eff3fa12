package io.splitwright.processor.binding.content;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.binding.Projections;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import io.splitwright.runtime.format.schema.Scalar;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Supplier;

/** A whole file as one component. */
public record WholeFileBinding(Charset charset) implements Binding {
    @Override
    public TypeSpec.Builder decoder(Coders coders) {
        Members members = coders.members().nested();
        Declaration record = coders.record();
        List<CodeBlock> arguments =
                record.components().stream().map(each -> read(each, members)).toList();
        Projections projections = new Projections(record);
        return members.addTo(coders.plain("Decoder", runtime("WholeFileDecoder")))
                .addMethod(Code.override("decode")
                        .returns(record.name())
                        .addParameter(runtime("WholeFile"), "file")
                        .addException(IOException.class)
                        .addStatement("return new $T($L)", record.name(), Code.arguments(arguments))
                        .build())
                .addMethod(projections.method(
                        Code.override("project")
                                .addParameter(runtime("WholeFile"), "file")
                                .addException(IOException.class),
                        projections.each(each -> projections.put(each, read(each, members)))))
                .addMethod(Code.publicOverride("needsContent")
                        .returns(boolean.class)
                        .addParameter(Projections.PROJECTION, "out")
                        .addStatement(
                                "return $L",
                                projections.wants(record.find(Role.CONTENT).orElseThrow()))
                        .build());
    }

    @Override
    public TypeSpec.Builder encoder(Coders coders) {
        Members members = coders.members().nested();
        Declaration record = coders.record();
        CodeBlock write = writeContent(record.find(Role.CONTENT).orElseThrow(), members);
        TypeSpec.Builder encoder = members.addTo(coders.plain("Encoder", runtime("WholeFileEncoder")));
        record.find(Role.FILE_PATH)
                .ifPresent(path -> encoder.addMethod(Code.override("path")
                        .returns(String.class)
                        .addParameter(record.name(), "record")
                        .addParameter(ParameterizedTypeName.get(Supplier.class, String.class), "otherwise")
                        .addStatement("return $L", path.on("record"))
                        .build()));
        return encoder.addMethod(Code.override("encode")
                .addParameter(record.name(), "record")
                .addParameter(runtime("WholeFileSink"), "file")
                .addException(IOException.class)
                .addStatement("$L", write)
                .build());
    }

    private CodeBlock read(Component component, Members members) {
        return switch (component.role()) {
            case FILE_PATH -> CodeBlock.of("file.path()");
            case FILE_SIZE -> CodeBlock.of("file.size()");
            case MODIFIED_AT -> CodeBlock.of("file.modifiedAt()");
            case PARTITION -> Coders.partition(component, "file");
            case OFFSET -> CodeBlock.of("0L");
            case CONTENT, FIELD, PARENT, FILE_TRAILER -> readContent(component.type(), members);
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

    public static ClassName runtime(String name) {
        return Names.runtime("format.wholefile", name);
    }
}
