package io.splitwright.processor.binding.positions;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.splitwright.annotations.DatePattern;
import io.splitwright.annotations.DecimalDigits;
import io.splitwright.annotations.Edited;
import io.splitwright.annotations.Unsigned;
import io.splitwright.annotations.Width;
import io.splitwright.annotations.Zoned;
import io.splitwright.processor.binding.text.TextValue;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.binding.positions.EditedPicture;
import io.splitwright.runtime.format.schema.Scalar;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reads and checks fields of padded text.
 *
 * @param isBinary whether widths count bytes; there are then no lines that could be shifted
 * @param nullTexts the layout's texts for an absent value
 */
public record TextParts(Charset charset, boolean isBinary, List<String> nullTexts) {
    private static final ClassName COLUMN = Names.runtime("format.binding.positions", "PaddedField");

    /** Below the longest number that the runtime parses. */
    private static final int WIDEST_NUMBER = 1000;

    /** The expression of a layout's {@code DecimalMark}. */
    public static CodeBlock decimalMark(Attributes layout, Context context) {
        char mark = layout.character("decimalMark");
        if (mark != '.' && mark != ',' && mark != 0) {
            context.error(layout.site("decimalMark"), Problem.BAD_ATTRIBUTE, "decimalMark", "it is not '.' or ','");
        }
        return CodeBlock.of(
                "$T.$L",
                Names.runtime("format.text", "DecimalMark"),
                mark == '.' ? "POINT" : mark == ',' ? "COMMA" : "LIKELY_POINT");
    }

    public Part read(Spot spot) {
        TextValue value = TextValue.read(spot.component(), spot.type(), spot.isNullable(), spot.context());
        spot.take(DatePattern.class);
        spot.take(DecimalDigits.class);
        int width = spot.width(spot.isNumber() ? WIDEST_NUMBER : Integer.MAX_VALUE);
        List<CodeBlock> calls = new ArrayList<>();
        Optional<Attributes> edited = spot.isNumber() ? spot.take(Edited.class) : Optional.empty();
        boolean zoned =
                spot.isNumber() && edited.isEmpty() && spot.take(Zoned.class).isPresent();
        spot.take(Width.class).ifPresent(attributes -> padding(spot, value, attributes, zoned, calls));
        edited.ifPresent(picture -> calls.add(edited(spot, picture, width, value)));
        int decimals =
                edited.isEmpty() && spot.isOneOf(Scalar.BIG_DECIMAL, Scalar.DOUBLE, Scalar.FLOAT) ? spot.decimals() : 0;
        if (decimals != 0) {
            calls.add(CodeBlock.of("impliedDecimals($L)", decimals));
        }
        if (zoned) {
            calls.add(CodeBlock.of("zoned($T.$L)", COLUMN.nestedClass("Sign"), signOf(spot)));
            punch(spot).ifPresent(calls::add);
            Attributes digits = spot.take(Zoned.class).orElseThrow();
            if (digits.bool("point")) {
                calls.add(CodeBlock.of("withPoint()"));
                if (decimals != 0 || !value.hasFraction()) {
                    bad(spot, digits, "point", "it is for a type with a fraction, without @ImpliedDecimals");
                }
            }
        }
        CodeBlock column = CodeBlock.of(
                "$T.of($L, $L, $T.$L)",
                COLUMN,
                Code.string(spot.path()),
                width,
                COLUMN.nestedClass("Kind"),
                kind(spot, value, width));
        return new TextPart(spot, value, width, Code.chain(column, calls));
    }

    /** Why a text cannot stand for something in a field or at the start of a line, if it cannot. */
    public Optional<String> whyUnfit(String text) {
        if (!text.equals(text.strip()) || text.chars().anyMatch(Character::isISOControl)) {
            return Optional.of("it has a control character, or blanks around it");
        }
        return charset.newEncoder().canEncode(text) ? Optional.empty() : Optional.of(charset + " cannot store it");
    }

    private static CodeBlock edited(Spot spot, Attributes edited, int width, TextValue value) {
        try {
            EditedPicture picture = new EditedPicture(edited.string("value"), edited.character("decimalMark"));
            if (picture.width() != width) {
                spot.badWidth("its picture takes " + picture.width());
            } else if (picture.scale() > 0 && !value.hasFraction()) {
                bad(spot, edited, "value", "the picture has decimals, and the type has none");
            }
        } catch (IllegalArgumentException e) {
            bad(spot, edited, "value", String.valueOf(e.getMessage()));
        }
        spot.take(Width.class)
                .filter(each -> each.isSet("pad"))
                .ifPresent(each -> bad(spot, each, "pad", "the picture gives the padding"));
        return CodeBlock.of(
                "edited($L, $L)", Code.string(edited.string("value")), Code.character(edited.character("decimalMark")));
    }

