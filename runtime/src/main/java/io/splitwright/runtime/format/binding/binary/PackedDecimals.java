package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.text.BadField;
import java.math.BigInteger;
import java.util.HexFormat;

/** Two digits in each byte, and the sign in the last half byte: B and D are negative, and A, C, E and F are not. */
final class PackedDecimals {
    /** The most bytes whose digits always fit in a long. */
    static final int WIDEST_LONG = 9;

    private static final long NEGATIVE_SIGNS = 1 << 0xb | 1 << 0xd;

    private PackedDecimals() {}

    static long read(NumberField field, BinaryIn in) {
        long top = field.width() > Long.BYTES ? in.readByte() & 0xff : 0;
        long nibbles = in.readInOrder(Math.min(field.width(), Long.BYTES));
        int low = (int) nibbles & 0xf;
        long digits = nibbles >>> (4 * field.signNibbles());
        long value = valueOf(digits)
                + valueOf(top) * (field.signNibbles() == 0 ? 10_000_000_000_000_000L : 1_000_000_000_000_000L);
        boolean valid = (overNine(digits) | overNine(top)) == 0 && (low > 9 || field.signNibbles() == 0);
        // No branch on the sign, which a processor could not predict.
        long negative = -((NEGATIVE_SIGNS >>> low) & 1);
        if (!valid || (!field.isSigned() && negative != 0)) {
            throw fault(field, in, valid, low);
        }
        return (value ^ negative) - negative;
    }

    /** Not 0 if any half byte is no digit. */
    private static long overNine(long nibbles) {
        return nibbles & (nibbles << 1 | nibbles << 2) & 0x8888888888888888L;
    }

    /** Joins neighbouring digits, then neighbouring pairs, and so on. */
    private static long valueOf(long digits) {
        long twos = digits - ((digits >>> 4) & 0x0F0F0F0F0F0F0F0FL) * (16 - 10);
        long fours = twos - ((twos >>> 8) & 0x00FF00FF00FF00FFL) * (256 - 100);
        long eights = fours - ((fours >>> 16) & 0x0000FFFF0000FFFFL) * (65_536 - 10_000);
        return (eights >>> 32) * 100_000_000 + (eights & 0xFFFFFFFFL);
    }

    static BigInteger readBig(NumberField field, BinaryIn in) {
        byte[] bytes = in.readBytes(field.width());
        String digits = HexFormat.of().formatHex(bytes).substring(0, 2 * bytes.length - field.signNibbles());
        int sign = bytes[bytes.length - 1] & 0xf;
        boolean valid = (sign > 9 || field.signNibbles() == 0) && digits.chars().allMatch(digit -> digit <= '9');
        boolean negative = ((NEGATIVE_SIGNS >>> sign) & 1) != 0;
        if (!valid || (negative && !field.isSigned())) {
            throw fault(field, in, valid, sign);
        }
        return new BigInteger(negative ? "-" + digits : digits);
    }

    /** Takes a value that fits. */
    static byte[] pack(NumberField field, BigInteger value) {
        String digits = value.abs().toString();
        String sign = field.signNibbles() == 0 ? "" : !field.isSigned() ? "f" : value.signum() < 0 ? "d" : "c";
        return HexFormat.of().parseHex("0".repeat(2 * field.width() - sign.length() - digits.length()) + digits + sign);
    }

    private static BadField fault(NumberField field, BinaryIn in, boolean valid, int sign) {
        String hex = in.lastInHex(field.width());
        String sentence = "0x" + hex
                + (valid
                        ? " is negative, but the field is @Unsigned"
                        : " is not a packed decimal; check the widths up to it, or make it an Optional if it can be blank"
                                + (sign > 9 || field.signNibbles() == 0
                                        ? ""
                                        : ". If it has no sign, declare @Packed(sign = false)"));
        return new BadField(PaddedField.label(field.name()), hex, sentence, field.width(), null);
    }
}
