package io.splitwright.processor.binding.content;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.binding.Projections;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import io.splitwright.runtime.format.schema.Scalar;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/**
 * A payload as one component: text, bytes, what a codec gives, or a record of another binding.
 *
 * @param header the component that holds the file's header
 */
public record ContentBinding(Optional<Component> header) implements Binding {
    private static final ClassName WINDOW = Names.runtime("format.scan", "Window");
    private static final ClassName BUFFER = Names.runtime("format.sink", "RecordBuffer");
    private static final ClassName DECODER = Names.runtime("format.scan", "RecordDecoder");
    private static final ClassName ENCODER = Names.runtime("format.sink", "RecordEncoder");

    @Override
    public TypeSpec.Builder decoder(Coders coders) {
        Members members = coders.members().nested();
        TypeSpec.Builder decoder = coders.decoder(Names.runtime("format.binding.content", "ContentDecoder"));
        header.ifPresent(holder -> decoder.addField(holder.type().name(), "header", Modifier.PRIVATE)
                .addMethod(Code.publicOverride("decodeHeader")
                        .addParameter(WINDOW, "in")
                        .addException(IOException.class)
                        .addStatement("header = $L", read(holder, "headerCodec", members))
                        .build()));
        inner(coders)
                .ifPresent(record -> decoder.addField(binding(DECODER, record, "newDecoder(context())"))
                        .addMethod(Code.publicOverride("startFile")
                                .returns(ParameterizedTypeName.get(
                                        ClassName.get(Optional.class), Names.runtime("format.scan", "Survey")))
                                .addStatement("return binding.startFile()")
                                .build()));
        if (isSealed(coders)) {
            decoder.addMethod(Code.publicOverride("recall")
                    .addParameter(WINDOW, "in")
                    .addException(IOException.class)
                    .addStatement("binding.recall(in)")
                    .build());
        }
        Function<Component, CodeBlock> stored = each -> each.role() == Role.CONTENT
                ? read(each, "codec", members)
                : CodeBlock.of(each.type().is(Scalar.BYTES) ? "header.clone()" : "header");
        CodeBlock construct = coders.construct(stored);
        Projections projections = new Projections(coders.record());
        CodeBlock project = projections.each(
                each -> each.role() == Role.CONTENT && each.type().isRecord()
                        ? projections.putRecord(each)
                        : projections.put(each, Coders.value(each, stored)));
        return members.addTo(decoder)
                .addMethod(Code.publicOverride("decode")
                        .returns(coders.record().name())
                        .addParameter(WINDOW, "in")
                        .addException(IOException.class)
                        .addStatement("return $L", construct)
                        .build())
                .addMethod(projections.method(
                        Code.publicOverride("project")
                                .addParameter(WINDOW, "in")
                                .addException(IOException.class),
                        project));
    }

    @Override
    public TypeSpec.Builder encoder(Coders coders) {
        Members members = coders.members().nested();
        ClassName record = coders.record().name();
        TypeSpec.Builder encoder = coders.plain("Encoder", ENCODER);
        inner(coders).ifPresent(inner -> encoder.addField(binding(ENCODER, inner, "newEncoder(settings())")));
        if (isSealed(coders)) {
            encoder.addMethod(
                    Code.publicOverride("taken").addStatement("binding.taken()").build());
        }
        header.ifPresent(holder -> encoder.addMethod(put(
                Code.publicOverride("encodeLead").addParameter(record, "record").addParameter(long.class, "index"),
                holder,
                "headerCodec",
                members)));
        return members.addTo(encoder.addMethod(put(
                Code.publicOverride("encode").addParameter(record, "record"),
                coders.record().find(Role.CONTENT).orElseThrow(),
                "codec",
                members)));
    }

    private static Optional<ClassName> inner(Coders coders) {
        return coders.record()
                .find(Role.CONTENT)
                .map(Component::type)
                .filter(FieldType::isRecord)
                .map(type -> (ClassName) type.name());
    }

    private static boolean isSealed(Coders coders) {
        return coders.record().find(Role.CONTENT).orElseThrow().type() instanceof FieldType.Sealed;
    }

    private static FieldSpec binding(ClassName type, ClassName record, String factory) {
        return FieldSpec.builder(ParameterizedTypeName.get(type, record), "binding", Modifier.PRIVATE, Modifier.FINAL)
                .initializer(
                        "$T.of($T.FORMAT.layout()).$L",
                        Names.runtime("format.layout", "SplittableLayout"),
                        Names.generated(record, "Files"),
                        factory)
                .build();
    }

    private static CodeBlock read(Component component, String codecName, Members members) {
        if (component.type() instanceof FieldType.Encoded encoded) {
            return CodeBlock.of("content(in, $L)", members.plugin(codecName, encoded.codec()));
        }
        return CodeBlock.of(
                component.type().isRecord()
                        ? "binding.decode(in)"
                        : component.type().is(Scalar.STRING) ? "text(in)" : "bytes(in)");
    }

    private static MethodSpec put(MethodSpec.Builder method, Component component, String codecName, Members members) {
        method.addParameter(BUFFER, "out").addException(IOException.class);
        CodeBlock value = component.on("record");
        if (component.type() instanceof FieldType.Encoded encoded) {
            return method.addStatement("out.put($L.encode($L))", members.plugin(codecName, encoded.codec()), value)
                    .build();
        }
        return method.addStatement(
                        component.type().isRecord()
                                ? "binding.encode($L, out)"
                                : component.type().is(Scalar.STRING) ? "out.putText($L)" : "out.put($L)",
                        value)
                .build();
    }
}
