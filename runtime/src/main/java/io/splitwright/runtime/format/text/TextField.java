package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FieldConverter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.util.Arrays;
import java.util.Base64;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One field of the current record, as a range of bytes. A layout keeps one for each component and moves it from record
 * to record. Every {@code to…} method throws a {@link BadRecordException} that names the field, its text and the cause.
 */
public final class TextField {
    private static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /** A small file does not repay a table of its texts. */
    private static final int TEXTS_BEFORE_KEEPING = 256;

    final String name;
    private final Charset charset;
    private final NullTexts nullTexts;
    private final boolean hasNullTexts;
    private final PlainText plain = new PlainText();
    private final NumberScanner number = new NumberScanner(this);
    final DecimalMark declaredMark;
    /** Whether it lies in a field of a set width. */
    final boolean isPadded;

    // What Conventions has settled for this column of the file.
    DecimalMark decimalMark;
    /** Whether {@code 1.234} is read as a fraction although nothing in the file's first rows shows the mark. */
    boolean assumesMark;

    DateOrder dateOrder = DateOrder.UNSETTLED;

    byte[] bytes = {};
    int start;
    int end;
    private boolean quoted;
    private @Nullable RecentTexts recent;
    private int texts;

    /** A field that messages call {@code name}, such as {@code column "fare"}. */
    public TextField(String name, FieldSyntax syntax) {
        this.name = name;
        this.charset = syntax.charset();
        this.declaredMark = syntax.decimalMark();
        this.decimalMark = declaredMark;
        this.assumesMark = declaredMark == DecimalMark.LIKELY_POINT;
        this.isPadded = syntax.isPadded();
        this.nullTexts = new NullTexts(syntax.nullTexts(), charset);
        this.hasNullTexts = nullTexts.hasAny();
    }

    /** Moves to the bytes from {@code start} up to {@code end}, which are not copied. */
    public TextField at(byte[] bytes, int start, int end) {
        return at(bytes, start, end, false);
    }

    /** The same, for a layout with quotes: {@code quoted} text is present even if it is empty or the null text. */
    public TextField at(byte[] bytes, int start, int end, boolean quoted) {
        if (this.bytes != bytes) { // Spares the collector's write barrier.
            this.bytes = bytes;
        }
        this.start = start;
        this.end = end;
        this.quoted = quoted;
        return this;
    }

    /** Whether a value that is not text is absent: the field is blank or holds the null text. */
    public boolean isAbsent() {
        return start == end || (bytes[start] <= ' ' && isBlank()) || holdsNullText();
    }

    /** Whether text is absent, where spaces and a quoted field count as text. */
    public boolean isAbsentText() {
        return !quoted && (start == end || spellsNull());
    }

    /** Whether its bytes are exactly a declared null text, in quotes or not. */
    public boolean isNullText() {
        return start == end ? nullTexts.hasEmpty() : spellsNull();
    }

    /** Takes the text as if it had no quotes. */
    public void dropQuotes() {
        quoted = false;
    }

    /** Refuses text that is absent. */
    public void requireText() {
        if (isAbsentText()) {
            throw absent();
        }
    }

    /** The text, exactly. */
    public String toText() {
        if (!quoted && spellsNull()) {
            throw absent();
        }
        if (recent != null) {
            return recent.of(this);
        }
        if (++texts == TEXTS_BEFORE_KEEPING) {
            recent = new RecentTexts();
        }
        return decode();
    }

    void forgetTexts() {
        recent = null;
    }

    /** Takes bytes that it must not keep. */
    public interface BytesTarget {
        void putBytes(byte[] bytes, int from, int to);
    }

    /** As {@link #toText}, but as UTF-8. ASCII is neither decoded nor copied. */
    public void toUtf8(BytesTarget target) {
        if (Words.isAscii(bytes, start, end) && !spellsNull()) {
            target.putBytes(bytes, start, end);
        } else {
            byte[] utf8 = toText().getBytes(StandardCharsets.UTF_8);
            target.putBytes(utf8, 0, utf8.length);
        }
    }

    public char toChar() {
        if (end - start == 1 && bytes[start] >= 0 && !hasNullTexts) {
            return (char) bytes[start];
        }
        String text = toText();
        if (text.length() != 1) {
            throw text.isEmpty() ? absent() : bad("is not one character; declare it as a String");
        }
        return text.charAt(0);
    }

    /** Decodes Base64. */
    public byte[] toBytes() {
        requireText();
        try {
            return Base64.getDecoder().decode(decode().strip());
        } catch (IllegalArgumentException e) {
            throw bad("is not Base64; read other spellings with @ConvertedBy", e);
        }
    }

    public byte[] toBytes(ByteSpelling spelling) {
        requireText();
        return spelling.parse(this);
    }

    public boolean toBoolean() {
        refuseNullText();
        return Booleans.parse(this);
    }

    public byte toByte() {
        return (byte) toLong(Byte.MIN_VALUE, Byte.MAX_VALUE, "a byte");
    }

    public short toShort() {
        return (short) toLong(Short.MIN_VALUE, Short.MAX_VALUE, "a short");
    }

    public int toInt() {
        return (int) toLong(Integer.MIN_VALUE, Integer.MAX_VALUE, "an int");
    }

