package io.splitwright.runtime.format.text;

import java.math.BigDecimal;

/** Parses and prints numbers, eight digits at a time. */
public final class Digits {
    private static final int WORD = 100_000_000;
    private static final long ZEROS = 0x3030303030303030L;
    private static final long[] TENS = new long[NumberScanner.LONG_DIGITS + 1];

    static {
        TENS[0] = 1;
        for (int i = 1; i < TENS.length; i++) {
            TENS[i] = TENS[i - 1] * 10;
        }
    }

    private Digits() {}

    /** The value of 1 to 18 digits, or -1 for anything else. */
    public static long parse(byte[] bytes, int from, int to) {
        int count = to - from;
        if (count > 0 && count <= 8 && to >= 8) {
            long word = endingAt(bytes, to, count);
            return strayBits(word) == 0 ? valueOf(word) : -1;
        }
        if (count > 8 && count <= 16 && to >= 16) {
            long high = endingAt(bytes, to - 8, count - 8);
            long low = endingAt(bytes, to, 8);
            return (strayBits(high) | strayBits(low)) == 0 ? valueOf(high) * WORD + valueOf(low) : -1;
        }
        return count == 0 || count > NumberScanner.LONG_DIGITS ? -1 : parseEach(bytes, from, to);
    }

    private static long parseEach(byte[] bytes, int from, int to) {
        long value = 0;
        for (int at = from; at < to; at++) {
            int digit = bytes[at] - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = value * 10 + digit;
        }
        return value;
    }

    /** The 1 to 8 characters before {@code end} as a word of digits, with leading zeros. */
    static long endingAt(byte[] bytes, int end, int count) {
        return (Words.longAt(bytes, end - 8) ^ ZEROS) & (-1L << (64 - 8 * count));
    }

    /** Sets the top bit of each byte that is not from 0 to 9. After a byte beyond ASCII, it may set one more. */
    static long nonDigits(long word) {
        return (word | (word + 0x7676767676767676L)) & 0x8080808080808080L;
    }

    /** Not 0 if any byte is not from 0 to 9. It takes fewer instructions than {@link #nonDigits}. */
    static long strayBits(long word) {
        return (word | (word + 0x0606060606060606L)) & 0xF0F0F0F0F0F0F0F0L;
    }

    /** The reverse of {@link #spread}. */
    static long valueOf(long digits) {
        long twos = (digits * (10 << 8 | 1) & 0xFF00FF00FF00FF00L) >>> 8;
        long fours = (twos * (100 << 16 | 1) & 0xFFFF0000FFFF0000L) >>> 16;
        return (fours * (10_000L << 32 | 1)) >>> 32;
    }

    /** The eight decimal digits of {@code value}, one in each byte, with the first in the lowest. */
    static long spread(int value) {
        long fours = value / 10_000 | (long) (value % 10_000) << 32;
        long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
        long twos = hundreds | (fours - hundreds * 100) << 16;
        long tens = ((twos * 103) >>> 10) & 0x000F000F000F000FL;
        return tens | (twos - tens * 10) << 8;
    }

    static void print(long value, FieldPrinter out) {
        if (value >= 0) {
            printUnsigned(value, out);
        } else if (value == Long.MIN_VALUE) {
            out.append("-9223372036854775808");
        } else {
            out.appendWord('-', 1);
            printUnsigned(-value, out);
        }
    }

    private static void printUnsigned(long value, FieldPrinter out) {
        if (value < WORD) {
            long digits = spread((int) value);
            int zeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
            out.appendWord((digits | ZEROS) >>> (8 * zeros), 8 - zeros);
        } else {
            printUnsigned(value / WORD, out);
            out.appendWord(spread((int) (value % WORD)) | ZEROS, 8);
        }
    }

    /** Prints exactly {@code count} digits, which is at least one. */
    static void printPadded(long value, int count, FieldPrinter out) {
        if (count > 8) {
            printPadded(value / WORD, count - 8, out);
            out.appendWord(spread((int) (value % WORD)) | ZEROS, 8);
        } else {
            out.appendWord((spread((int) value) | ZEROS) >>> (8 * (8 - count)), count);
        }
    }

    /** Prints a double that has up to eight decimals, and says whether it was one. */
    static boolean printShort(double value, DecimalMark mark, FieldPrinter out) {
        double size = Math.abs(value);
        double scaled = Math.rint(size * WORD);
        // The division is the very one that parsing makes, so these digits read back equal.
        if (!(size < 1e7) || scaled / WORD != size) {
            return false;
        }
        out.appendWord('-', (int) (Double.doubleToRawLongBits(value) >>> 63));
        long units = (long) scaled;
        printUnsigned(units / WORD, out);
        long fraction = spread((int) (units % WORD));
        int count = 8 - (Long.numberOfLeadingZeros(fraction | 1) >>> 3);
        out.appendWord(mark.usual, 1);
        out.appendWord(fraction | ZEROS, count);
        return true;
    }

    /** Prints a decimal whose digits fit in a long, and says whether it was one. */
    static boolean printShort(BigDecimal value, DecimalMark mark, FieldPrinter out) {
        int scale = value.scale();
        if (scale < 0 || scale > NumberScanner.LONG_DIGITS || value.precision() > NumberScanner.LONG_DIGITS) {
            return false;
        }
        long units = value.scaleByPowerOfTen(scale).longValue();
        out.appendWord('-', (int) (units >>> 63));
        units = Math.abs(units);
        long whole = scale == 2 ? units / 100 : units / TENS[scale]; // Dividing by a constant is much faster.
        printUnsigned(whole, out);
        if (scale > 0) {
            out.appendWord(mark.usual, 1);
            printPadded(units - whole * TENS[scale], scale, out);
        }
        return true;
    }
}
