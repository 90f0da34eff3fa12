package io.splitwright.processor.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.Tag;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.positions.FieldGroup;
import io.splitwright.processor.binding.positions.LineBinding;
import io.splitwright.processor.binding.positions.PartReader;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.binding.positions.TextParts;
import io.splitwright.processor.binding.variants.PlacedVariants;
import io.splitwright.processor.binding.variants.VariantChecks;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.framing.DeclaredFraming;
import io.splitwright.processor.framing.Shapes;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.schema.Scalar;
import java.lang.annotation.Annotation;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and checks {@code @FixedWidthInput}. */
@AutoService(Layout.class)
public final class FixedWidthLayout implements Layout.OfVariants {
    public FixedWidthLayout() {}

    @Override
    public Class<? extends Annotation> annotation() {
        return FixedWidthInput.class;
    }

    @Override
    public Set<Class<? extends Annotation>> componentAnnotations() {
        return Spot.ANNOTATIONS;
    }

    @Override
    public Format read(Declaration record, Attributes annotation, Context context) {
        FileShape shape = Shapes.read(record, annotation, true, context);
        TextParts texts = new TextParts(shape.charset(), false, annotation.list("nullText", String.class));
        FieldGroup fields = new PartReader(annotation, false, texts::read, context)
                .record(record, Optional.empty(), shape.maxRecordSize());
        Map.of("nullText", texts.nullTexts(), "comment", List.of(annotation.string("comment")))
                .forEach((name, values) -> values.stream()
                        .flatMap(text -> texts.whyUnfit(text).stream())
                        .forEach(why -> context.error(annotation.site(name), Problem.BAD_ATTRIBUTE, name, why)));
        if (unitOf(annotation) == FixedWidthInput.WidthUnit.BYTES
                && !(annotation.bool("lines") && hasSetSizes(shape.charset()))) {
            context.error(
                    annotation.site("widthUnit"),
                    Problem.BAD_ATTRIBUTE,
                    "widthUnit",
                    "bytes are counted in lines, in a charset that extends ASCII without shifts; use @BinaryInput for others");
        }
        List<CodeBlock> calls = new ArrayList<>();
        if (annotation.bool("lines")) {
            lineOptions(annotation, fields, calls, context);
        } else {
            Stream.of("lineEnd", "shortLines", "comment")
                    .filter(annotation::isSet)
                    .forEach(name -> context.error(
                            annotation.site(name),
                            Problem.CONFLICTING_ATTRIBUTES,
                            name,
                            "lines = false",
                            "it is about lines"));
            calls.add(CodeBlock.of("withoutLines()"));
            shape = shape.charset().equals(UTF_8)
                    ? shape.neverCut(
                            "without line ends, the characters of UTF-8 can only be counted from the start of the"
                                    + " file; a charset of one byte a character, such as US-ASCII, can be cut")
                    : shape.withTrueOffsets();
        }
        otherOptions(annotation, calls, context);
        ClassName type = Names.runtime("format.binding.positions", "LineShape");
        Function<Members, CodeBlock> lines = members ->
                members.constant(type, "lines", Code.chain(CodeBlock.of("$T.ofWidth($L)", type, fields.size()), calls));
        return new Format(
                DeclaredFraming.of(
                        annotation,
                        shape,
                        annotation.bool("lines") ? ".txt" : ".dat",
                        members ->
                                CodeBlock.of("new $T($L)", DeclaredFraming.frames("LineFrames"), lines.apply(members))),
                new LineBinding(fields, lines));
    }