    private Optional<CodeBlock> punch(Spot spot) {
        Attributes zoned = spot.take(Zoned.class).orElseThrow();
        Zoned.Punch punch = zoned.constant("punch", Zoned.Punch.class);
        if (punch == Zoned.Punch.IBM) {
            return Optional.empty();
        }
        if (!Set.of("LEADING", "TRAILING").contains(signOf(spot))) {
            bad(spot, zoned, "punch", "no sign is punched");
        } else if ("0".getBytes(charset)[0] == (byte) 0xf0) {
            bad(spot, zoned, "punch", "EBCDIC has its own signs");
        } else if (punch == Zoned.Punch.REALIA
                && spot.take(Width.class)
                        .filter(width -> width.isSet("pad") && width.character("pad") != '0')
                        .isPresent()) {
            bad(spot, zoned, "punch", "a blank is one of its digits, so the pad must be '0'");
        }
        return Optional.of(CodeBlock.of("punched($T.$L)", COLUMN.nestedClass("Punch"), punch));
    }

    private static String signOf(Spot spot) {
        Attributes zoned = spot.take(Zoned.class).orElseThrow();
        if (spot.take(Unsigned.class).isEmpty()) {
            return zoned.constant("sign", Zoned.Sign.class).name();
        }
        if (zoned.isSet("sign")) {
            spot.context()
                    .error(
                            zoned.site("sign"),
                            Problem.CONFLICTING_ATTRIBUTES,
                            "sign",
                            "@Unsigned",
                            "there is no sign to place");
        }
        return "NONE";
    }

    private static String kind(Spot spot, TextValue value, int width) {
        if (value.isText()) {
            return !value.mayBeAbsent() && (spot.isOneOf(Scalar.STRING) || isBareChar(spot, value, width))
                    ? "STRING"
                    : "TEXT";
        }
        if (spot.isNumber()) {
            return spot.isOneOf(Scalar.FLOAT, Scalar.DOUBLE) ? "FLOATING" : "NUMBER";
        }
        return spot.isOneOf(Scalar.BOOLEAN) ? "BOOLEAN" : "OTHER";
    }

    /** A character that fills its field, where a blank is a value like any other. */
    private static boolean isBareChar(Spot spot, TextValue value, int width) {
        return spot.isOneOf(Scalar.CHAR) && width == 1 && !value.mayBeAbsent();
    }

    private void padding(Spot spot, TextValue value, Attributes width, boolean zoned, List<CodeBlock> calls) {
        Width.Align align = width.constant("align", Width.Align.class);
        char pad = zoned && !width.isSet("pad") ? '0' : width.character("pad");
        boolean trims = width.bool("trim") && !isBareChar(spot, value, width.integer("value"));
        whyNoPad(spot, value, pad, align).ifPresent(why -> bad(spot, width, "pad", why));
        if (!trims && !value.isText()) {
            bad(spot, width, "trim", "only text can keep its padding");
        }
        if (align == Width.Align.AUTO && isBinary) {
            align = value.isText() ? Width.Align.LEFT : Width.Align.ANY;
        }
        if (align != Width.Align.AUTO) {
            calls.add(CodeBlock.of("align($T.$L)", COLUMN.nestedClass("Align"), align));
        }
        if (pad != Width.AUTO_PAD) {
            calls.add(CodeBlock.of("pad($L)", Code.character(pad)));
        }
        if (!trims) {
            calls.add(CodeBlock.of("untrimmed()"));
        }
        List<String> missing = new ArrayList<>();
        for (String text : width.isSet("nullText") ? width.list("nullText", String.class) : nullTexts) {
            int room = width.integer("value")
                    - (isBinary ? text.getBytes(charset).length : text.codePointCount(0, text.length()));
            boolean fits = trims ? room >= 0 : room == 0;
            if (width.isSet("nullText") && !text.isEmpty()) {
                whyUnfit(text)
                        .or(() -> fits ? Optional.empty() : Optional.of("it does not fit the width"))
                        .ifPresent(why -> bad(spot, width, "nullText", why));
            }
            if (fits && !text.isEmpty()) {
                missing.add(text);
            }
        }
        if (!missing.isEmpty()) {
            calls.add(CodeBlock.of(
                    "nullText($L)", missing.stream().map(Code::string).collect(CodeBlock.joining(", "))));
        }
    }

    private static Optional<String> whyNoPad(Spot spot, TextValue value, char pad, Width.Align align) {
        if (pad != Width.AUTO_PAD && pad != 0 && (pad < ' ' || pad > '~')) {
            return Optional.of("it is neither printable ASCII nor NUL");
        }
        boolean leadingZeros = pad == '0' && spot.isNumber() && align != Width.Align.LEFT;
        boolean inValues = Character.isDigit(pad) || (spot.isNumber() && "+-.,".indexOf(pad) >= 0);
        return inValues && !value.isText() && !leadingZeros
                ? Optional.of("it could not be told from the value")
                : Optional.empty();
    }

    private static void bad(Spot spot, Attributes width, String attribute, String why) {
        spot.context().error(width.site(attribute), Problem.BAD_ATTRIBUTE, attribute, why);
    }
}
