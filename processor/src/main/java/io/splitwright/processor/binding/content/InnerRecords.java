package io.splitwright.processor.binding.content;

import com.palantir.javapoet.ClassName;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.DelimitedInput;
import io.splitwright.annotations.FileHeader;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Declarations;
import io.splitwright.processor.read.RowMarks;
import io.splitwright.processor.read.Values;
import io.splitwright.runtime.format.FileShape;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks a {@code @Content} record, whose own layout binds each payload. */
public final class InnerRecords {
    private InnerRecords() {}

    public static void check(Component content, FileShape outer, Context context) {
        if (content.type().isRecord() && content.type().name() instanceof ClassName name) {
            FieldType inner = content.type();
            context.find(name)
                    .flatMap(record -> whyNoPayload(
                            inner, Declarations.bindingOf(record).orElseThrow(), outer, context.aside(record)))
                    .ifPresent(why -> context.error(content.site(), Problem.BAD_PAYLOAD, name.simpleName(), why));
        }
    }

    private static Optional<String> whyNoPayload(FieldType inner, Attributes layout, FileShape outer, Context context) {
        if (layout.is(DelimitedInput.class)
                && RowMarks.withDefaults(layout).bool("header")
                && inner instanceof FieldType.Nested) {
            return Optional.of("a payload has no header; declare header = false");
        }
        if (Stream.of("skipLines", "fileHeaderSize", "fileHeaderEnd", "fileTrailerLines", "fileTrailerSize")
                        .anyMatch(layout::isSet)
                || (inner instanceof FieldType.Nested record
                        && record.components().stream()
                                .anyMatch(each ->
                                        each.annotation(FileHeader.class).isPresent()))) {
            return Optional.of("it declares what starts or ends a file, which is for the outer record to say");
        }
        Charset charset = Values.charset(layout, "charset", context);
        boolean isBinary = layout.is(BinaryInput.class);
        if (outer.isText() && !charset.equals(outer.charset())) {
            return Optional.of("its charset is " + charset + ", but the file's is " + outer.charset());
        }
        if (outer.transcodes() ? isBinary : !isBinary && FileShape.text(charset).transcodes()) {
            return Optional.of("text in " + charset + " must be the whole file");
        }
        return Optional.empty();
    }
}
