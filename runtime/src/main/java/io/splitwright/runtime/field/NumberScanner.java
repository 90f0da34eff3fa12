package io.splitwright.runtime.field;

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

    long toLong() {
        byte[] bytes = field.bytes;
        int at = field.start;
        int end = field.end;
        boolean minus = at < end && bytes[at] == '-';
        at += minus ? 1 : 0;
        if (at == end || end - at > LONG_DIGITS) {
            return spelled.toLong();
        }
        long value = 0;
        for (; at < end; at++) {
            int digit = bytes[at] - '0';
            if (digit < 0 || digit > 9) {
                return spelled.toLong();
            }
            value = value * 10 + digit;
        }
        return minus ? -value : value;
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

    BigDecimal toDecimal() {
        return scanPlain() ? BigDecimal.valueOf(negative ? -digits : digits, scale) : spelled.toDecimal();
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
        int length = end - at;
        if (length > LONG_DIGITS + 1) {
            return false;
        }
        long value = 0;
        int markAt = -1;
        for (; at < end; at++) {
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
        return (b == mark.usual || b == mark.other) && (scale != 3 || b == mark.trusted);
    }
}
