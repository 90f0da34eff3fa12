package io.splitwright.processor.layout.framed;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.FormatClasses;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.layout.Format;
import io.splitwright.processor.layout.splittable.SplittableClasses;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.model.Scalar;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Emits the classes of a record that is one payload. */
record FramedFormat(
        Declaration record, Frames.Factory frames, FramedHeader header, boolean skipsBlank, String extension)
        implements Format {
    private static final ClassName LAYOUT = runtime("FramedLayout");

    @Override
    public Optional<String> whyNeverCut() {
        return frames.shape().whyNeverCut();
    }

    @Override
    public List<TypeSpec.Builder> emit(FormatClasses classes) {
        return List.of(
                SplittableClasses.inputFormat(classes, frames.shape()).addField(layoutField()),
                reader(classes),
                SplittableClasses.outputFormat(classes, extension),
                writer(classes));
    }

    private FieldSpec layoutField() {
        List<CodeBlock> arguments = new ArrayList<>(frames.arguments());
        arguments.add(0, SplittableClasses.options(record));
        List<CodeBlock> calls = new ArrayList<>();
        if (header.size() > 0) {
            calls.add(CodeBlock.of("withHeaderSize($L)", header.size()));
        }
        if (header.lines() > 0) {
            calls.add(CodeBlock.of("withHeaderLines($L)", header.lines()));
        }
        if (skipsBlank) {
            calls.add(CodeBlock.of("skippingBlank()"));
        }
        CodeBlock start = CodeBlock.of("$T.$L($L)", LAYOUT, frames.method(), CodeBlock.join(arguments, ", "));
        return FieldSpec.builder(LAYOUT, "LAYOUT", Modifier.STATIC, Modifier.FINAL)
                .initializer(Code.chain(start, calls))
                .build();
    }

    private CodeBlock layout() {
        return CodeBlock.of("$T.LAYOUT", Names.generated(record.name(), "InputFormat"));
    }

    private TypeSpec.Builder reader(FormatClasses classes) {
        Members members = new Members();
        CodeBlock construct = SplittableClasses.construct(
                record, each -> each.role() == Role.CONTENT ? read(each, "codec", members) : headerValue(each));
        Optional<MethodSpec> decodeHeader = header.component()
                .map(holder -> Code.override("decodeHeader")
                        .addParameter(SplittableClasses.WINDOW, "in")
                        .addException(IOException.class)
                        .addStatement("header = $L", read(holder, "headerCodec", members))
                        .build());
        TypeSpec.Builder reader =
                members.addTo(classes.recordReader(runtime("FramedRecordReader"), layout(), classes.badRecordPolicy()));
        header.component().ifPresent(holder -> reader.addField(holder.type().name(), "header", Modifier.PRIVATE));
        decodeHeader.ifPresent(reader::addMethod);
        return reader.addMethod(SplittableClasses.decode(record)
                .addException(IOException.class)
                .addStatement("return $L", construct)
                .build());
    }

    private static CodeBlock headerValue(Component holder) {
        return CodeBlock.of(holder.type().is(Scalar.BYTES) ? "header.clone()" : "header");
    }

    private static CodeBlock read(Component component, String codecName, Members members) {
        if (component.type() instanceof FieldType.Encoded encoded) {
            return CodeBlock.of("content(in, $L)", members.plugin(codecName, encoded.codec()));
        }
        return CodeBlock.of(component.type().is(Scalar.STRING) ? "text(in)" : "bytes(in)");
    }

    private TypeSpec.Builder writer(FormatClasses classes) {
        Members members = new Members();
        List<MethodSpec> methods = new ArrayList<>();
        header.component().ifPresent(holder -> methods.add(put("putHeader", holder, "headerCodec", members)));
        methods.add(put("putPayload", record.find(Role.CONTENT).orElseThrow(), "codec", members));
        return members.addTo(classes.recordWriter(runtime("FramedRecordWriter"), layout()))
                .addMethods(methods);
    }

    private MethodSpec put(String name, Component component, String codecName, Members members) {
        MethodSpec.Builder method = Code.override(name)
                .addParameter(record.name(), "record")
                .addParameter(SplittableClasses.RECORD_BUFFER, "out");
        CodeBlock value = component.on("record");
        if (component.type() instanceof FieldType.Encoded encoded) {
            method.addException(IOException.class)
                    .addStatement("out.put($L.encode($L))", members.plugin(codecName, encoded.codec()), value);
        } else {
            method.addStatement(component.type().is(Scalar.STRING) ? "out.putText($L)" : "out.put($L)", value);
        }
        return method.build();
    }

    private static ClassName runtime(String name) {
        return Names.runtime("framed", name);
    }
}
