package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Parses a number in any of its usual spellings: signs, grouping, either decimal mark and an exponent. */
final class SpelledNumber {
    /** Bounds a decimal's scale, as arithmetic on 1e999999999 would never end. */
    static final int MAX_SCALE = 10_000;

    /** Spreadsheets round whole numbers to a few digits and an exponent from this many digits on. */
    private static final int ROUNDED_BY_SPREADSHEETS = 12;

    private static final int HUGE_EXPONENT = 1_000_000;

    private final TextField field;

    // The value is digits * 10^exponent. The digits have no leading zeros.
    private final StringBuilder digits = new StringBuilder();
    private boolean isWhole;
    private boolean negative;
    private int exponent;

    SpelledNumber(TextField field) {
        this.field = field;
    }

    long toLong() {
        int wholeDigits = scanWhole();
        long value;
        try {
            long negated = 0; // Counts downwards, to reach Long.MIN_VALUE.
            for (int i = 0; i < wholeDigits; i++) {
                int digit = i < digits.length() ? digits.charAt(i) - '0' : 0;
                negated = Math.subtractExact(Math.multiplyExact(negated, 10), digit);
            }
            value = negative ? negated : Math.negateExact(negated);
        } catch (ArithmeticException e) {
            throw field.bad("does not fit in a long; declare a BigDecimal, or a String for an identifier", e);
        }
        return value;
    }

    BigInteger toBigInteger() {
        scanWhole();
        return decimal().toBigIntegerExact();
    }

    /** Scans a whole number, and gives how many digits it has. */
    private int scanWhole() {
        scan(field.plain(), true);
        int wholeDigits = digits.isEmpty() ? 0 : digits.length() + exponent;
        for (int i = Math.max(wholeDigits, 0); i < digits.length(); i++) {
            if (digits.charAt(i) != '0') {
                throw field.bad("is not a whole number; declare a BigDecimal or a double");
            }
        }
        if (exponent > 0 && digits.length() > 1 && wholeDigits >= ROUNDED_BY_SPREADSHEETS) {
            throw field.bad("may have lost its last digits in a spreadsheet; save it in full, or declare a double");
        }
        return wholeDigits;
    }

    double toDouble() {
        PlainText text = field.plain();
        double value = named(text);
        if (value != 0) {
            return value;
        }
        scan(text, false);
        value = fitsLong() ? Doubles.nearest(digitsAsLong(), exponent) : Double.NaN;
        if (Double.isNaN(value)) {
            value = Double.parseDouble(unsignedText());
        }
        if (Double.isInfinite(value)) {
            throw field.bad("does not fit in a double; declare a BigDecimal");
        }
        return negative ? -value : value;
    }

    float toFloat() {
        PlainText text = field.plain();
        float value = (float) named(text);
        if (value != 0) {
            return value;
        }
        scan(text, false);
        value = fitsLong() ? Doubles.nearestFloat(digitsAsLong(), exponent) : Float.NaN;
        if (Float.isNaN(value)) {
            value = Float.parseFloat(unsignedText());
        }
        if (Float.isInfinite(value)) {
            throw field.bad("does not fit in a float; declare a double");
        }
        return negative ? -value : value;
    }

    BigDecimal toBigDecimal() {
        scan(field.plain(), false);
        return decimal();
    }

    private BigDecimal decimal() {
        if (Math.abs(exponent) > MAX_SCALE) {
            throw field.bad("has an exponent beyond " + MAX_SCALE + ", the limit for a decimal");
        }
        BigDecimal value = fitsLong() ? BigDecimal.valueOf(digitsAsLong(), -exponent) : new BigDecimal(unsignedText());
        return negative ? value.negate() : value;
    }

