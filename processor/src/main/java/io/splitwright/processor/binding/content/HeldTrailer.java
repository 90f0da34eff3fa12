package io.splitwright.processor.binding.content;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.FileTrailer;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Declarations;
import io.splitwright.processor.read.Values;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.schema.Scalar;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javax.lang.model.element.Modifier;

/** The {@code @FileTrailer} component, which any binding's decoder and encoder take on alike. */
public record HeldTrailer(Component holder) {
    /** Reports what is wrong with the trailer of a record or of a sealed interface. */
    public static void check(Declaration record, Attributes layout, Context context) {
        record.variants().stream()
                .flatMap(variant -> variant.withRole(Role.FILE_TRAILER).stream())
                .forEach(each -> context.error(
                        each.site(),
                        Problem.BAD_FILE_TRAILER,
                        each.name(),
                        "among several record types, it is one more of them"));
        record.find(Role.FILE_TRAILER)
                .ifPresent(holder -> new HeldTrailer(holder)
                        .whyUnfit(layout, context)
                        .ifPresent(why -> context.error(holder.site(), Problem.BAD_FILE_TRAILER, holder.name(), why)));
    }

    private Optional<String> whyUnfit(Attributes layout, Context context) {
        if (layout.is(WholeFileInput.class)) {
            return Optional.of("a whole file has none");
        }
        if (annotation().isSet("count") ? count().isEmpty() : annotation().isSet("adjust")) {
            return Optional.of("count names no int or long of the trailer");
        }
        if (holder.type().is(Scalar.STRING) || holder.type().is(Scalar.BYTES)) {
            return Optional.empty();
        }
        if (!(holder.type() instanceof FieldType.Nested nested)
                || context.find(nested.name()).flatMap(Declarations::bindingOf).isEmpty()) {
            return Optional.of("it is no String, no byte[] and no record with a layout of its own");
        }
        Charset charset = Values.charset(layout, "charset", context);
        InnerRecords.check(
                holder, layout.is(BinaryInput.class) ? FileShape.binary(charset) : FileShape.text(charset), context);
        return Optional.empty();
    }

    public void addTo(TypeSpec.Builder decoder, TypeSpec.Builder encoder, Coders coders) {
        ClassName record = coders.record().name();
        CodeBlock value = holder.on("record");
        CodeBlock read;
        CodeBlock write;
        if (holder.type() instanceof FieldType.Nested nested) {
            CodeBlock layout = CodeBlock.of(
                    "$T.of($T.FORMAT.layout())",
                    Names.runtime("format.layout", "SplittableLayout"),
                    Names.generated(nested.name(), "Files"));
            read = CodeBlock.of("$L.newDecoder(context()).decodeAlone(in)", layout);
            write = CodeBlock.of("$L.newEncoder(settings()).encode($L, out)", layout, withTrueCount(nested, value));
        } else if (holder.type().is(Scalar.STRING)) {
            read = CodeBlock.of(
                    "new $T($L).decode(in.bytes(), in.from(), in.to())",
                    Names.runtime("format.text", "TextDecoder"),
                    coders.shape());
            write = CodeBlock.of("out.putText($L)", value);
        } else {
            read = CodeBlock.of("in.copyContent()");
            write = CodeBlock.of("out.put($L)", value);
        }
        decoder.addField(holder.type().name(), "fileTrailer", Modifier.PRIVATE)
                .addMethod(Code.publicOverride("decodeTrailer")
                        .returns(OptionalLong.class)
                        .addParameter(Names.runtime("format.scan", "Window"), "in")
                        .addException(IOException.class)
                        .addStatement("fileTrailer = $L", read)
                        .addStatement(
                                "return $T.$L",
                                OptionalLong.class,
                                count().map(count -> CodeBlock.of(
                                                "of($L$L)",
                                                count.on("fileTrailer"),
                                                plus(annotation().integer("adjust"))))
                                        .orElse(CodeBlock.of("empty()")))
                        .build());
        encoder.addMethod(Code.publicOverride("trailerOf")
                        .returns(Object.class)
                        .addParameter(record, "record")
                        .addStatement("return $L", value)
                        .build())
                .addMethod(Code.publicOverride("encodeTrailer")
                        .addParameter(record, "record")
                        .addParameter(long.class, "count")
                        .addParameter(Names.runtime("format.sink", "RecordBuffer"), "out")
                        .addException(IOException.class)
                        .addStatement(write)
                        .build());
    }

    private CodeBlock withTrueCount(FieldType.Nested type, CodeBlock value) {
        Optional<Component> count = count();
        if (count.isEmpty()) {
            return value;
        }
        String sum = "count" + plus(-(long) annotation().integer("adjust"));
        CodeBlock counted = count.get().type().is(Scalar.INT)
                ? CodeBlock.of("$T.toIntExact($L)", Math.class, sum)
                : CodeBlock.of("$L", sum);
        return CodeBlock.of(
                "new $T($L)",
                type.name(),
                Code.arguments(type.components().stream()
                        .map(each -> each.equals(count.get()) ? counted : each.on(value.toString()))
                        .toList()));
    }

    private static String plus(long number) {
        return number == 0 ? "" : (number < 0 ? " - " : " + ") + Math.abs(number) + "L";
    }

    private Optional<Component> count() {
        List<Component> all = holder.type() instanceof FieldType.Nested nested ? nested.components() : List.of();
        return all.stream()
                .filter(each -> each.name().equals(annotation().string("count")) && !each.nullable())
                .filter(each -> each.role() == Role.FIELD
                        && (each.type().is(Scalar.INT) || each.type().is(Scalar.LONG)))
                .findFirst();
    }

    private Attributes annotation() {
        return holder.annotation(FileTrailer.class).orElseThrow();
    }
}
