package io.splitwright.processor.binding.variants;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Endian;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.positions.FieldGroup;
import io.splitwright.processor.model.Tagged;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Finds where the tag lies among the fields of fixed-width or binary records. */
public final class PlacedVariants {
    private static final int FURTHEST = 1 << 16;

    private final VariantChecks checks;
    private final boolean isBinary;
    private final int position;
    private final int numberWidth;

    public PlacedVariants(VariantChecks checks) {
        this.checks = checks;
        this.isBinary = checks.layout.is(BinaryInput.class);
        this.position = checks.tag("position", 0, FURTHEST);
        this.numberWidth = checks.tag("width", 1, Long.BYTES);
        checks.tags.requireDistinct(checks.all, this::inHex);
    }

    /** The size that all have, or 0. */
    public static long commonSize(List<FieldGroup> fields) {
        return fields.stream()
                        .allMatch(each ->
                                each.isFixed() && each.size() == fields.get(0).size())
                ? fields.get(0).size()
                : 0;
    }

    /**
     * Takes each record's fields.
     *
     * @param bind gives the binding of the record at an index, for its fields as they are to be read
     */
    public VariantsBinding binding(List<FieldGroup> fields, BiFunction<Integer, FieldGroup, Binding> bind) {
        List<VariantsBinding.Variant> variants = new ArrayList<>();
        for (Tagged variant : checks.all) {
            FieldGroup own = fields.get(variants.size());
            checkRoom(variant, own);
            boolean inGap = liesInGap(variant, own);
            variants.add(new VariantsBinding.Variant(
                    variant,
                    numbers(variant),
                    inGap && checks.fillsIn(variant),
                    bind.apply(variants.size(), inGap ? withOpenGaps(own, variant) : own)));
        }
        return new VariantsBinding(variants, position, Optional.empty(), isBinary ? commonSize(fields) : 0);
    }

    private void checkRoom(Tagged variant, FieldGroup fields) {
        List<String> own = inHex(variant);
        if (own.contains("")) {
            checks.tags.refuse(variant, "its tag is empty");
        } else if (position + length(variant) > fields.size()) {
            checks.tags.refuse(variant, "it ends before its tag does");
        } else if (isBinary || !checks.layout.bool("lines")) {
            // With nothing between records, a longer tag would be matched against the start of the next.
            checks.all.stream()
                    .filter(other -> position + length(other) > fields.size())
                    .filter(other -> variant.isOtherwise()
                            || inHex(other).stream()
                                    .anyMatch(longer -> own.stream().anyMatch(longer::startsWith)))
                    .forEach(
                            other -> checks.tags.refuse(variant, "it ends before it can be told from " + other.name()));
        }
    }

    private boolean liesInGap(Tagged variant, FieldGroup fields) {
        long end = position + Math.max(1L, length(variant));
        long held = 0;
        long at = 0;
        for (FieldGroup.Slot slot : fields.slots()) {
            at += slot.before();
            long size = slot.part().isFixed() ? slot.part().size() : Integer.MAX_VALUE;
            held += Math.max(0, Math.min(end, at + size) - Math.max(position, at));
            at += size + slot.after();
        }
        if (held > 0 && held < end - position && end <= fields.size()) {
            checks.tags.refuse(variant, "its tag lies partly in a component and partly in a gap");
        }
        return held == 0;
    }

    /** A gap that holds the tag is not blank. */
    private FieldGroup withOpenGaps(FieldGroup fields, Tagged variant) {
        List<FieldGroup.Slot> slots = new ArrayList<>();
        long at = 0;
        for (FieldGroup.Slot slot : fields.slots()) {
            long next = at + slot.before() + slot.part().size() + slot.after();
            boolean holdsTag = at < position + length(variant) && position < next;
            slots.add(new FieldGroup.Slot(
                    slot.component(), slot.part(), slot.before(), slot.after(), slot.blankGaps() && !holdsTag));
            at = next;
        }
        return new FieldGroup(fields.path(), fields.type(), slots);
    }

    /** The characters or bytes of its longest tag. */
    private int length(Tagged variant) {
        return (isBinary
                        ? inHex(variant).stream().mapToInt(hex -> hex.length() / 2)
                        : variant.texts().stream().mapToInt(text -> text.codePointCount(0, text.length())))
                .max()
                .orElse(0);
    }

    private List<String> inHex(Tagged variant) {
        return Stream.concat(
                        variant.texts().stream().map(text -> HexFormat.of().formatHex(text.getBytes(checks.charset))),
                        numbers(variant).stream())
                .toList();
    }

    private List<String> numbers(Tagged variant) {
        return isBinary
                ? variant.numbers().stream()
                        .map(number -> inHex(number, variant))
                        .toList()
                : List.of();
    }

    private String inHex(long number, Tagged variant) {
        int unused = Long.SIZE - Byte.SIZE * numberWidth;
        if (number << unused >> unused != number && number << unused >>> unused != number) {
            checks.tags.refuse(variant, number + " does not fit in " + numberWidth + " bytes; give the @Tag a width");
        }
        boolean isBig = checks.layout.constant("byteOrder", Endian.class) == Endian.BIG;
        return HexFormat.of().toHexDigits(isBig ? number : Long.reverseBytes(number) >>> unused, 2 * numberWidth);
    }
}