    public long toLong() {
        refuseNullText();
        long value = Digits.parse(bytes, start, end);
        return value >= 0 ? value : number.toLong();
    }

    private long toLong(long least, long most, String type) {
        long value = toLong();
        if (value < least || value > most) {
            throw bad("does not fit in " + type + "; declare a wider type");
        }
        return value;
    }

    public float toFloat() {
        refuseNullText();
        return number.toFloat();
    }

    public double toDouble() {
        refuseNullText();
        return number.toDouble();
    }

    public BigDecimal toBigDecimal() {
        refuseNullText();
        return number.toBigDecimal();
    }

    public BigDecimal toBigDecimal(DeclaredDigits digits) {
        BigDecimal value = toBigDecimal();
        if (!digits.hold(value)) {
            throw bad(digits.objection());
        }
        return value;
    }

    public BigInteger toBigInteger() {
        return number.toBigInteger();
    }

    public <E extends Enum<E>> E toEnum(EnumNames<E> names) {
        refuseNullText();
        return names.parse(this);
    }

    public UUID toUuid() {
        String text = plain().toString();
        text = text.startsWith("{") && text.endsWith("}") ? text.substring(1, text.length() - 1) : text;
        // UUID.fromString alone would take groups of any length.
        if (!UUID_TEXT.matcher(text).matches()) {
            throw bad("is not a UUID such as 123e4567-e89b-12d3-a456-426614174000");
        }
        return UUID.fromString(text);
    }

    /** A {@code java.time} value. */
    public <T> T toTime(TimeSpelling<T> spelling) {
        refuseNullText();
        try {
            return spelling.parse(this);
        } catch (DateTimeException | ArithmeticException e) {
            throw bad("is not a valid date or time (" + e.getMessage() + ")", e);
        }
    }

    /** Gives the exact text to a converter. */
    public <T> T convert(FieldConverter<T> converter) {
        if (isAbsent()) {
            throw absent();
        }
        String text = decode();
        T value;
        try {
            value = converter.parse(text);
        } catch (RuntimeException e) {
            throw bad("was refused by " + converter.getClass().getSimpleName() + ": " + e, e);
        }
        if (value == null) {
            throw bad("was turned into null by " + converter.getClass().getSimpleName());
        }
        return value;
    }

    /** The text for a name or a message, with a replacement character for each invalid byte. */
    public String show() {
        return new String(bytes, start, end - start, charset);
    }

    /** False only if {@link #firstByte} is none of a set. */
    public boolean mayStartWith(boolean[] set) {
        return start < end && (bytes[start] == ' ' || set[bytes[start] & 0xFF]);
    }

    /** The first byte that is no space, or -1. */
    public int firstByte() {
        for (int i = start; i < end; i++) {
            if (bytes[i] != ' ') {
                return bytes[i] & 0xFF;
            }
        }
        return -1;
    }

    /** The last byte that is no space, or -1. */
    public int lastByte() {
        for (int i = end - 1; i >= start; i--) {
            if (bytes[i] != ' ') {
                return bytes[i] & 0xFF;
            }
        }
        return -1;
    }

    /** An error about this field; {@code problem} continues a sentence whose subject is its text. */
    public BadRecordException bad(String problem) {
        return bad(problem, null);
    }

    BadRecordException bad(String problem, @Nullable Throwable cause) {
        String text = new String(bytes, start, Math.min(end - start, 512), charset);
        return new BadField(name, text, Excerpts.quote(text) + " " + problem, cause);
    }

    /** The field without the spaces around it, for a type that is not text. */
    PlainText plain() {
        refuseNullText();
        if (isBlank()) {
            throw absent();
        }
        plain.load(this);
        return plain;
    }

    @SuppressWarnings("deprecation") // This constructor is right for ASCII, and far cheaper than one with a charset.
    String decode() {
        return Words.isAscii(bytes, start, end) ? new String(bytes, 0, start, end - start) : decodeAny();
    }

    private String decodeAny() {
        String text = new String(bytes, start, end - start, charset);
        int invalid = TextDecoder.firstInvalid(text, bytes, start, end, charset);
        if (invalid >= 0) {
            throw bad(TextDecoder.objection(bytes[invalid], charset));
        }
        return text;
    }

    private boolean isBlank() {
        for (int i = start; i < end; i++) {
            if (!isSpace(bytes[i])) {
                return bytes[i] < 0 && decode().chars().allMatch(c -> isSpace(c) || Character.isSpaceChar(c));
            }
        }
        return true;
    }

    static boolean isSpace(int c) {
        return c == ' ' || c == '\t' || c == '\r' || c == '\n';
    }

    private void refuseNullText() {
        if (holdsNullText()) {
            throw absent();
        }
    }

    private boolean holdsNullText() {
        return hasNullTexts && nullTexts.hasAmidSpaces(bytes, start, end);
    }

    private boolean spellsNull() {
        return hasNullTexts && nullTexts.has(bytes, start, end);
    }

    boolean holds(byte[] text, int from, int to) {
        return Arrays.equals(bytes, from, to, text, 0, text.length);
    }

    private BadRecordException absent() {
        return bad((holdsNullText() ? "is the null text" : "is empty")
                + ", but a value is required; declare the component as an Optional or @Nullable");
    }
}
