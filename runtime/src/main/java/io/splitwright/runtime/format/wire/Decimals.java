package io.splitwright.runtime.format.wire;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Decimals sort by value: by sign, then by the place of the first digit, then by the digits without trailing zeros.
 * The scale travels beside them, so 1.0 and 1.00 are one key and each still comes back as it was.
 */
final class Decimals {
    private static final byte END_OF_DIGITS = 0;

    private Decimals() {}

    static void write(BigDecimal value, WireOutput out) {
        int sign = value.signum();
        out.writeByte((byte) sign);
        out.writeUnsortedInt(value.scale());
        if (sign == 0) {
            return;
        }
        String digits = value.unscaledValue().abs().toString();
        int significant = digits.length();
        while (digits.charAt(significant - 1) == '0') {
            significant--;
        }
        out.writeLong(sign * ((long) digits.length() - value.scale()));
        for (int i = 0; i < significant; i++) {
            out.writeByte((byte) (sign * digits.charAt(i)));
        }
        out.writeByte(END_OF_DIGITS);
    }

    static BigDecimal read(WireInput in) {
        int sign = in.readByte();
        int scale = in.readUnsortedInt();
        if (sign == 0) {
            return BigDecimal.valueOf(0, scale);
        }
        int precision = Math.toIntExact(sign * in.readLong() + scale);
        StringBuilder digits = new StringBuilder(precision);
        for (int digit = in.readByte(); digit != END_OF_DIGITS; digit = in.readByte()) {
            digits.append((char) (sign * digit));
        }
        digits.append("0".repeat(precision - digits.length()));
        BigInteger unscaled = new BigInteger(digits.toString());
        return new BigDecimal(sign < 0 ? unscaled.negate() : unscaled, scale);
    }
}
