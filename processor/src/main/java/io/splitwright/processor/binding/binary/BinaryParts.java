package io.splitwright.processor.binding.binary;

import io.splitwright.annotations.AsText;
import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Edited;
import io.splitwright.annotations.ImpliedDecimals;
import io.splitwright.annotations.Packed;
import io.splitwright.annotations.RecordCount;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.processor.binding.positions.Part;
import io.splitwright.processor.binding.positions.Spot;
import io.splitwright.processor.binding.positions.TextPart;
import io.splitwright.processor.binding.positions.TextParts;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.FieldType;
import io.splitwright.runtime.format.schema.Scalar;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** Says how each field of a binary record is stored. */
public record BinaryParts(TextParts texts, Attributes layout) {
    private static final int WIDEST_NUMBER = 256;

    public Part read(Spot spot) {
        if (!layout.bool("shortPayloads")) {
            return stored(spot);
        }
        // What no bytes can show to be absent is so only where it is missing.
        boolean wraps = spot.type() instanceof FieldType.OptionalOf && !isPadded(spot) && !spot.has(Packed.class);
        Part part = stored(wraps ? spot.element(spot.valueType()) : spot);
        if (!part.isFixed()) {
            spot.badWidth("with shortPayloads, another component cannot give it");
        }
        boolean takesFilling = (part instanceof TextPart text && text.value().isText())
                || (part instanceof ForeignTextPart foreign
                        && !wraps
                        && Arrays.equals(" ".getBytes(foreign.charset()), " ".getBytes(texts.charset())));
        return takesFilling ? part : new MissablePart(spot, part, wraps);
    }

    private static boolean isPadded(Spot spot) {
        return !spot.isOneOf(Scalar.BYTES)
                && !hasOwnCharset(spot)
                && (!(spot.valueType() instanceof FieldType.Plain plain) || isText(spot, plain.scalar()));
    }

    private static boolean hasOwnCharset(Spot spot) {
        return spot.component()
                .annotation(AsText.class)
                .filter(each -> each.isSet("charset"))
                .isPresent();
    }

    private Part stored(Spot spot) {
        if (hasOwnCharset(spot)) {
            return unpadded(spot, ForeignTextPart.read(spot));
        }
        Optional<Attributes> width = spot.take(Width.class);
        boolean isGiven =
                width.filter(each -> !each.list("from", String.class).isEmpty()).isPresent();
        if (isGiven && spot.isOneOf(Scalar.BYTES, Scalar.STRING) && !spot.isElement()) {
            if (width.get().isSet("value")) {
                spot.context()
                        .error(
                                width.get().site(),
                                Problem.CONFLICTING_ATTRIBUTES,
                                "value",
                                "from",
                                "each gives the width");
            }
            return unpadded(spot, new RunPart(spot, 0, spot.lengthFrom(width.get())));
        }
        if (spot.isOneOf(Scalar.BYTES)) {
            return unpadded(spot, new RunPart(spot, spot.width(Integer.MAX_VALUE), Optional.empty()));
        }
        if (!(spot.valueType() instanceof FieldType.Plain plain) || isText(spot, plain.scalar())) {
            spot.take(AsText.class);
            return texts.read(spot);
        }
        Part part = isFloating(spot)
                ? floating(spot, plain.scalar())
                : spot.isNumber() ? number(spot, plain.scalar()) : primitive(spot, plain.scalar());
        return unpadded(
                spot,
                spot.isInteger() && !spot.has(Packed.class) && !spot.has(RecordCount.class)
                        ? MagicPart.around(spot, part)
                        : part);
    }

    private static boolean isText(Spot spot, Scalar scalar) {
        return spot.has(AsText.class)
                || (spot.isNumber() ? spot.has(Zoned.class) || spot.has(Edited.class) : scalar.binarySize() == 0)
                || (scalar == Scalar.CHAR && spot.has(Width.class));
    }

    private static boolean isFloating(Spot spot) {
        return spot.isOneOf(Scalar.FLOAT)
                || (spot.isOneOf(Scalar.DOUBLE) && !spot.has(ImpliedDecimals.class) && !spot.has(Packed.class));
    }

    private Part floating(Spot spot, Scalar scalar) {
        if (!layout.isSet("floats") && "0".getBytes(texts.charset())[0] == (byte) 0xf0) {
            spot.context()
                    .error(
                            spot.component().site(),
                            Problem.MISSING_ATTRIBUTE,
                            "floats",
                            "files in EBCDIC hold either kind, and " + spot.name() + " would read without an error as"
                                    + " both; give BinaryInput.Floats.IBM or BinaryInput.Floats.IEEE");
        }
        if (layout.constant("floats", BinaryInput.Floats.class) == BinaryInput.Floats.IEEE) {
            return primitive(spot, scalar);
        }
        boolean isShort =
                scalar == Scalar.DOUBLE && spot.has(Width.class) && spot.width(Integer.MAX_VALUE) == Float.BYTES;
        return new IbmFloatPart(
                spot, scalar, isShort ? Float.BYTES : primitive(spot, scalar).size());
    }

    private static Part primitive(Spot spot, Scalar scalar) {
        int size = scalar.binarySize();
        if (spot.has(Width.class) && spot.width(Integer.MAX_VALUE) != size) {
            spot.badWidth("its type takes " + size + " bytes, unless it is stored @AsText");
        }
        return new PrimitivePart(spot, scalar, size);
    }

    private static Part number(Spot spot, Scalar scalar) {
        boolean packed = spot.take(Packed.class).isPresent();
        boolean signless =
                spot.take(Packed.class).filter(each -> !each.bool("sign")).isPresent();
        boolean unsigned = !signless && spot.take(Unsigned.class).isPresent();
        int natural = spot.isInteger() && !packed ? scalar.binarySize() : 0;
        int width = natural > 0 && !spot.has(Width.class) ? natural : spot.width(natural > 0 ? natural : WIDEST_NUMBER);
        if (width == natural && !unsigned && !spot.has(RecordCount.class)) {
            return new PrimitivePart(spot, scalar, width);
        }
        int decimals = spot.isOneOf(Scalar.BIG_DECIMAL, Scalar.DOUBLE) ? spot.decimals() : 0;
        return new NumberPart(
                spot,
                scalar,
                width,
                packed,
                unsigned ? ".unsigned()" : signless ? NumberPart.WITHOUT_SIGN : "",
                decimals);
    }

    /** Reports what only padded text can have. */
    private static Part unpadded(Spot spot, Part part) {
        spot.take(Width.class)
                .ifPresent(width -> Stream.of("align", "pad", "trim", "nullText")
                        .filter(width::isSet)
                        .forEach(name -> spot.context()
                                .error(width.site(name), Problem.BAD_ATTRIBUTE, name, "the field is not padded text")));
        if (spot.type() instanceof FieldType.OptionalOf && !(part instanceof NumberPart number && number.packed())) {
            spot.context()
                    .error(
                            spot.component().site(),
                            Problem.NO_CONVERTER,
                            spot.name(),
                            spot.type().name(),
                            "cannot be absent in a binary record unless it is padded text or @Packed");
        }
        return part;
    }
}
