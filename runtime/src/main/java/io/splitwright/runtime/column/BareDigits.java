package io.splitwright.runtime.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.field.TextField;
import java.math.BigDecimal;
import java.util.HexFormat;

/** Turns digits with implied decimals or a punched sign into a number's usual spelling, and back. */
final class BareDigits {
    /** The last digit of a zoned number, from +0 to +9 and from -0 to -9, as American EBCDIC shows it. */
    private static final String PUNCHED = "{ABCDEFGHI}JKLMNOPQR";

    private static final String PUNCHED_BYTES = "c0c1c2c3c4c5c6c7c8c9d0d1d2d3d4d5d6d7d8d9";

    private final Column column;
    private final String punched;
    private final byte[] spelled;

    BareDigits(Column column, ColumnSyntax syntax) {
        this.column = column;
        this.punched =
                syntax.isEbcdic() ? new String(HexFormat.of().parseHex(PUNCHED_BYTES), syntax.charset()) : PUNCHED;
        this.spelled = new byte[column.width() + column.decimals() + 3];
    }

    /** Moves {@code field}, which is at the given range, to the number's usual spelling. */
    TextField spell(byte[] bytes, int from, int to, TextField field) {
        boolean signFirst = bytes[from] == '-' || bytes[from] == '+';
        int first = signFirst ? from + 1 : from;
        int last = first;
        while (last < to && bytes[last] >= '0' && bytes[last] <= '9') {
            last++;
        }
        boolean negative = bytes[from] == '-';
        int at = spelled.length;
        int count = 0;
        if (last < to) {
            String rest = new String(bytes, last, to - last, UTF_8);
            int punch = column.sign() == Column.Sign.PUNCHED ? punched.indexOf(rest) : -1;
            if (signFirst || rest.length() > 1 || (punch < 0 && !rest.equals("-") && !rest.equals("+"))) {
                throw notDigits(field, rest);
            }
            negative = punch >= 10 || rest.equals("-");
            if (punch >= 0) {
                spelled[--at] = (byte) ('0' + punch % 10);
                count++;
            }
        }
        if (count + last - first == 0 || (negative && column.sign() == Column.Sign.NONE)) {
            throw notDigits(field, "");
        }
        for (; last > first || count <= column.decimals(); count++) {
            if (count > 0 && count == column.decimals()) {
                spelled[--at] = '.';
            }
            spelled[--at] = last > first ? bytes[--last] : (byte) '0';
        }
        if (negative) {
            spelled[--at] = '-';
        }
        return field.at(spelled, at, spelled.length);
    }

    /** The digits for a number in its usual spelling. */
    String unspell(String number) {
        boolean negative = number.startsWith("-");
        if (!Character.isDigit(number.charAt(number.length() - 1))) {
            throw new BadRecordException(number + " cannot be written as digits");
        }
        if (negative && column.sign() == Column.Sign.NONE) {
            throw new BadRecordException(number + " is negative, but the field is @Unsigned");
        }
        String digits = Scaling.unscaled(new BigDecimal(number), column.decimals())
                .abs()
                .toString();
        if (column.sign() != Column.Sign.PUNCHED) {
            return negative ? "-" + digits : digits;
        }
        int last = digits.length() - 1;
        return digits.substring(0, last) + punched.charAt(digits.charAt(last) - '0' + (negative ? 10 : 0));
    }

    private BadRecordException notDigits(TextField field, String rest) {
        if (rest.startsWith(".") || rest.startsWith(",")) {
            return field.bad(
                    "has a decimal mark, but the field is declared as bare digits; remove @ImpliedDecimals or @Zoned");
        }
        boolean isPunched = rest.length() == 1 && punched.contains(rest);
        return field.bad(
                switch (column.sign()) {
                    case NONE -> "is not a run of digits without a sign, as @Unsigned says";
                    case PUNCHED -> "is not a zoned decimal";
                    case MINUS ->
                        "is not a run of digits"
                                + (isPunched ? "; if its sign is punched over the last, declare @Zoned" : "");
                });
    }
}
