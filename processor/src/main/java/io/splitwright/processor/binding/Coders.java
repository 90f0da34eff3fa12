package io.splitwright.processor.binding;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Begins the decoder and the encoder that are nested in {@code XFiles}.
 *
 * @param members those of the outer class
 * @param shape the expression of the {@code FileShape}
 */
public record Coders(Declaration record, Members members, CodeBlock shape) {
    public static final ClassName SETTINGS = Names.runtime("Settings");

    /** A decoder whose base class takes the context, the shape, then {@code more}. */
    public TypeSpec.Builder decoder(ClassName base, CodeBlock... more) {
        return begin("Decoder", base, Names.runtime("format.scan", "ReadContext"), "context", shapeAnd(more));
    }

    /** An encoder whose base class takes the settings, the shape, then {@code more}. */
    public TypeSpec.Builder encoder(ClassName base, CodeBlock... more) {
        return begin("Encoder", base, SETTINGS, "settings", shapeAnd(more));
    }

    /** A decoder or an encoder whose base class takes only the settings. */
    public TypeSpec.Builder plain(String suffix, ClassName base) {
        return begin(suffix, base, SETTINGS, "settings", List.of());
    }

    /** The constructor call, within a decoder. {@code stored} gives the value of a field or of the content. */
    public CodeBlock construct(Function<Component, CodeBlock> stored) {
        List<CodeBlock> arguments = record.components().stream()
                .map(component -> value(component, stored))
                .toList();
        return CodeBlock.of("new $T($L)", record.name(), Code.arguments(arguments));
    }

    /** The expression of one component, within a decoder. */
    public static CodeBlock value(Component component, Function<Component, CodeBlock> stored) {
        return switch (component.role()) {
            case FILE_PATH -> CodeBlock.of("filePath()");
            case FILE_SIZE -> CodeBlock.of("fileSize()");
            case MODIFIED_AT -> CodeBlock.of("modifiedAt()");
            case FILE_TRAILER ->
                CodeBlock.of(component.type().is(Scalar.BYTES) ? "fileTrailer.clone()" : "fileTrailer");
            case OFFSET -> CodeBlock.of("offset()");
            case PARTITION -> partition(component, "context()");
            case PARENT ->
                CodeBlock.of(
                        "$L($T.class)",
                        component.isOptional() ? "optionalParent" : "parent",
                        component.valueType().name());
            case CONTENT, FIELD -> stored.apply(component);
        };
    }

    /** The value of a {@code @Partition}, within a decoder. {@code source} is what has the {@code piece()}. */
    public static CodeBlock partition(Component component, String source) {
        return CodeBlock.of("this.partitions.$LValue($L.piece())", component.name(), source);
    }

    /** The simple name of the class that reads and spells a record's partitions. */
    public static String partitionsOf(Declaration record) {
        return record.name().simpleName() + "FilesPartitions";
    }

    private List<CodeBlock> shapeAnd(CodeBlock... more) {
        return Stream.concat(Stream.of(shape), Stream.of(more)).toList();
    }

    private TypeSpec.Builder begin(
            String suffix, ClassName base, ClassName parameterType, String parameter, List<CodeBlock> more) {
        List<CodeBlock> arguments =
                Stream.concat(Stream.of(CodeBlock.of(parameter)), more.stream()).toList();
        TypeSpec.Builder coder = TypeSpec.classBuilder(record.name().simpleName() + "Files" + suffix)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(base, record.name()))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(parameterType, parameter)
                        .addStatement("super($L)", Code.arguments(arguments))
                        .build());
        if (record.find(Role.PARTITION).isEmpty()) {
            return coder;
        }
        ClassName partitions = ClassName.get("", partitionsOf(record));
        coder.addField(FieldSpec.builder(partitions, "partitions", Modifier.PRIVATE, Modifier.FINAL)
                .initializer("new $T(settings())", partitions)
                .build());
        return suffix.equals("Decoder")
                ? coder
                : coder.addMethod(Code.publicOverride("partitions")
                        .returns(ParameterizedTypeName.get(
                                Names.runtime("format.partition", "FolderChoice"), record.name()))
                        .addStatement("return partitions")
                        .build());
    }
}
