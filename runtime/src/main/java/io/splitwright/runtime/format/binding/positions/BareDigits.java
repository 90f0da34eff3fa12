package io.splitwright.runtime.format.binding.positions;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.text.Digits;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.Words;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.stream.Stream;

/** Turns digits with implied decimals or a punched sign into a number's usual spelling, and back. */
final class BareDigits {
    /** EBCDIC's signs, positive and negative in turn. The first two are written. */
    private static final String ZONES = "cdabe";

    private final PaddedField column;
    private final String punched;
    private final byte[] digits;
    private final byte[] spelled;

    BareDigits(PaddedField column, ColumnSyntax syntax) {
        this.column = column;
        this.punched = syntax.isEbcdic() ? punchedIn(syntax.charset()) : column.punch().digits;
        this.digits = new byte[column.width()];
        this.spelled = new byte[column.width() + Math.abs(column.decimals()) + 3 + Words.PADDING];
    }

    private static String punchedIn(Charset ebcdic) {
        byte[] bytes = new byte[10 * ZONES.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (Character.digit(ZONES.charAt(i / 10), 16) << 4 | i % 10);
        }
        return new String(bytes, ebcdic);
    }

    /** Moves {@code field}, which is at the given range, to the number's usual spelling. */
    TextField spell(byte[] bytes, int from, int to, TextField field) {
        EditedPicture picture = column.picture();
        if (picture != null) {
            byte[] number = picture.parse(new String(bytes, from, to - from, UTF_8))
                    .orElseThrow(() -> field.bad("is no number of the picture " + picture))
                    .toPlainString()
                    .getBytes(UTF_8);
            System.arraycopy(number, 0, spelled, 0, number.length);
            return field.at(spelled, 0, number.length);
        }
        int lastPunch = column.sign() == PaddedField.Sign.TRAILING && !isDigit(bytes[to - 1])
                ? punched.indexOf(bytes[to - 1])
                : -1;
        if (Digits.parse(bytes, from, lastPunch < 0 ? to : to - 1) >= 0) {
            System.arraycopy(bytes, from, digits, 0, to - from);
            if (lastPunch >= 0) {
                digits[to - from - 1] = (byte) ('0' + lastPunch % 10);
            }
            return spell(to - from, lastPunch / 10 % 2 == 1, field);
        }
        int first = from;
        int last;
        // The sign, and the digit that it may be punched over.
        String sign = "";
        PaddedField.Sign found = PaddedField.Sign.NONE;
        if (!isDigit(bytes[from])) {
            while (first < to && !isDigit(bytes[first])) {
                first++;
            }
            sign = new String(bytes, from, first - from, UTF_8);
            boolean leads = first < to || column.sign() == PaddedField.Sign.LEADING;
            found = isSeparate(sign)
                    ? PaddedField.Sign.LEADING_SEPARATE
                    : leads ? PaddedField.Sign.LEADING : PaddedField.Sign.TRAILING;
        }
        for (last = first; last < to && isDigit(bytes[last]); ) {
            last++;
        }
        if (last < to) {
            sign += new String(bytes, last, to - last, UTF_8);
            found = isSeparate(sign) ? PaddedField.Sign.TRAILING_SEPARATE : PaddedField.Sign.TRAILING;
        }
        int punch = sign.length() == 1 ? punched.indexOf(sign) : -1;
        if (!sign.isEmpty() && (!accepts(found, sign) || (found.isPunched() ? punch < 0 : first == last))) {
            throw notDigits(field, sign, found, punch >= 0);
        }
        boolean negative = punch / 10 % 2 == 1 || sign.equals("-");

        int length = 0;
        if (found == PaddedField.Sign.LEADING) {
            digits[length++] = (byte) ('0' + punch % 10);
        }
        System.arraycopy(bytes, first, digits, length, last - first);
        length += last - first;
        if (found == PaddedField.Sign.TRAILING) {
            digits[length++] = (byte) ('0' + punch % 10);
        }
        return spell(length, negative, field);
    }

