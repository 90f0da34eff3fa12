package io.splitwright.cli.copybook.layout;

import io.splitwright.annotations.Zoned;
import io.splitwright.cli.copybook.syntax.Item;
import io.splitwright.runtime.format.binding.positions.EditedPicture;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How one field is stored.
 *
 * @param digits those that its picture stores
 * @param scale how many of them stand after the point; negative for zeros that are implied
 */
public record Storage(Coding coding, int width, int digits, int scale, boolean isSigned, Zoned.Sign sign) {
    private static final int WIDEST = 1 << 24;
    private static final int MOST_DIGITS = 100;
    private static final Pattern REPEAT = Pattern.compile("([^()])\\((\\d{1,8})\\)");
    private static final Pattern NUMERIC = Pattern.compile("S?(V?P+9+|9+P+V?|9+V?9*|V9+)");

    /** What the bytes are. */
    public enum Coding {
        TEXT,
        ZONED,
        /** Zoned, with its point among the digits. */
        POINTED,
        EDITED,
        NATIONAL,
        UTF_8,
        DOUBLE_BYTE,
        PACKED,
        /** Packed, with no half byte for a sign. */
        SIGNLESS,
        BINARY,
        FLOAT;

        /** Whether they are characters of the file's charset. */
        public boolean isDisplay() {
            return compareTo(EDITED) <= 0;
        }
    }

    /** The sizes that a compiler gives to binary numbers. */
    public enum BinarySizes {
        /** 2, 4 or 8 bytes. */
        IBM,
        /** The same, or 1 byte for up to two digits. */
        GNUCOBOL,
        /** As few bytes as hold the digits. */
        MICRO_FOCUS
    }

    static Storage of(Item item, BinarySizes sizes) {
        return switch (item.usage) {
            case "COMP-1", "FLOAT-SHORT" -> plain(Coding.FLOAT, 4);
            case "COMP-2", "FLOAT-LONG" -> plain(Coding.FLOAT, 8);
            case "BINARY-CHAR" -> whole(1, !item.isUnsigned);
            case "BINARY-SHORT" -> whole(2, !item.isUnsigned);
            case "BINARY-LONG", "BINARY-INT", "INDEX" -> whole(4, !item.isUnsigned);
            case "BINARY-DOUBLE" -> whole(8, !item.isUnsigned);
            case "POINTER", "POINTER-32", "FUNCTION-POINTER" -> whole(4, false);
            case "PROCEDURE-POINTER" -> whole(8, false);
            default -> pictured(item, expanded(item), sizes);
        };
    }

    /** Whether a whole number that fits a {@code long} is stored, which can be a count or a tag. */
    public boolean isWhole() {
        return digits > 0 && digits <= 18 && scale == 0;
    }

    /** The decimal mark of an edited picture: a comma where it cannot be grouping. */
    public static char decimalMark(String picture) {
        return spelledOut(picture).matches(".*\\..*[.,].*|[^.]*,([9Z*]{1,2}|[9Z*]{4,})([-+]|B*CR|B*DB)?") ? ',' : '.';
    }

    private static String spelledOut(String picture) {
        return REPEAT.matcher(picture)
                .replaceAll(each -> Matcher.quoteReplacement(each.group(1).repeat(Integer.parseInt(each.group(2)))));
    }

    private static String expanded(Item item) {
        if (item.picture.isEmpty()) {
            throw item.error("has neither a picture nor fields of its own. Give it one, such as PIC X(10).");
        }
        if (REPEAT.matcher(item.picture)
                        .results()
                        .mapToLong(each -> Long.parseLong(each.group(2)))
                        .sum()
                > WIDEST) {
            throw item.error("is over 16 MiB wide, which no field may be.");
        }
        String symbols = spelledOut(item.picture);
        if (!symbols.replaceFirst("(CR|DB)$", "").matches("[-+*$,./09ABEGNPSUVXZ\\p{Sc}]+")
                || item.picture.matches(".*\\(0+\\).*")) {
            throw item.error("has the picture " + item.picture + ", which is not COBOL's. Correct it.");
        }
        // A second period after the picture of a text is a slip, and no symbol.
        return symbols.matches("[XA]+\\.") ? symbols.replace(".", "") : symbols;
    }

