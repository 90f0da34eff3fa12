package io.splitwright.runtime.format.binding.positions;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a field of text is declared.
 *
 * @param padding the declared pad character, or {@link #AUTO_PAD}
 * @param missing the texts of an absent value, of which the first is written
 * @param decimals how many of the digits stand after a point that is not written
 */
public record PaddedField(
        String name,
        int width,
        Kind kind,
        Align alignment,
        char padding,
        boolean trims,
        List<String> missing,
        int decimals,
        Sign sign,
        Punch punch,
        boolean hasPoint,
        @Nullable EditedPicture picture) {
    static final char AUTO_PAD = 0xffff;

    /** What a field holds, as far as padding is concerned. */
    public enum Kind {
        /** Text for which a blank field is a value. */
        STRING,
        /** Text for which a blank field is absent. */
        TEXT,
        NUMBER,
        /** A {@code float} or a {@code double}, which is the same value without its {@code .0}. */
        FLOATING,
        BOOLEAN,
        OTHER
    }

    /** As in the {@code Width} annotation. */
    public enum Align {
        AUTO,
        LEFT,
        RIGHT,
        ANY
    }

    /** How a number shows its sign. */
    public enum Sign {
        MINUS,
        NONE,
        // As in the Zoned annotation.
        TRAILING,
        LEADING,
        TRAILING_SEPARATE,
        LEADING_SEPARATE;

        boolean isPunched() {
            return this == TRAILING || this == LEADING;
        }

        boolean isSeparate() {
            return this == TRAILING_SEPARATE || this == LEADING_SEPARATE;
        }
    }

    /** As in the {@code Zoned} annotation. */
    public enum Punch {
        IBM("{ABCDEFGHI}JKLMNOPQR"),
        MICRO_FOCUS("0123456789pqrstuvwxy"),
        REALIA("0123456789 !\"#$%&'()");

        /** The digits from +0 to +9 and from -0 to -9. */
        final String digits;

        Punch(String digits) {
            this.digits = digits;
        }
    }

    public static PaddedField of(String name, int width, Kind kind) {
        return new PaddedField(
                name, width, kind, Align.AUTO, AUTO_PAD, true, List.of(), 0, Sign.MINUS, Punch.IBM, false, null);
    }

    public PaddedField align(Align align) {
        return new PaddedField(
                name, width, kind, align, padding, trims, missing, decimals, sign, punch, hasPoint, picture);
    }

    public PaddedField pad(char pad) {
        return new PaddedField(
                name, width, kind, alignment, pad, trims, missing, decimals, sign, punch, hasPoint, picture);
    }

    public PaddedField untrimmed() {
        return new PaddedField(
                name, width, kind, alignment, padding, false, missing, decimals, sign, punch, hasPoint, picture);
    }

    public PaddedField nullText(String... texts) {
        return new PaddedField(
                name, width, kind, alignment, padding, trims, List.of(texts), decimals, sign, punch, hasPoint, picture);
    }

    public PaddedField impliedDecimals(int count) {
        return new PaddedField(
                name, width, kind, alignment, padding, trims, missing, count, sign, punch, hasPoint, picture);
    }

    public PaddedField zoned(Sign zonedSign) {
        return new PaddedField(
                name, width, kind, alignment, padding, trims, missing, decimals, zonedSign, punch, hasPoint, picture);
    }

    public PaddedField punched(Punch convention) {
        return new PaddedField(
                name, width, kind, alignment, padding, trims, missing, decimals, sign, convention, hasPoint, picture);
    }

    public PaddedField withPoint() {
        return new PaddedField(
                name, width, kind, alignment, padding, trims, missing, decimals, sign, punch, true, picture);
    }

    public PaddedField edited(String symbols, char decimalMark) {
        return new PaddedField(
                name,
                width,
                kind,
                Align.ANY,
                padding,
                trims,
                missing,
                decimals,
                sign,
                punch,
                hasPoint,
                new EditedPicture(symbols, decimalMark));
    }

    /** A field as messages name it. */
    public static String label(String name) {
        return "field \"" + name + "\"";
    }

    boolean isText() {
        return kind == Kind.STRING || kind == Kind.TEXT;
    }

    boolean isNumber() {
        return kind == Kind.NUMBER || kind == Kind.FLOATING;
    }

    /** Whether the file holds bare digits, which are not the number's usual spelling. */
    boolean holdsDigits() {
        return decimals != 0 || sign != Sign.MINUS || picture != null;
    }

    /** Whether zeros fill the field. They are part of the number, so nothing takes them off. */
    boolean padsWithZeros() {
        return isNumber() && padding == '0';
    }

    boolean standsRight() {
        return alignment == Align.RIGHT || (alignment != Align.LEFT && isNumber());
    }
}