    @Override
    public Format readVariants(Declaration sealed, Attributes annotation, Context context) {
        VariantChecks checks = new VariantChecks(sealed, annotation, context);
        if (unitOf(annotation) == FixedWidthInput.WidthUnit.BYTES
                && Attributes.find(sealed.element(), Tag.class)
                        .filter(tag -> tag.integer("position") > 0)
                        .isPresent()) {
            context.error(
                    annotation.site("widthUnit"),
                    Problem.CONFLICTING_ATTRIBUTES,
                    "widthUnit = BYTES",
                    "@Tag(position)",
                    "a position counts characters");
        }
        List<Format> each = sealed.variants().stream()
                .map(variant -> read(variant, annotation, context))
                .toList();
        List<LineBinding> lines =
                each.stream().map(format -> (LineBinding) format.binding()).toList();
        List<FieldGroup> fields = lines.stream().map(LineBinding::fields).toList();
        Binding binding = new PlacedVariants(checks)
                .binding(
                        fields,
                        (index, group) ->
                                new LineBinding(group, lines.get(index).lines()));
        if (annotation.bool("lines") || PlacedVariants.commonSize(fields) > 0) {
            // Only the record for all other tags could be a line of blanks.
            int blank = IntStream.range(0, each.size())
                    .filter(i -> checks.all.get(i).isOtherwise())
                    .findFirst()
                    .orElse(0);
            return new Format(each.get(blank).framing(), binding);
        }
        if (annotation.isSet("skipLines")) {
            context.error(
                    annotation.site("skipLines"),
                    Problem.CONFLICTING_ATTRIBUTES,
                    "skipLines",
                    "lines = false",
                    "the records differ in width");
        }
        FileShape shape = Shapes.read(sealed, annotation, true, context)
                .neverCut("records differ in width, and have no line ends");
        return new Format(
                DeclaredFraming.of(
                        annotation,
                        shape,
                        ".dat",
                        members -> CodeBlock.of(
                                "new $T($T.of($L))",
                                DeclaredFraming.frames("UnlinedVariantFrames"),
                                List.class,
                                lines.stream()
                                        .map(line -> line.lines().apply(members))
                                        .collect(CodeBlock.joining(", ")))),
                binding);
    }

    private static FixedWidthInput.WidthUnit unitOf(Attributes annotation) {
        return annotation.constant("widthUnit", FixedWidthInput.WidthUnit.class);
    }

    /** Whether a character takes the same bytes wherever it stands. */
    private static boolean hasSetSizes(Charset charset) {
        return charset.newEncoder().maxBytesPerChar() == 1
                || (Arrays.equals("0".getBytes(charset), new byte[] {'0'})
                        && !charset.name().matches(".*(2022|5022).*"));
    }

    private static void lineOptions(Attributes annotation, FieldGroup fields, List<CodeBlock> calls, Context context) {
        String lineEnd = annotation.string("lineEnd");
        if (!Set.of("\n", "\r\n", "\r").contains(lineEnd)) {
            context.error(annotation.site("lineEnd"), Problem.BAD_ATTRIBUTE, "lineEnd", "it is not \\n, \\r\\n or \\r");
        } else if (!lineEnd.equals("\n")) {
            calls.add(CodeBlock.of("lineEnd($L)", Code.string(lineEnd)));
        }
        if (!annotation.bool("shortLines")) {
            calls.add(CodeBlock.of("withoutShortLines()"));
        }
        if (!annotation.string("comment").isEmpty()) {
            calls.add(CodeBlock.of("comment($L)", Code.string(annotation.string("comment"))));
        }
        if (unitOf(annotation) != FixedWidthInput.WidthUnit.AUTO) {
            calls.add(CodeBlock.of(
                    "widthsIn($T.Unit.$L)",
                    Names.runtime("format.binding.positions", "LineShape"),
                    unitOf(annotation)));
        }
        if (fields.mayBeBlank()) {
            calls.add(CodeBlock.of("withBlankRecords()"));
        }
        List<Component> components =
                fields.slots().stream().map(FieldGroup.Slot::component).toList();
        if (components.size() > 1
                && components.stream().allMatch(each -> each.valueType().is(Scalar.STRING))) {
            calls.add(CodeBlock.of(
                    "columnNames($L)",
                    components.stream().map(each -> Code.string(each.name())).collect(CodeBlock.joining(", "))));
        }
    }

    private static void otherOptions(Attributes annotation, List<CodeBlock> calls, Context context) {
        int skipped = annotation.integer("skipLines");
        if (skipped < 0) {
            context.error(annotation.site("skipLines"), Problem.BAD_ATTRIBUTE, "skipLines", "it is negative");
        } else if (skipped > 0) {
            calls.add(CodeBlock.of("skipLines($L)", skipped));
        }
        if (annotation.isSet("decimalMark")) {
            calls.add(CodeBlock.of("decimalMark($L)", TextParts.decimalMark(annotation, context)));
        }
    }
}
