package io.splitwright.processor.binding.content;

import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.FileHeader;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.diagnostic.Site;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.processor.read.Plugins;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * The header of a framed file: so many bytes or so many lines.
 *
 * @param component the component that holds it, with its type as the file stores it
 */
public record FramedHeader(long size, int lines, Optional<Component> component) {
    private static final String SIZE = "fileHeaderSize";
    private static final String LINES = "fileHeaderLines";
    private static final String CODEC = "fileHeaderCodec";

    public static FramedHeader read(Declaration record, Attributes annotation, FileShape shape, Context context) {
        checkExtent(annotation, shape, context);
        long size = annotation.number(SIZE).longValue();
        int lines = annotation.integer(LINES);
        List<Component> holders = record.withRole(Role.FIELD).stream()
                .filter(each -> each.annotation(FileHeader.class).isPresent())
                .toList();
        holders.stream()
                .skip(1)
                .forEach(second -> context.error(
                        second.site(),
                        Problem.REPEATED_ROLE,
                        second.name(),
                        "@FileHeader",
                        holders.get(0).name()));
        Optional<Component> holder = holders.stream().findFirst();
        if (holder.isEmpty() && annotation.isSet(CODEC)) {
            context.error(annotation.site(CODEC), Problem.BAD_ATTRIBUTE, CODEC, "no component has @FileHeader");
        }
        if (holder.isPresent() && size == 0 && lines == 0 && !shape.margins().holdsHeader()) {
            context.error(
                    holder.get().site(),
                    Problem.BAD_FILE_HEADER,
                    holder.get().name(),
                    "none of " + SIZE + ", " + LINES + " and fileHeaderEnd says where it ends");
        }
        return new FramedHeader(size, lines, holder.map(each -> stored(each, annotation, context)));
    }

    private static void checkExtent(Attributes annotation, FileShape shape, Context context) {
        long size = annotation.number(SIZE).longValue();
        int lines = annotation.integer(LINES);
        if (size < 0 || size > shape.maxRecordSize()) {
            context.error(annotation.site(SIZE), Problem.BAD_ATTRIBUTE, SIZE, "it must be from 0 to maxRecordSize");
        } else if (lines < 0) {
            context.error(annotation.site(LINES), Problem.BAD_ATTRIBUTE, LINES, "it is negative");
        } else if (size > 0 && lines > 0) {
            context.error(annotation.site(LINES), Problem.CONFLICTING_ATTRIBUTES, SIZE, LINES, "a file has one header");
        } else if (size + lines > 0 && !shape.margins().headerEnd().isEmpty()) {
            context.error(
                    annotation.site("fileHeaderEnd"),
                    Problem.CONFLICTING_ATTRIBUTES,
                    size > 0 ? SIZE : LINES,
                    "fileHeaderEnd",
                    "a file has one header");
        } else if (size > 0 && shape.transcodes()) {
            context.error(
                    annotation.site(SIZE),
                    Problem.CONFLICTING_ATTRIBUTES,
                    SIZE,
                    "charset",
                    "a file in " + shape.charset() + " is decoded from its first byte, so count " + LINES);
        } else if (lines > 0
                && !shape.isText()
                && FileShape.text(shape.charset()).transcodes()) {
            context.error(
                    annotation.site(LINES),
                    Problem.CONFLICTING_ATTRIBUTES,
                    LINES,
                    "charset",
                    "lines in " + shape.charset() + " cannot be found in a file of bytes, so give the " + SIZE);
        }
    }

    private static Component stored(Component holder, Attributes annotation, Context context) {
        Optional<TypeMirror> codec = annotation.namedClass(CODEC);
        if (codec.isEmpty()) {
            if (!holder.type().is(Scalar.BYTES) && !holder.type().is(Scalar.STRING)) {
                context.error(
                        holder.site(),
                        Problem.BAD_FILE_HEADER,
                        holder.name(),
                        "it is no byte[] or String, and there is no " + CODEC);
            }
            return holder;
        }
        Site site = annotation.site(CODEC);
        TypeName type = holder.type().name();
        if (!Plugins.handledType(codec.get(), Names.runtime("ContentCodec"), site, context)
                .equals(Optional.of(type.box()))) {
            context.error(site, Problem.WRONG_CODEC, codec.get(), type.box());
            return holder;
        }
        FieldType encoded = new FieldType.Encoded(
                type, Plugins.creatable((TypeElement) context.types().asElement(codec.get()), site, context));
        return new Component(holder.name(), holder.role(), encoded, holder.nullable(), holder.element());
    }
}
