package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.text.BadField;
import java.math.BigInteger;
import java.util.HexFormat;

/** Two digits in each byte, and the sign in the last half byte: B and D are negative, and A, C, E and F are not. */
final class PackedDecimals {
    /** The most bytes whose digits always fit in a long. */
    static final int WIDEST_LONG = 9;

    private PackedDecimals() {}

    static long read(NumberField field, BinaryIn in) {
        int signAt = field.signNibbles();
        long value = 0;
        boolean valid = true;
        int low = 0;
        for (int i = field.width(); i > 0; i--) {
            int pair = in.readByte() & 0xff;
            low = pair & 0xf;
            valid &= pair < 0xa0 && (i == signAt) == (low > 9);
            value = i == signAt ? value * 10 + (pair >> 4) : value * 100 + (pair >> 4) * 10L + low;
        }
        return isNegative(field, in, valid, low) ? -value : value;
    }

    static BigInteger readBig(NumberField field, BinaryIn in) {
        byte[] bytes = in.readBytes(field.width());
        String digits = HexFormat.of().formatHex(bytes).substring(0, 2 * bytes.length - field.signNibbles());
        int sign = bytes[bytes.length - 1] & 0xf;
        boolean negative = isNegative(
                field,
                in,
                (sign > 9 || field.signNibbles() == 0) && digits.chars().allMatch(digit -> digit <= '9'),
                sign);
        return new BigInteger(negative ? "-" + digits : digits);
    }

    /** Takes a value that fits. */
    static byte[] pack(NumberField field, BigInteger value) {
        String digits = value.abs().toString();
        String sign = field.signNibbles() == 0 ? "" : !field.isSigned() ? "f" : value.signum() < 0 ? "d" : "c";
        return HexFormat.of().parseHex("0".repeat(2 * field.width() - sign.length() - digits.length()) + digits + sign);
    }

    private static boolean isNegative(NumberField field, BinaryIn in, boolean valid, int sign) {
        boolean negative = sign == 0xb || sign == 0xd;
        if (!valid || (negative && !field.isSigned())) {
            String hex = in.lastInHex(field.width());
            String sentence = "0x" + hex
                    + (valid
                            ? " is negative, but the field is @Unsigned"
                            : " is not a packed decimal; check the widths up to it, or make it an Optional if it can be blank"
                                    + (sign > 9 || field.signNibbles() == 0
                                            ? ""
                                            : ". If it has no sign, declare @Packed(sign = false)"));
            throw new BadField(PaddedField.label(field.name()), hex, sentence, field.width(), null);
        }
        return negative;
    }
}