    /** Takes the number of {@link #digits}. */
    private TextField spell(int size, boolean negative, TextField field) {
        int at = spelled.length;
        int length = size;
        for (int zeros = column.decimals(); zeros < 0; zeros++) {
            spelled[--at] = '0';
        }
        for (int count = 0; length > 0 || count <= column.decimals(); count++) {
            if (count > 0 && count == column.decimals()) {
                spelled[--at] = '.';
            }
            spelled[--at] = length > 0 ? digits[--length] : (byte) '0';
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
        EditedPicture picture = column.picture();
        if (picture != null) {
            return picture.format(new BigDecimal(number))
                    .orElseThrow(() -> new BadRecordException(number + " does not fit the picture " + picture));
        }
        if (negative && column.sign() == PaddedField.Sign.NONE) {
            throw new BadRecordException(number + " is negative, but the field is @Unsigned");
        }
        BigDecimal size = new BigDecimal(number).abs();
        int scale = column.hasPoint() ? Math.max(0, Math.min(size.scale(), column.width())) : column.decimals();
        String plain = new BigDecimal(Scaling.unscaled(size, scale), column.hasPoint() ? scale : 0).toPlainString();
        // The sign has its place at the edge, so the zeros go in first.
        int room = column.width() - plain.length() - (column.sign().isSeparate() ? 1 : 0);
        String padded = "0".repeat(column.padsWithZeros() ? Math.max(room, 0) : 0) + plain;
        int last = plain.length() - 1;
        return switch (column.sign()) {
            case MINUS, NONE -> negative ? "-" + plain : plain;
            case TRAILING -> plain.substring(0, last) + punch(plain.charAt(last), negative);
            case LEADING -> punch(padded.charAt(0), negative) + padded.substring(1);
            case TRAILING_SEPARATE -> padded + (negative ? '-' : '+');
            case LEADING_SEPARATE -> (negative ? '-' : '+') + padded;
        };
    }

    private char punch(char digit, boolean negative) {
        return punched.charAt(digit - '0' + (negative ? 10 : 0));
    }

    /** A zoned sign is read only where it is declared, since a copy would move it there. */
    private boolean accepts(PaddedField.Sign found, String sign) {
        return switch (column.sign()) {
            case MINUS -> found.isSeparate();
            case NONE -> sign.equals("+");
            default -> found == column.sign();
        };
    }

    private static boolean isSeparate(String sign) {
        return sign.equals("-") || sign.equals("+");
    }

    private boolean isDigit(byte value) {
        return (value >= '0' && value <= '9') || (value == '.' && column.hasPoint());
    }

    private BadRecordException notDigits(TextField field, String rest, PaddedField.Sign found, boolean isPunched) {
        if (!column.hasPoint() && (rest.contains(".") || rest.contains(","))) {
            return field.bad(
                    "has a decimal mark, but the field is declared as bare digits; remove @ImpliedDecimals or @Zoned,"
                            + " or declare @Zoned(point = true)");
        }
        String advice = "";
        if (rest.matches("\\x00+") && found == PaddedField.Sign.LEADING) {
            advice = "; if the NULs before it are padding, declare pad = '\\0'";
        } else if ((isPunched || isSeparate(rest)) && found != column.sign()) {
            advice = "; for its sign, declare @Zoned"
                    + (found == PaddedField.Sign.TRAILING ? "" : "(sign = " + found + ")")
                    + (column.sign() == PaddedField.Sign.NONE ? " alone" : "");
        } else if (rest.length() == 1) {
            advice = Stream.of(PaddedField.Punch.values())
                    .filter(other -> other != column.punch() && other.digits.contains(rest))
                    .map(other -> "; if " + rest + " is a digit with its sign, declare @Zoned("
                            + (found == PaddedField.Sign.LEADING ? "sign = LEADING, " : "") + "punch = " + other + ")")
                    .findFirst()
                    .orElse("");
        }
        return field.bad(switch (column.sign()) {
                    case NONE -> "is not a run of digits without a sign, as @Unsigned says";
                    case MINUS -> "is not a run of digits";
                    default -> "is not a zoned decimal as declared";
                }
                + advice);
    }
}