    /** NaN or an infinity if the text names one, else 0. */
    private static double named(PlainText text) {
        int at = text.charAt(0) == '-' || text.charAt(0) == '+' ? 1 : 0;
        if (text.is(at, "infinity") || text.is(at, "inf")) {
            return text.charAt(0) == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return text.is(at, "nan") ? Double.NaN : 0;
    }

    private boolean fitsLong() {
        return digits.length() <= NumberScanner.LONG_DIGITS;
    }

    private long digitsAsLong() {
        return digits.isEmpty() ? 0 : Long.parseLong(digits, 0, digits.length(), 10);
    }

    private String unsignedText() {
        return "0" + digits + "e" + exponent;
    }

    private void scan(PlainText text, boolean whole) {
        isWhole = whole;
        int from = 0;
        int to = text.length();
        char first = text.charAt(0);
        char last = text.charAt(Math.max(to - 1, 0));
        negative = true;
        if (first == '(' && last == ')') {
            from++;
            to--;
        } else if (first == '-' || first == '+') {
            negative = first == '-';
            from++;
        } else if (last == '-' || last == '+') {
            negative = last == '-';
            to--;
        } else {
            negative = false;
        }
        int digitsEnd = from;
        while (digitsEnd < to && Character.toLowerCase(text.charAt(digitsEnd)) != 'e') {
            digitsEnd++;
        }
        exponent = digitsEnd < to ? scanExponent(text, digitsEnd + 1, to) : 0;
        int markAt = findDecimalMark(text, from, digitsEnd);
        boolean mayBeGrouping = digitsEnd == to && digitsEnd - markAt == 4 && isLeadingGroup(text, from, markAt);
        digits.setLength(0);
        scanWholePart(text, from, markAt);
        for (int i = markAt + 1; i < digitsEnd; i++) {
            addDigit(text, i);
            exponent--;
        }
        if (markAt == from && markAt + 1 >= digitsEnd) {
            throw notANumber();
        }
        DecimalMark mark = field.decimalMark;
        if (mayBeGrouping && !(whole ? mark.groups : mark.isTrusted)) {
            throw ambiguous((char) mark.usual);
        }
        boolean isOneGroup = to - from >= 5
                && markAt == to
                && text.charAt(to - 4) == DecimalMark.other(mark.usual)
                && isLeadingGroup(text, from, to - 4);
        if (isOneGroup && !mark.groups) {
            throw ambiguous(DecimalMark.other(mark.usual));
        }
    }

    private int scanExponent(PlainText text, int from, int to) {
        char sign = text.charAt(from);
        int at = sign == '-' || sign == '+' ? from + 1 : from;
        if (at >= to) {
            throw notANumber();
        }
        int value = 0;
        for (; at < to; at++) {
            if (!text.isDigit(at)) {
                throw notANumber();
            }
            value = Math.min(value * 10 + text.charAt(at) - '0', HUGE_EXPONENT);
        }
        return sign == '-' ? -value : value;
    }

    /** The place of the decimal mark, or {@code to}. */
    private int findDecimalMark(PlainText text, int from, int to) {
        int at = from;
        while (at < to && text.charAt(at) != field.decimalMark.usual) {
            at++;
        }
        return at;
    }

    private static boolean isLeadingGroup(PlainText text, int from, int to) {
        return to - from >= 1 && to - from <= 3 && text.charAt(from) != '0';
    }

    /** Groups have three digits or, as in India, two before the last. */
    private void scanWholePart(PlainText text, int from, int to) {
        char separator = 0;
        int groupStart = from;
        for (int i = from; i < to; i++) {
            char c = text.charAt(i);
            if (c != ',' && c != '.' && c != ' ' && c != '\'') {
                addDigit(text, i);
                continue;
            }
            int size = i - groupStart;
            boolean fits = separator == 0
                    ? isLeadingGroup(text, from, i)
                    : c == separator && (size == 3 || (size == 2 && c == ','));
            if (!fits) {
                throw notANumber();
            }
            separator = c;
            groupStart = i + 1;
        }
        if (separator != 0 && to - groupStart != 3) {
            throw notANumber();
        }
    }

    private void addDigit(PlainText text, int at) {
        if (!text.isDigit(at)) {
            throw notANumber();
        }
        if (text.charAt(at) != '0' || !digits.isEmpty()) {
            digits.append(text.charAt(at));
        }
    }

    private BadRecordException ambiguous(char mark) {
        return field.bad("is ambiguous, as '" + mark + "' may group thousands or start a fraction, and the file's first"
                + " rows do not settle it; declare decimalMark = '.' or decimalMark = ','");
    }

    private BadRecordException notANumber() {
        char mark = (char) field.decimalMark.usual;
        String text = field.plain().toString();
        if (field.assumesMark && !isWhole && text.matches("[-+]?([0-9]+|[0-9]{1,3}([.][0-9]{3})+),[0-9]+")) {
            return field.bad(
                    "is not a number with a decimal point, which this column was assumed to have, as the file's first rows show no mark. Any 1.234 in it may mean 1234: declare decimalMark",
                    new WrongAssumption());
        }
        if (text.indexOf(DecimalMark.other(mark)) >= 0 && text.matches("[-+(]?[0-9., ']+([eE][-+]?[0-9]+)?[-+)]?")) {
            return field.bad(
                    field.declaredMark.groups
                            ? "is not a number with decimalMark = '" + mark + "'; mend it, or declare the file's mark"
                            : "is not a number with the decimal mark '" + mark
                                    + "', which this column has, going by the file's first"
                                    + " rows; mend it, or declare decimalMark if that is wrong");
        }
        if (field.isPadded && text.matches("[0-9]+[A-R{}]|[A-R{}][0-9]+")) {
            return field.bad("is not a number; if its sign is punched over a digit, declare @Zoned"
                    + (text.charAt(0) > '9' ? "(sign = LEADING)" : ""));
        }
        if (field.isPadded && text.matches("\\x00+[0-9]+")) {
            return field.bad("starts with NULs; if they are padding, declare pad = '\\0'");
        }
        return field.bad("is not a number; if it stands for no value, declare it as nullText, and read units or other"
                + " spellings with @ConvertedBy");
    }
}
