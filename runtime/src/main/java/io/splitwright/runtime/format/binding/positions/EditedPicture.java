package io.splitwright.runtime.format.binding.positions;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** COBOL's picture of an edited number, such as {@code -ZZ,ZZ9.99}. Inside, the decimal mark is always a point. */
public final class EditedPicture {
    private static final Pattern REPEAT = Pattern.compile("(.)\\((\\d{1,3})\\)");
    private static final Pattern SYMBOLS = Pattern.compile("[-+$B]*[-+$Z*9,]*([.V][-+$Z*9]*)?[B$]*([-+]|CR|DB)?B*");
    private static final Pattern NUMBER =
            Pattern.compile("[ $*]*+([-+]?)[ $*]*+(\\d[\\d,]*+)?(\\.(?:\\*++|(\\d*+)))?[ $*]*+([-+]|CR|DB|) *+");

    private final String declared;
    private final boolean hasDecimalComma;
    private final String symbols;
    private final String negativeWord;

    /** The symbol that moves up to the first digit, or a blank. */
    private final char floating;

    private final int digits;
    private final int scale;

    /** Throws an {@link IllegalArgumentException} that says why a text is no such picture. */
    public EditedPicture(String picture, char decimalMark) {
        this.declared = picture;
        this.hasDecimalComma = decimalMark == ',';
        String all = withPoint(REPEAT.matcher(picture.toUpperCase(Locale.ROOT))
                .replaceAll(each -> Matcher.quoteReplacement(each.group(1).repeat(Integer.parseInt(each.group(2))))));
        this.negativeWord = all.contains("CR") ? "CR" : all.contains("DB") ? "DB" : "";
        this.symbols = all.replace("CR", "WW").replace("DB", "WW");
        this.floating = (char) "+-$"
                .chars()
                .filter(each -> all.indexOf(each) != all.lastIndexOf(each))
                .findFirst()
                .orElse(' ');
        int point = Math.max(all.indexOf('.'), all.indexOf('V'));
        this.digits = placesFrom(0);
        this.scale = point < 0 ? 0 : placesFrom(point);
        if (decimalMark != '.' && !hasDecimalComma) {
            throw new IllegalArgumentException("its decimalMark is not '.' or ','");
        }
        if (digits == 0 || !SYMBOLS.matcher(all).matches() || !readsItsOwn()) {
            throw new IllegalArgumentException("it is no picture of an edited number, such as -ZZ,ZZ9.99");
        }
    }

    /** Shows up what the pattern lets through, such as two signs. */
    private boolean readsItsOwn() {
        BigDecimal nines = new BigDecimal("9".repeat(digits)).movePointLeft(scale);
        BigDecimal probe = isSigned() ? nines.negate() : nines;
        return format(probe).flatMap(this::parse).equals(Optional.of(probe));
    }

    public int width() {
        return symbols.replace("V", "").length();
    }

    public int digits() {
        return digits;
    }

    public int scale() {
        return scale;
    }

    /** The number in a text, wherever it stands in its field. None if the picture could not have made its parts. */
    public Optional<BigDecimal> parse(String text) {
        Matcher parts = NUMBER.matcher(withPoint(text));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String sign = parts.group(1) + parts.group(5);
        String whole = parts.group(2) == null ? "" : parts.group(2);
        String fraction = parts.group(4) == null ? "" : parts.group(4);
        boolean fits = (sign.isEmpty() || (sign.matches("[-+]") ? isSigned() : sign.equals(negativeWord)))
                && (parts.group(3) != null) == symbols.contains(".")
                && (!whole.contains(",") || (symbols.contains(",") && groupsAsDeclared(whole)))
                && (!(whole + fraction).isEmpty() || text.contains("*"))
                && fraction.length() <= scale;
        if (!fits) {
            return Optional.empty();
        }
        BigDecimal value = new BigDecimal("0" + whole.replace(",", "") + "." + fraction)
                .movePointLeft(symbols.contains("V") ? scale : 0)
                .setScale(scale);
        return Optional.of(sign.isEmpty() || sign.equals("+") ? value : value.negate())
                .filter(number -> number.precision() <= digits);
    }

    /** So that a decimal comma does not pass for grouping. */
    private boolean groupsAsDeclared(String whole) {
        int last = symbols.lastIndexOf(',');
        return whole.length() - whole.lastIndexOf(',') - 1 == placesFrom(last) - (symbols.contains("V") ? 0 : scale);
    }

    /** The text of a number, which shows at least one digit. None if it would not read back. */
    public Optional<String> format(BigDecimal value) {
        BigDecimal size = value.abs().stripTrailingZeros();
        boolean negative = value.signum() < 0;
        if (size.scale() > scale
                || (negative && !isSigned())
                || (size.signum() != 0 && (long) size.precision() - size.scale() > digits - scale)) {
            return Optional.empty();
        }
        String figures = size.setScale(scale).unscaledValue().toString();
        figures = "0".repeat(digits - figures.length()) + figures;
        char fill = symbols.contains("*") ? '*' : ' ';
        StringBuilder text = new StringBuilder();
        boolean leading = true;
        for (int at = 0, place = 0; at < symbols.length(); at++) {
            char symbol = symbols.charAt(at);
            boolean starts = isPlace(at)
                    ? symbol == '9' || figures.charAt(place) != '0' || place == digits - 1
                    : symbol == '.' || symbol == 'V';
            if (leading && starts && floating != ' ' && at > 0) {
                text.setCharAt(text.length() - 1, shown(floating, negative));
            }
            leading &= !starts;
            if (isPlace(at)) {
                text.append(leading ? fill : figures.charAt(place));
                place++;
            } else if (symbol == 'W') {
                text.append(negative ? negativeWord.charAt(at - symbols.indexOf('W')) : ' ');
            } else if (symbol != 'V') {
                text.append(symbol == floating ? ' ' : symbol == ',' && leading ? fill : shown(symbol, negative));
            }
        }
        return Optional.of(withPoint(text.toString()));
    }

    private static char shown(char symbol, boolean negative) {
        return switch (symbol) {
            case '+' -> negative ? '-' : '+';
            case '-' -> negative ? '-' : ' ';
            case 'B' -> ' ';
            default -> symbol;
        };
    }

    private boolean isSigned() {
        return symbols.contains("+") || symbols.contains("-") || !negativeWord.isEmpty();
    }

    private boolean isPlace(int at) {
        char symbol = symbols.charAt(at);
        return symbol == '9'
                || symbol == 'Z'
                || symbol == '*'
                || (symbol == floating && at > symbols.indexOf(floating));
    }

    private int placesFrom(int start) {
        int count = 0;
        for (int at = start; at < symbols.length(); at++) {
            count += isPlace(at) ? 1 : 0;
        }
        return count;
    }

    /** Swaps points and commas if the decimal mark is a comma, in either direction. */
    private String withPoint(String text) {
        return hasDecimalComma ? text.replace('.', '\uffff').replace(',', '.').replace('\uffff', ',') : text;
    }

    @Override
    public String toString() {
        return declared;
    }
}
