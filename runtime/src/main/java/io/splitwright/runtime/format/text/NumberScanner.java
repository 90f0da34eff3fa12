package io.splitwright.runtime.format.text;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Parses one field as a number: plain digits straight from the bytes, and all else through {@link SpelledNumber}. */
final class NumberScanner {
    /** As many digits as always fit in a long. */
    static final int LONG_DIGITS = 18;

    private final TextField field;
    private final SpelledNumber spelled;

    private boolean negative;
    private long digits;
    private int scale;

    NumberScanner(TextField field) {
        this.field = field;
        this.spelled = new SpelledNumber(field);
    }

    /** For a field that is not all digits. */
    long toLong() {
        boolean minus = field.start < field.end && field.bytes[field.start] == '-';
        long value = minus ? Digits.parse(field.bytes, field.start + 1, field.end) : -1;
        return value < 0 ? spelled.toLong() : -value;
    }

    double toDouble() {
        double value = scanPlain() ? Doubles.nearest(digits, -scale) : Double.NaN;
        if (Double.isNaN(value)) {
            return spelled.toDouble();
        }
        return negative ? -value : value;
    }

    float toFloat() {
        float value = scanPlain() ? Doubles.nearestFloat(digits, -scale) : Float.NaN;
        if (Float.isNaN(value)) {
            return spelled.toFloat();
        }
        return negative ? -value : value;
    }

    BigDecimal toBigDecimal() {
        return scanPlain() ? BigDecimal.valueOf(negative ? -digits : digits, scale) : spelled.toBigDecimal();
    }

    BigInteger toBigInteger() {
        return spelled.toBigInteger();
    }

    /** Takes in a minus sign, digits and a decimal mark that cannot be grouping; false if there is anything else. */
    private boolean scanPlain() {
        byte[] bytes = field.bytes;
        int at = field.start;
        int end = field.end;
        negative = at < end && bytes[at] == '-';
        at += negative ? 1 : 0;
        boolean fitsWord = end - at >= 2 && end - at <= Long.BYTES && end >= Long.BYTES;
        return fitsWord ? scanWord(bytes, at, end) : scanBytes(bytes, at, end);
    }

    /** Has no branch on the number's length or on the place of its mark, which a processor could not predict. */
    private boolean scanWord(byte[] bytes, int at, int end) {
        long word = Digits.endingAt(bytes, end, end - at);
        long others = Digits.nonDigits(word);
        scale = 0;
        if (others != 0) {
            scale = Long.numberOfLeadingZeros(others) >>> 3;
            if ((others & (others - 1)) != 0 || !isDecimalMark(bytes[end - 1 - scale])) {
                return false;
            }
            long before = (others >>> 7) - 1;
            word = ((word & before) << 8) | (word & (~before << 8));
        }
        digits = Digits.valueOf(word);
        return true;
    }

    private boolean scanBytes(byte[] bytes, int from, int end) {
        int length = end - from;
        if (length > LONG_DIGITS + 1) {
            return false;
        }
        long value = 0;
        int markAt = -1;
        for (int at = from; at < end; at++) {
            int digit = bytes[at] - '0';
            if (digit >= 0 && digit <= 9) {
                value = value * 10 + digit;
            } else if (markAt < 0) {
                markAt = at;
            } else {
                return false;
            }
        }
        digits = value;
        if (markAt < 0) {
            scale = 0;
            return length > 0 && length <= LONG_DIGITS;
        }
        scale = end - markAt - 1;
        return length > 1 && isDecimalMark(bytes[markAt]);
    }

    private boolean isDecimalMark(byte b) {
        DecimalMark mark = field.decimalMark;
        return b == mark.usual && (scale != 3 || mark.isTrusted);
    }
}