    private static Storage pictured(Item item, String symbols, BinarySizes sizes) {
        if (symbols.matches("X{1,8}") && item.usage.matches("COMP-[5XN]")) {
            return whole(symbols.length(), false);
        }
        if (symbols.length() <= MOST_DIGITS && NUMERIC.matcher(symbols).matches()) {
            return numeric(item, symbols, sizes);
        }
        int width = symbols.replaceAll("[SVP]", "").length();
        if (symbols.contains("N") || symbols.contains("G") || item.usage.equals("NATIONAL")) {
            return plain(
                    symbols.contains("G") || item.usage.equals("DISPLAY-1") ? Coding.DOUBLE_BYTE : Coding.NATIONAL,
                    2 * width);
        } else if (symbols.contains("U")) {
            return plain(Coding.UTF_8, 4 * width);
        } else if (width == 0 || !(item.usage.isEmpty() || item.usage.equals("DISPLAY"))) {
            throw item.error("is " + (item.usage.isEmpty() ? "DISPLAY" : item.usage) + ", which the picture "
                    + item.picture + " cannot be. Correct it.");
        } else if (symbols.matches("S9*\\.9+")) {
            Zoned.Sign sign = signOf(item);
            return new Storage(
                    Coding.POINTED,
                    width + (isSeparate(sign) ? 1 : 0),
                    width - 1,
                    symbols.length() - symbols.indexOf('.') - 1,
                    true,
                    sign);
        }
        boolean isDateOrTime = symbols.matches("9+(\\.99)(\\.9+)+");
        return width > MOST_DIGITS || isDateOrTime ? plain(Coding.TEXT, width) : edited(item, width);
    }

    private static Storage edited(Item item, int width) {
        try {
            EditedPicture picture = new EditedPicture(item.picture, decimalMark(item.picture));
            return new Storage(Coding.EDITED, width, picture.digits(), picture.scale(), true, Zoned.Sign.TRAILING);
        } catch (IllegalArgumentException e) {
            return plain(Coding.TEXT, width); // Such as X(10), or the date 99/99/99.
        }
    }

    private static Storage numeric(Item item, String symbols, BinarySizes sizes) {
        String places = symbols.replace("S", "");
        int digits = places.replaceAll("[^9]", "").length();
        int scale = places.matches("V?P.*")
                ? places.replace("V", "").length()
                : places.contains("P")
                        ? digits - places.replace("V", "").length()
                        : places.contains("V") ? places.length() - places.indexOf('V') - 1 : 0;
        boolean isDisplay = item.usage.matches("|DISPLAY|NATIONAL");
        // A group's SIGN clause is for its signed fields alone.
        boolean signed = symbols.startsWith("S")
                || (isDisplay
                        && !item.sign.isEmpty()
                        && item.groups().noneMatch(group -> group.sign.equals(item.sign)));
        Zoned.Sign sign = signed && isDisplay ? signOf(item) : Zoned.Sign.TRAILING;
        int characters = digits + (isSeparate(sign) ? 1 : 0);
        int fewest = (BigInteger.TEN.pow(digits).subtract(BigInteger.ONE).bitLength() + (signed ? 8 : 7)) / 8;
        return switch (item.usage) {
            case "", "DISPLAY" -> new Storage(Coding.ZONED, characters, digits, scale, signed, sign);
            case "NATIONAL" -> plain(Coding.NATIONAL, 2 * characters);
            case "COMP-3", "PACKED-DECIMAL", "COMP-6", "COMP-3U" ->
                item.usage.matches("COMP-(6|3U)") && !signed
                        ? new Storage(Coding.SIGNLESS, (digits + 1) / 2, digits, scale, false, sign)
                        : new Storage(Coding.PACKED, digits / 2 + 1, digits, scale, signed, sign);
            case "COMP-X", "COMP-N" -> new Storage(Coding.BINARY, fewest, digits, scale, signed, sign);
            case "COMP", "COMP-0", "COMP-4", "COMP-5", "BINARY" ->
                new Storage(Coding.BINARY, binaryWidth(digits, fewest, sizes), digits, scale, signed, sign);
            default ->
                throw item.error(
                        "has the usage " + item.usage + ", which is not known. Declare it as PIC X of its size.");
        };
    }

    private static int binaryWidth(int digits, int fewest, BinarySizes sizes) {
        if (digits > 18) {
            // No compiler of IBM's goes so far. These are Cobrix's sizes, which keep a bit for a sign.
            return BigInteger.TEN.pow(digits).bitLength() / 8 + 1;
        }
        return sizes == BinarySizes.MICRO_FOCUS
                ? fewest
                : digits <= 2 && sizes == BinarySizes.GNUCOBOL ? 1 : digits <= 4 ? 2 : digits <= 9 ? 4 : 8;
    }

    private static Zoned.Sign signOf(Item item) {
        return item.sign.isEmpty() ? Zoned.Sign.TRAILING : Zoned.Sign.valueOf(item.sign);
    }

    private static boolean isSeparate(Zoned.Sign sign) {
        return sign == Zoned.Sign.LEADING_SEPARATE || sign == Zoned.Sign.TRAILING_SEPARATE;
    }

    private static Storage whole(int width, boolean signed) {
        return new Storage(Coding.BINARY, width, Math.min(18, 2 * width), 0, signed, Zoned.Sign.TRAILING);
    }

    private static Storage plain(Coding coding, int width) {
        return new Storage(coding, width, 0, 0, false, Zoned.Sign.TRAILING);
    }
}
