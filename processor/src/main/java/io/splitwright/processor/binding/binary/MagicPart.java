package io.splitwright.processor.binding.binary;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.splitwright.annotations.Magic;
import io.splitwright.processor.binding.positions.Part;
import io.splitwright.processor.binding.positions.Scope;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Names;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** An integer with a {@code @Magic}. Its values are kept as unsigned numbers of the field's width. */
record MagicPart(Spot spot, Part number, List<Long> values, boolean setsByteOrder) implements Part {
    private static final ClassName FIELD = Names.runtime("format.binding.binary", "MagicField");

    /** Gives {@code number} itself if its component has no {@code @Magic}. */
    static Part around(Spot spot, Part number) {
        Optional<Attributes> found = spot.take(Magic.class);
        if (found.isEmpty()) {
            return number;
        }
        Attributes magic = found.get();
        int unused = Long.SIZE - Byte.SIZE * (int) number.size();
        List<Long> written = magic.list("value", Number.class).stream()
                .map(Number::longValue)
                .toList();
        List<Long> values =
                written.stream().map(value -> value << unused >>> unused).toList();
        boolean fit = written.stream()
                .allMatch(value -> value << unused >>> unused == value || value << unused >> unused == value);
        if (values.isEmpty() || !fit) {
            spot.context()
                    .error(
                            magic.site(),
                            Problem.BAD_ATTRIBUTE,
                            "@Magic",
                            "it needs values that fit in " + number.size() + " bytes");
        }
        boolean setsOrder = magic.bool("setsByteOrder");
        boolean isAmbiguous = values.stream().anyMatch(value -> values.contains(Long.reverseBytes(value) >>> unused));
        if (setsOrder && (isAmbiguous || !spot.startsHeader())) {
            spot.context()
                    .error(
                            magic.site("setsByteOrder"),
                            Problem.BAD_ATTRIBUTE,
                            "setsByteOrder",
                            isAmbiguous
                                    ? "a value with its bytes reversed is listed too"
                                    : "it is for the first field of a @FileHeader");
        }
        return new MagicPart(spot, number, values, setsOrder);
    }

    @Override
    public long size() {
        return number.size();
    }

    @Override
    public Optional<CodeBlock> probe(Scope scope) {
        return Optional.of(CodeBlock.of("$L.accept($L, in)", field(scope), number.read(scope)));
    }

    @Override
    public CodeBlock read(Scope scope) {
        TypeName type = spot.type().name();
        CodeBlock value = probe(scope).orElseThrow();
        return spot.isOneOf(Scalar.LONG)
                ? value
                : CodeBlock.of("($T) $L", type.isPrimitive() ? type : type.unbox(), value);
    }

    @Override
    public CodeBlock write(CodeBlock value, Scope scope) {
        return CodeBlock.of("$L$L.accept($L, out);\n", number.write(value, scope), field(scope), value);
    }

    private CodeBlock field(Scope scope) {
        String literals = values.stream()
                .map(value -> "0x" + Long.toHexString(value) + "L")
                .collect(Collectors.joining(", "));
        return scope.members()
                .constant(
                        FIELD,
                        spot.name() + "Values",
                        CodeBlock.of(
                                "$T.of($L, $L, $L)$L",
                                FIELD,
                                Code.string(spot.path()),
                                size(),
                                literals,
                                setsByteOrder ? ".settingByteOrder()" : ""));
    }
}
