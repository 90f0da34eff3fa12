package io.splitwright.processor.layout;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.FramedInput;
import io.splitwright.processor.binding.content.ContentBinding;
import io.splitwright.processor.binding.content.FramedHeader;
import io.splitwright.processor.binding.content.InnerRecords;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.framing.DeclaredFraming;
import io.splitwright.processor.framing.FrameKind;
import io.splitwright.processor.framing.PayloadFraming;
import io.splitwright.processor.framing.Shapes;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.schema.Scalar;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads and checks {@code @FramedInput}. */
@AutoService(Layout.class)
public final class FramedLayout implements Layout {
    public FramedLayout() {}

    @Override
    public Class<? extends Annotation> annotation() {
        return FramedInput.class;
    }

    @Override
    public Set<Class<? extends Annotation>> componentAnnotations() {
        return Set.of(FileHeader.class);
    }

    @Override
    public Format read(Declaration record, Attributes annotation, Context context) {
        checkContent(record, annotation, context);
        FrameKind kind = FrameKind.read(annotation, context);
        FileShape shape = Shapes.read(record, annotation, isText(kind, record, annotation, context), context);
        PayloadFraming.Factory frames = new PayloadFraming(annotation, shape, context).read(kind);
        FramedHeader header = FramedHeader.read(record, annotation, shape, context);
        record.find(Role.CONTENT).ifPresent(content -> InnerRecords.check(content, shape, context));
        record.find(Role.CONTENT)
                .filter(content -> kind == FrameKind.XML && content.type().isRecord())
                .ifPresent(content -> context.error(
                        content.site(), Problem.BAD_PAYLOAD, content.type().name(), "an XML element needs a codec"));
        List<CodeBlock> calls = new ArrayList<>();
        if (annotation.bool("skipBlank")) {
            calls.add(CodeBlock.of("skippingBlank()"));
        }
        if (header.size() > 0 || header.lines() > 0 || header.component().isPresent()) {
            calls.add(CodeBlock.of(
                    "withHeader($L, $L, $L)",
                    header.size(),
                    header.lines(),
                    header.component().isPresent()));
        }
        CodeBlock start = CodeBlock.of(
                "$T.$L($L)",
                DeclaredFraming.frames("PayloadFrames"),
                frames.method(),
                CodeBlock.join(frames.arguments(), ", "));
        return new Format(
                DeclaredFraming.of(
                        annotation,
                        frames.shape(),
                        kind == FrameKind.XML ? ".xml" : "",
                        members -> Code.chain(start, calls)),
                new ContentBinding(header.component()));
    }

    private static void checkContent(Declaration record, Attributes annotation, Context context) {
        List<Component> others = record.components().stream()
                .filter(each -> each.role() != Role.FIELD
                        || each.annotation(FileHeader.class).isEmpty())
                .toList();
        ContentChecks.requireContentOnly(Declaration.ofRecord(record.element(), others), annotation, context);
        record.find(Role.CONTENT)
                .filter(content -> content.type() instanceof FieldType.Streamed)
                .ifPresent(content -> context.error(
                        content.site(),
                        Problem.NO_CODEC,
                        "FileContent, which stands for a whole file",
                        content.name()));
    }

    /** Raw bytes between terminators may start with anything, so no byte-order mark is looked for there. */
    private static boolean isText(FrameKind kind, Declaration record, Attributes annotation, Context context) {
        boolean rawBytes = !annotation.isSet("charset")
                && annotation.integer("fileHeaderLines") == 0
                && record.find(Role.CONTENT)
                        .filter(content -> content.type().is(Scalar.BYTES) || isBinaryRecord(content, context))
                        .isPresent();
        return switch (kind) {
            case LINES, START_MARKER, START_PATTERN, XML -> true;
            case TERMINATOR -> !rawBytes;
            case LENGTH_PREFIX, CUSTOM -> false;
        };
    }

    private static boolean isBinaryRecord(Component content, Context context) {
        return content.type().isRecord()
                && context.find((ClassName) content.type().name())
                        .flatMap(record -> Attributes.find(record, BinaryInput.class))
                        .isPresent();
    }
}
