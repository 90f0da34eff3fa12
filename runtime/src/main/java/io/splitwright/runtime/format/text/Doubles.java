package io.splitwright.runtime.format.text;

import java.math.BigInteger;

/** Rounds a decimal to binary exactly as {@link Double#parseDouble} does, wherever that can be proven cheaply. */
final class Doubles {
    /** The powers of ten that a double holds exactly. */
    private static final double[] TENS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    private Doubles() {}

    /** The double nearest to {@code digits * 10^exponent}, or NaN if the caller must ask the JDK. */
    static double nearest(long digits, int exponent) {
        if (digits <= 1L << 53 && exponent > -TENS.length && exponent < TENS.length) {
            // Both operands are exact, so the one rounding is the right one.
            return exponent <= 0 ? digits / TENS[-exponent] : digits * TENS[exponent];
        }
        return digits == 0 ? 0 : Wide.nearest(digits, exponent);
    }

    /** The same for a float. */
    static float nearestFloat(long digits, int exponent) {
        double value = nearest(digits, exponent);
        // Rounding twice goes wrong only from a double that lies halfway between two floats.
        boolean halfway = (Double.doubleToRawLongBits(value) & 0x1FFFFFFF) == 0x10000000;
        boolean normal = value >= Float.MIN_NORMAL && value <= Float.MAX_VALUE;
        return digits == 0 || (normal && !halfway) ? (float) value : Float.NaN;
    }

    /** Multiplies by the top 64 bits of a power of ten, after Eisel and Lemire. The table is built on first use. */
    private static final class Wide {
        private static final int MAX_EXPONENT = 280;

        // 10^e lies from SIGNIFICANDS[i] * 2^SHIFTS[i] up to (SIGNIFICANDS[i] + 1) * 2^SHIFTS[i], unsigned.
        private static final long[] SIGNIFICANDS = new long[2 * MAX_EXPONENT + 1];
        private static final int[] SHIFTS = new int[SIGNIFICANDS.length];

        static {
            int headroom = 4 * MAX_EXPONENT;
            BigInteger one = BigInteger.ONE.shiftLeft(headroom);
            for (int e = -MAX_EXPONENT; e <= MAX_EXPONENT; e++) {
                BigInteger power = e < 0 ? one.divide(BigInteger.TEN.pow(-e)) : one.multiply(BigInteger.TEN.pow(e));
                int dropped = power.bitLength() - Long.SIZE;
                SIGNIFICANDS[e + MAX_EXPONENT] = power.shiftRight(dropped).longValue();
                SHIFTS[e + MAX_EXPONENT] = dropped - headroom;
            }
        }

        static double nearest(long digits, int exponent) {
            if (exponent < -MAX_EXPONENT || exponent > MAX_EXPONENT) {
                return Double.NaN;
            }
            int zeros = Long.numberOfLeadingZeros(digits);
            long left = digits << zeros;
            long right = SIGNIFICANDS[exponent + MAX_EXPONENT];
            long high = Math.multiplyHigh(left, right) + left + right; // Unsigned, as both have their top bit set.
            int spare = high < 0 ? 11 : 10;
            long half = 1L << (spare - 1);
            long rest = high & (2 * half - 1);
            // The true product is less than 2 above high, so only these two leave the rounding in doubt.
            if (rest == half || rest == half - 1) {
                return Double.NaN;
            }
            long significand = (high >>> spare) + (rest > half ? 1 : 0);
            long power = (long) Long.SIZE + spare - zeros + SHIFTS[exponent + MAX_EXPONENT];
            // The significand's leading bit adds the last 1 to the exponent field, or 2 where rounding carried.
            return Double.longBitsToDouble(((power + 52 + 1022) << 52) + significand);
        }
    }
}
