package io.splitwright.processor.binding.binary;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.annotations.Endian;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.binding.positions.FieldGroup;
import io.splitwright.processor.binding.positions.Length;
import io.splitwright.processor.binding.positions.Precisions;
import io.splitwright.processor.binding.positions.Scope;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Precision;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javax.lang.model.element.Modifier;

/** Binary fields side by side. {@code skipsHeader} says that files start with bytes that no component holds. */
public record BinaryBinding(
        FieldGroup fields,
        Optional<Header> header,
        boolean skipsHeader,
        boolean shortPayloads,
        int recordSize,
        Endian order,
        CodeBlock decimalMark,
        int filler)
        implements Binding {
    /**
     * A declared file header.
     *
     * @param holder the record's component for it
     * @param count the header's own component that counts records
     */
    public record Header(Component holder, FieldGroup fields, Optional<Component> count) {}

    @Override
    public Optional<Precision> precision(Component component) {
        return Precisions.of(component, true);
    }

    @Override
    public TypeSpec.Builder decoder(Coders coders) {
        Scope scope = Scope.reading(coders, runtime("BinaryIn"));
        List<MethodSpec> methods = new ArrayList<>();
        header.ifPresent(each -> methods.addAll(readHeader(each, scope)));
        methods.add(measure("measure", fields, scope));
        methods.addAll(fields.readMethods(coders, scope));
        if (shortPayloads) {
            methods.add(returningTrue("takesShortPayloads"));
        }
        paddedSize().ifPresent(methods::add);
        if (fields.hasSpelledValue()) {
            methods.add(fields.mapMethod(scope));
        }
        TypeSpec.Builder decoder =
                scope.addTo(coders.decoder(runtime("BinaryDecoder"), byteOrder(), decimalMark), methods);
        header.ifPresent(each -> decoder.addField(each.fields().type(), Length.HEADER, Modifier.PRIVATE));
        return decoder;
    }

    private static List<MethodSpec> readHeader(Header header, Scope scope) {
        List<MethodSpec> methods = new ArrayList<>();
        methods.add(measure("measureFileHeader", header.fields(), scope));
        methods.add(Code.override("readFileHeader")
                .addParameter(scope.cursor(), "in")
                .addStatement("$L = $L", Length.HEADER, header.fields().read(scope))
                .build());
        header.count()
                .ifPresent(count -> methods.add(returning(
                        "promisedCount",
                        ClassName.get(OptionalLong.class),
                        CodeBlock.of("$T.of($L)", OptionalLong.class, count.on(Length.HEADER)))));
        return methods;
    }

    private static MethodSpec measure(String name, FieldGroup group, Scope scope) {
        MethodSpec.Builder method =
                Code.override(name).addParameter(FieldGroup.RULER, "ruler").addCode(group.measureBody(scope));
        return (group.hasOwnLengths() ? method.addException(IOException.class) : method).build();
    }

    @Override
    public TypeSpec.Builder encoder(Coders coders) {
        Scope scope = Scope.writing(coders, runtime("BinaryOut"));
        List<MethodSpec> methods = new ArrayList<>();
        if (skipsHeader) {
            methods.add(returningTrue("skipsHeader"));
        }
        header.ifPresent(each -> methods.addAll(writeHeader(each, scope)));
        paddedSize().ifPresent(methods::add);
        methods.add(fields.putMethod(scope));
        return scope.addTo(
                coders.encoder(
                        runtime(header.isPresent() ? "HeadedEncoder" : "BinaryEncoder"),
                        byteOrder(),
                        decimalMark,
                        CodeBlock.of("0x$L", Integer.toHexString(filler))),
                methods);
    }

    private List<MethodSpec> writeHeader(Header declared, Scope scope) {
        List<MethodSpec> methods = new ArrayList<>();
        declared.count().ifPresent(unused -> methods.add(returningTrue("headerCountsRecords")));
        ClassName type = declared.fields().type();
        methods.add(Code.override("fileHeaderOf")
                .returns(type)
                .addParameter(fields.type(), "record")
                .addStatement("return $L", declared.holder().on("record"))
                .build());
        methods.add(Code.override("putFileHeader")
                .addParameter(fields.type(), "first")
                .addParameter(long.class, "count")
                .addParameter(scope.cursor(), "out")
                .addStatement("$T record = $L", type, declared.holder().on("first"))
                .addCode(declared.fields()
                        .writeBody(
                                scope,
                                component -> declared.count().equals(Optional.of(component))
                                        ? CodeBlock.of("count")
                                        : component.on("record")))
                .build());
        return methods;
    }

    private Optional<MethodSpec> paddedSize() {
        return recordSize > 0
                ? Optional.of(returning("paddedSize", TypeName.INT, CodeBlock.of("$L", recordSize)))
                : Optional.empty();
    }

    private CodeBlock byteOrder() {
        return CodeBlock.of("$T.$L_ENDIAN", ByteOrder.class, order);
    }

    private static MethodSpec returningTrue(String name) {
        return returning(name, TypeName.BOOLEAN, CodeBlock.of("true"));
    }

    private static MethodSpec returning(String name, TypeName type, CodeBlock value) {
        return Code.publicOverride(name)
                .returns(type)
                .addStatement("return $L", value)
                .build();
    }

    private static ClassName runtime(String name) {
        return Names.runtime("format.binding.binary", name);
    }
}
