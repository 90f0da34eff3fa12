package io.splitwright.processor.layout.binary;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.annotations.Endian;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.FormatClasses;
import io.splitwright.processor.layout.Format;
import io.splitwright.processor.layout.positional.Group;
import io.splitwright.processor.layout.positional.Length;
import io.splitwright.processor.layout.positional.Scope;
import io.splitwright.processor.layout.splittable.FileShape;
import io.splitwright.processor.layout.splittable.SplittableClasses;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javax.lang.model.element.Modifier;

/** Emits the classes of a binary record. */
record BinaryFormat(
        Declaration record,
        FileShape shape,
        Group fields,
        Optional<Header> header,
        long skippedHeaderSize,
        Endian order,
        CodeBlock decimalMark,
        int filler,
        String extension)
        implements Format {
    /**
     * A declared file header.
     *
     * @param holder the record's component for it
     * @param count the header's own component that counts records
     */
    record Header(Component holder, Group fields, Optional<Component> count) {}

    @Override
    public Optional<String> whyNeverCut() {
        return shape.whyNeverCut();
    }

    @Override
    public List<TypeSpec.Builder> emit(FormatClasses classes) {
        return List.of(
                SplittableClasses.inputFormat(classes, shape),
                reader(classes),
                SplittableClasses.outputFormat(classes, extension),
                writer(classes));
    }

    private TypeSpec.Builder reader(FormatClasses classes) {
        Scope scope = Scope.reading(runtime("BinaryDecoder"));
        List<MethodSpec> methods = new ArrayList<>();
        if (skippedHeaderSize > 0) {
            methods.add(returning("skippedHeaderSize", TypeName.LONG, CodeBlock.of("$LL", skippedHeaderSize)));
        }
        header.ifPresent(each -> methods.addAll(readHeader(each, scope)));
        if (fields.hasOwnLengths()) {
            methods.add(returningTrue("hasOwnLengths"));
        }
        methods.add(measure("measure", fields, scope));
        methods.add(Code.override("read")
                .returns(record.name())
                .addParameter(scope.cursor(), "in")
                .addCode(fields.readBody(scope, stored -> SplittableClasses.construct(record, stored)))
                .build());
        if (fields.hasSpelledValue()) {
            methods.add(fields.mapMethod(scope));
        }
        TypeSpec.Builder reader = scope.addTo(
                classes.recordReader(
                        runtime("BinaryRecordReader"),
                        SplittableClasses.options(record),
                        byteOrder(),
                        decimalMark,
                        classes.badRecordPolicy()),
                methods);
        header.ifPresent(each -> reader.addField(each.fields().type(), Length.HEADER, Modifier.PRIVATE));
        return reader;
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

    private static MethodSpec measure(String name, Group group, Scope scope) {
        MethodSpec.Builder method =
                Code.override(name).addParameter(Group.RULER, "ruler").addCode(group.measureBody(scope));
        return (group.hasOwnLengths() ? method.addException(IOException.class) : method).build();
    }

    private TypeSpec.Builder writer(FormatClasses classes) {
        Scope scope = Scope.writing(runtime("BinaryEncoder"));
        TypeSpec.Builder writer = classes.recordWriter(
                runtime(header.isPresent() ? "HeadedRecordWriter" : "BinaryRecordWriter"),
                SplittableClasses.options(record),
                byteOrder(),
                decimalMark,
                CodeBlock.of("0x$L", Integer.toHexString(filler)));
        List<MethodSpec> methods = new ArrayList<>();
        if (skippedHeaderSize > 0) {
            methods.add(returningTrue("skipsHeader"));
        }
        header.ifPresent(each -> methods.addAll(writeHeader(each, scope)));
        methods.add(Code.override("put")
                .addParameter(record.name(), "record")
                .addParameter(scope.cursor(), "out")
                .addCode(fields.writeBody(scope, component -> component.on("record")))
                .build());
        return scope.addTo(writer, methods);
    }

    private List<MethodSpec> writeHeader(Header declared, Scope scope) {
        List<MethodSpec> methods = new ArrayList<>();
        declared.count().ifPresent(unused -> methods.add(returningTrue("headerCountsRecords")));
        ClassName type = declared.fields().type();
        methods.add(Code.override("fileHeaderOf")
                .returns(type)
                .addParameter(record.name(), "record")
                .addStatement("return $L", declared.holder().on("record"))
                .build());
        methods.add(Code.override("putFileHeader")
                .addParameter(record.name(), "first")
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

    private CodeBlock byteOrder() {
        return CodeBlock.of("$T.$L_ENDIAN", ByteOrder.class, order);
    }

    private static MethodSpec returningTrue(String name) {
        return returning(name, TypeName.BOOLEAN, CodeBlock.of("true"));
    }

    private static MethodSpec returning(String name, TypeName type, CodeBlock value) {
        return Code.override(name)
                .returns(type)
                .addStatement("return $L", value)
                .build();
    }

    private static ClassName runtime(String name) {
        return Names.runtime("binary", name);
    }
}
