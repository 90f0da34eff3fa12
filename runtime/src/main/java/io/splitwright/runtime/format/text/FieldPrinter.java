package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FieldConverter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A growing buffer of UTF-8 that values are printed into, so that {@link TextField} parses them back equal. A layout
 * calls {@link #begin} before each field, and afterwards quotes or pads the bytes from {@link #fieldStart} on. A value
 * that cannot be printed so is a {@link BadRecordException} with the cause, to which the layout adds the field.
 */
@SuppressWarnings("EnumOrdinal") // The ordinal of a Kind never leaves this class.
public final class FieldPrinter {
    /** What the current field holds. */
    public enum Kind {
        ABSENT,
        /** A number, a boolean or another value in ASCII letters, digits and {@code + - . , : / _ [ ]}. */
        VALUE,
        /** A value in any characters: an enum, a date by a pattern or the result of a converter. */
        SPELLED,
        /** A string, a character or Base64, which {@link TextField#isAbsentText} tells from an absent one. */
        TEXT
    }

    private static final Kind[] KINDS = Kind.values();

    /** Room for a whole word after the last byte. */
    private static final int SLACK = 8;

    private final DecimalMark decimalMark;
    private final StringBuilder scratch = new StringBuilder();
    private byte[] bytes = new byte[256];
    private int length;
    private int fieldStart;
    private int kind; // An ordinal, as storing a reference would cost a write barrier for each field.

    private boolean plainDecimals;

    public FieldPrinter(DecimalMark decimalMark) {
        this.decimalMark = decimalMark;
    }

    /** Spells out every {@code BigDecimal}, though 1E+3 then reads back with another scale. */
    public FieldPrinter withoutExponents() {
        plainDecimals = true;
        return this;
    }

    /** Starts a field, which is absent until something is printed. */
    public FieldPrinter begin() {
        fieldStart = length;
        kind = Kind.ABSENT.ordinal();
        return this;
    }

    /** Leaves the field absent. It lets generated code say so. */
    public void printAbsent() {
        kind = Kind.ABSENT.ordinal();
    }

    public void print(long value) {
        kind = Kind.VALUE.ordinal();
        Digits.print(value, this);
    }

    public void print(boolean value) {
        kind = Kind.VALUE.ordinal();
        appendWord(value ? 0x65757274L /* true */ : 0x65736c6166L /* false */, value ? 4 : 5);
    }

    public void print(double value) {
        kind = Kind.VALUE.ordinal();
        if (!Digits.printShort(value, decimalMark, this)) {
            scratch.setLength(0);
            appendNumber(scratch.append(value));
        }
        avoidGrouping("0");
    }

    public void print(float value) {
        kind = Kind.VALUE.ordinal();
        scratch.setLength(0);
        appendNumber(scratch.append(value));
        avoidGrouping("0");
    }

    public void print(@Nullable BigDecimal decimal, DeclaredDigits digits) {
        if (!digits.hold(present(decimal))) {
            throw new BadRecordException(decimal + " " + digits.objection());
        }
        print(decimal);
    }

    public void print(@Nullable BigDecimal decimal) {
        BigDecimal value = present(decimal);
        kind = Kind.VALUE.ordinal();
        if (!Digits.printShort(value, decimalMark, this)) {
            if (Math.abs((long) value.scale()) > SpelledNumber.MAX_SCALE
                    || value.precision() > PlainText.MAX_LENGTH - 100) {
                throw new BadRecordException(
                        "the decimal has too many digits, or too large an exponent, to be read back");
            }
            appendNumber(
                    plainDecimals || (value.scale() >= 0 && value.scale() < 90)
                            ? value.toPlainString()
                            : value.toString());
        }
        avoidGrouping("E0"); // One more zero would change its scale.
    }

    public void print(@Nullable BigInteger value) {
        print(new BigDecimal(present(value)));
    }

    public void print(char value) {
        print(String.valueOf(value));
    }

    public void print(@Nullable String text) {
        append(present(text));
        kind = Kind.TEXT.ordinal();
    }

    /** Prints Base64. */
    public void print(byte @Nullable [] value) {
        byte[] encoded = Base64.getEncoder().encode(present(value));
        append(encoded, 0, encoded.length);
        kind = Kind.TEXT.ordinal();
    }

    public void print(byte @Nullable [] value, ByteSpelling spelling) {
        spelling.print(present(value), this);
        kind = Kind.TEXT.ordinal();
    }

    public void print(@Nullable UUID value) {
        append(present(value).toString());
        kind = Kind.VALUE.ordinal();
    }

    public <E extends Enum<E>> void print(@Nullable E value, EnumNames<E> names) {
        byte[] name = names.utf8(present(value));
        append(name, 0, name.length);
        kind = Kind.SPELLED.ordinal();
    }

    public <T> void print(@Nullable T value, TimeSpelling<T> spelling) {
        spelling.print(present(value), this);
        kind = spelling instanceof PatternSpelling ? Kind.SPELLED.ordinal() : Kind.VALUE.ordinal();
    }

    public <T> void print(@Nullable T value, FieldConverter<T> converter) {
        String text = converter.format(present(value));
        if (text == null || PlainText.plainSpaces(text).isEmpty()) {
            throw new BadRecordException(
                    converter.getClass().getSimpleName() + " gave no text, which would read back as absent");
        }
        append(text);
        kind = Kind.SPELLED.ordinal();
    }

    /** Gives a required value back, such as a box that is about to be unboxed, or refuses null. */
    public static <T> T present(@Nullable T value) {
        if (value == null) {
            throw new BadRecordException("it is null; declare the component as an Optional or @Nullable");
        }
        return value;
    }

    /** The buffer, which has at least eight bytes past {@link #length}. It is replaced as it grows. */
    public byte[] bytes() {
        return bytes;
    }

    public int length() {
        return length;
    }

    public int fieldStart() {
        return fieldStart;
    }

    public Kind kind() {
        return KINDS[kind];
    }

    /** Drops the bytes from {@code newLength} on, or adds bytes of no defined value up to it. */
    public void setLength(int newLength) {
        reserve(newLength - length);
        length = newLength;
    }

    public void append(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
    }

    /** Appends the lowest {@code count} bytes of {@code word}, lowest first. */
    public void appendWord(long word, int count) {
        reserve(count);
        Words.putLong(bytes, length, word);
        length += count;
    }

    public void append(String text) {
        int count = text.length();
        reserve(count);
        byte[] target = bytes;
        int at = length;
        int seen = 0;
        for (int i = 0; i < count; i++) {
            char c = text.charAt(i);
            target[at + i] = (byte) c;
            seen |= c;
        }
        if (seen < 0x80) {
            length += count;
        } else {
            appendEncoded(text, seen >= Character.MIN_SURROGATE);
        }
    }

    private void appendEncoded(String text, boolean mayHaveSurrogates) {
        // getBytes would write a question mark for half a pair.
        if (mayHaveSurrogates && text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
            throw new BadRecordException(
                    Excerpts.quote(text) + " holds half of a surrogate pair, which no charset can write");
        }
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        append(encoded, 0, encoded.length);
    }

    private void appendNumber(CharSequence text) {
        for (int i = 0; i < text.length(); i++) {
            appendWord(text.charAt(i) == '.' ? decimalMark.usual : text.charAt(i), 1);
        }
    }

    /** Where {@code 1.234} would be ambiguous, adds what keeps its value and settles it. */
    private void avoidGrouping(String suffix) {
        if (decimalMark == DecimalMark.UNKNOWN && length - fieldStart >= 5 && bytes[length - 4] == '.') {
            int first = bytes[fieldStart] == '-' ? fieldStart + 1 : fieldStart;
            boolean hasExponent = bytes[length - 2] == 'E' || bytes[length - 3] == 'E';
            if (bytes[first] != '0' && length - 4 - first <= 3 && !hasExponent) {
                append(suffix);
            }
        }
    }

    private void reserve(int count) {
        if (count > bytes.length - SLACK - length) {
            long needed = (long) length + count + SLACK;
            bytes = Arrays.copyOf(bytes, Math.toIntExact(Math.max(needed, Math.min(2L * bytes.length, 1 << 30))));
        }
    }
}
