package io.splitwright.processor.layout;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Endian;
import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.RecordCount;
import io.splitwright.processor.binding.binary.BinaryBinding;
import io.splitwright.processor.binding.binary.BinaryParts;
import io.splitwright.processor.binding.positions.FieldGroup;
import io.splitwright.processor.binding.positions.PartReader;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.binding.positions.TextParts;
import io.splitwright.processor.binding.variants.PlacedVariants;
import io.splitwright.processor.binding.variants.VariantChecks;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.framing.Chains;
import io.splitwright.processor.framing.DeclaredFraming;
import io.splitwright.processor.framing.Shapes;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.FieldType;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.FileShape;
import java.lang.annotation.Annotation;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads and checks {@code @BinaryInput}. */
@AutoService(Layout.class)
public final class BinaryLayout implements Layout.OfVariants {
    public BinaryLayout() {}

    @Override
    public Class<? extends Annotation> annotation() {
        return BinaryInput.class;
    }

    @Override
    public Set<Class<? extends Annotation>> componentAnnotations() {
        return Spot.ANNOTATIONS;
    }

    @Override
    public Format read(Declaration record, Attributes annotation, Context context) {
        FileShape shape = Shapes.read(record, annotation, false, context).withTrueOffsets();
        checkAttributes(annotation, shape.charset(), context);
        BinaryParts binary = new BinaryParts(new TextParts(shape.charset(), true, List.of()), annotation);
        PartReader parts = new PartReader(annotation, true, binary::read, context);
        Optional<Component> holder = record.withRole(Role.FIELD).stream()
                .filter(each -> each.annotation(FileHeader.class).isPresent())
                .findFirst();
        Optional<BinaryBinding.Header> header =
                holder.flatMap(each -> header(each, annotation, parts, shape.maxRecordSize(), context));
        FieldGroup fields = parts.record(record, holder, shape.maxRecordSize());
        long skipped = annotation.number("fileHeaderSize").longValue();
        int recordSize = annotation.integer("recordSize");
        boolean varies = fields.hasOwnLengths() && recordSize == 0;
        return new Format(
                framing(
                        annotation,
                        varies && header.flatMap(BinaryBinding.Header::count).isPresent()
                                ? shape.neverCut("only a reader of the whole file can check its count of records")
                                : shape,
                        varies,
                        List.of(fields)),
                new BinaryBinding(
                        fields,
                        header,
                        skipped > 0,
                        annotation.bool("shortPayloads"),
                        recordSize,
                        annotation.constant("byteOrder", Endian.class),
                        TextParts.decimalMark(annotation, context),
                        annotation.integer("filler")));
    }

    @Override
    public Format readVariants(Declaration sealed, Attributes annotation, Context context) {
        if (annotation.integer("recordSize") != 0) {
            context.error(
                    annotation.site("recordSize"),
                    Problem.BAD_ATTRIBUTE,
                    "recordSize",
                    "it is for a record; give that a component with @TagFrom");
        }
        List<BinaryBinding> each = sealed.variants().stream()
                .map(variant ->
                        (BinaryBinding) read(variant, annotation, context).binding())
                .toList();
        List<FieldGroup> fields = each.stream().map(BinaryBinding::fields).toList();
        FileShape shape = Shapes.read(sealed, annotation, false, context).withTrueOffsets();
        return new Format(
                framing(annotation, shape, PlacedVariants.commonSize(fields) == 0, fields),
                new PlacedVariants(new VariantChecks(sealed, annotation, context))
                        .binding(fields, (index, same) -> each.get(index)));
    }

    private static DeclaredFraming framing(
            Attributes annotation, FileShape shape, boolean hasOwnLengths, List<FieldGroup> types) {
        long longest = annotation.integer("recordSize") > 0
                ? annotation.integer("recordSize")
                : types.stream().mapToLong(FieldGroup::longest).max().orElse(Long.MAX_VALUE);
        return DeclaredFraming.of(
                annotation,
                hasOwnLengths ? Chains.shape(shape, longest) : shape,
                ".bin",
                members -> CodeBlock.of(
                        "new $T($LL, $L, $L)",
                        DeclaredFraming.frames("MeasuredFrames"),
                        annotation.number("fileHeaderSize").longValue(),
                        hasOwnLengths,
                        longest > Integer.MAX_VALUE ? "Long.MAX_VALUE" : longest));
    }

    private static void checkAttributes(Attributes annotation, Charset charset, Context context) {
        if (annotation.number("fileHeaderSize").longValue() < 0) {
            context.error(annotation.site("fileHeaderSize"), Problem.BAD_ATTRIBUTE, "fileHeaderSize", "it is negative");
        }
        if (annotation.integer("recordSize") < 0) {
            context.error(annotation.site("recordSize"), Problem.BAD_ATTRIBUTE, "recordSize", "it is negative");
        } else if (annotation.integer("recordSize") > 0 && annotation.bool("shortPayloads")) {
            context.error(
                    annotation.site("recordSize"),
                    Problem.CONFLICTING_ATTRIBUTES,
                    "recordSize",
                    "shortPayloads",
                    "a record of one size cannot end early");
        }
        if (annotation.integer("filler") < 0 || annotation.integer("filler") > 0xff) {
            context.error(annotation.site("filler"), Problem.BAD_ATTRIBUTE, "filler", "it is not from 0 to 255");
        }
        if ("  ".getBytes(charset).length != 2 * " ".getBytes(charset).length) {
            context.error(
                    annotation.site("charset"),
                    Problem.BAD_ATTRIBUTE,
                    "charset",
                    "it puts a byte-order mark in each field; name the order, as in UTF-16LE");
        }
    }

    private static Optional<BinaryBinding.Header> header(
            Component holder, Attributes annotation, PartReader parts, long limit, Context context) {
        if (annotation.number("fileHeaderSize").longValue() != 0) {
            context.error(
                    annotation.site("fileHeaderSize"),
                    Problem.CONFLICTING_ATTRIBUTES,
                    "fileHeaderSize",
                    "@FileHeader",
                    "the header's fields and gaps give its size");
        }
        if (!(holder.type() instanceof FieldType.Nested type)) {
            context.error(holder.site(), Problem.BAD_FILE_HEADER, holder.name(), "its type is not a record of fields");
            return Optional.empty();
        }
        List<Component> counts = type.components().stream()
                .filter(each -> each.annotation(RecordCount.class).isPresent())
                .toList();
        FieldGroup fields = parts.header(holder, type, limit);
        for (Component count : counts) {
            if (!count.equals(counts.get(0))) {
                context.error(
                        count.site(),
                        Problem.REPEATED_ROLE,
                        count.name(),
                        "@RecordCount",
                        counts.get(0).name());
            } else if (!Set.of(TypeName.INT, TypeName.LONG)
                            .contains(count.type().name())
                    || count.type() instanceof FieldType.Converted) {
                context.error(
                        count.site(),
                        Problem.WRONG_ROLE_TYPE,
                        "@RecordCount",
                        "int or long",
                        count.name(),
                        count.type().name());
            }
        }
        return Optional.of(
                new BinaryBinding.Header(holder, fields, counts.stream().findFirst()));
    }
}
