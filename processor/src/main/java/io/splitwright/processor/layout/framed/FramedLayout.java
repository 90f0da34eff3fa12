package io.splitwright.processor.layout.framed;

import com.google.auto.service.AutoService;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.FramedInput;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.layout.ContentChecks;
import io.splitwright.processor.layout.Format;
import io.splitwright.processor.layout.Layout;
import io.splitwright.processor.layout.splittable.FileShape;
import io.splitwright.processor.layout.splittable.SplittableClasses;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.model.Scalar;
import io.splitwright.processor.read.Context;
import java.lang.annotation.Annotation;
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
        FileShape shape = FileShape.read(record, annotation, isText(kind, record, annotation), context);
        return new FramedFormat(
                record,
                new Frames(annotation, shape, context).read(kind),
                FramedHeader.read(record, annotation, shape, context),
                annotation.bool("skipBlank"),
                SplittableClasses.extension(annotation, ""));
    }

    private static void checkContent(Declaration record, Attributes annotation, Context context) {
        List<Component> others = record.components().stream()
                .filter(each -> each.role() != Role.FIELD
                        || each.annotation(FileHeader.class).isEmpty())
                .toList();
        ContentChecks.requireContentOnly(new Declaration(record.element(), others), annotation, context);
        record.find(Role.CONTENT)
                .filter(content -> content.type() instanceof FieldType.Streamed)
                .ifPresent(content -> context.error(
                        content.site(),
                        Problem.NO_CODEC,
                        "FileContent, which stands for a whole file",
                        content.name()));
    }

    /** Raw bytes between terminators may start with anything, so no byte-order mark is looked for there. */
    private static boolean isText(FrameKind kind, Declaration record, Attributes annotation) {
        boolean rawBytes = !annotation.isSet("charset")
                && annotation.integer("fileHeaderLines") == 0
                && record.find(Role.CONTENT)
                        .filter(content -> content.type().is(Scalar.BYTES))
                        .isPresent();
        return switch (kind) {
            case LINES, START_MARKER, START_PATTERN -> true;
            case TERMINATOR -> !rawBytes;
            case LENGTH_PREFIX, CUSTOM -> false;
        };
    }
}
