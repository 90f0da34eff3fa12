package io.splitwright.runtime.format.binding.positions;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.text.DecimalMark;
import io.splitwright.runtime.format.text.Digits;
import io.splitwright.runtime.format.text.FieldSyntax;
import io.splitwright.runtime.format.text.TextField;
import io.splitwright.runtime.format.text.Words;
import java.nio.charset.Charset;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes the padding off one field, record after record. */
public abstract class ColumnReader {
    final PaddedField column;
    final TextField field;
    private final @Nullable BareDigits digits;

    final boolean padsByDefault;
    final byte pad;
    private final byte[] highValue;
    private final boolean mayBeFiller;
    private final boolean isNumber;
    private final int width;
    final boolean trimsStart;
    final boolean trimsEnd;
    int start;
    int end;

    /** A reader of bytes in the syntax's charset if that {@linkplain ColumnSyntax#keepsAscii keeps ASCII}, else in UTF-8. */
    public static ColumnReader of(PaddedField column, ColumnSyntax syntax) {
        return of(column, syntax, syntax.keepsAscii() ? syntax.charset() : UTF_8);
    }

    static ColumnReader of(PaddedField column, ColumnSyntax syntax, Charset charset) {
        return syntax.isBinary()
                ? new ByteColumnReader(column, syntax, charset)
                : new LineColumnReader(column, syntax, charset);
    }

    ColumnReader(PaddedField column, ColumnSyntax syntax, Charset charset) {
        this.column = column;
        this.isNumber = column.isNumber();
        this.width = column.width();

        this.highValue =
                syntax.isEbcdic() ? new String(new byte[] {-1}, syntax.charset()).getBytes(UTF_8) : new byte[] {-1};
        // In many charsets the highest byte is a letter, and so a text.
        int highest = new String(new byte[] {-1}, syntax.charset()).charAt(0);
        this.mayBeFiller = !column.isText()
                || (column.kind() == PaddedField.Kind.TEXT
                        && column.trims()
                        && (syntax.isEbcdic() || highest == 0xfffd));
        this.padsByDefault = column.padding() == PaddedField.AUTO_PAD && column.trims();
        this.digits = column.holdsDigits() ? new BareDigits(column, syntax) : null;
        DecimalMark mark = digits == null ? syntax.decimalMark() : DecimalMark.POINT;
        this.field =
                new TextField(PaddedField.label(column.name()), new FieldSyntax(charset, mark, column.missing(), true));
        this.pad = column.padding() == PaddedField.AUTO_PAD || column.padsWithZeros()
                ? (byte) ' '
                : (byte) column.padding();
        boolean eitherSide = pad == ' '
                && (!column.isText()
                        || column.alignment() == PaddedField.Align.AUTO
                        || column.alignment() == PaddedField.Align.ANY);
        this.trimsStart = column.trims() && (eitherSide || column.standsRight());
        this.trimsEnd = column.trims() && (eitherSide || !column.standsRight());
    }

    /** The field that {@link #at} moves. */
    TextField field() {
        return field;
    }

    public PaddedField column() {
        return column;
    }

    public final int width() {
        return width;
    }

    /**
     * Moves to a field, and refuses a value that does not stand where it should.
     *
     * @param shortLine whether the line lacked characters, for which blanks now stand at its end
     */
    public TextField at(byte[] bytes, int from, int to, boolean shortLine) {
        trim(bytes, from, to);
        if (start < end && bytes[start] <= 0 && mayBeFiller && isFiller(bytes, from, to)) {
            end = start;
        }
        field.at(bytes, start, end);
        if (start < end) {
            checkValue(bytes, from, to, shortLine);
            if (isNumber) {
                return number(bytes);
            }
        }
        return field;
    }

    /** Whether a field that was padded around the given range gives that range back. */
    boolean findsValue(byte[] bytes, int length, int valueFrom, int valueTo) {
        trim(bytes, 0, length);
        return valueFrom == valueTo ? start == end : start == valueFrom && end == valueTo;
    }

    /** Refuses a value, from {@link #start} to {@link #end}, that does not stand in its field as it should. */
    abstract void checkValue(byte[] bytes, int from, int to, boolean shortLine);

    /** Where a value ends that may have padding after it. */
    int valueEnd(byte[] bytes, int from, int to) {
        return endWithout(pad, bytes, from, to);
    }

    /** Finds {@link #start} and {@link #end}. */
    void trim(byte[] bytes, int from, int to) {
        int first = from;
        int last = to;
        if (column.trims() ? pad != ' ' && isAll((byte) ' ', bytes, from, to) : isAbsentUntrimmed(bytes, from, to)) {
            last = from;
        } else {
            if (trimsEnd) {
                last = valueEnd(bytes, from, to);
            }
            while (trimsStart && first < last && bytes[first] == pad) {
                first++;
            }
        }
        if (column.punch() == PaddedField.Punch.REALIA && first < last) {
            // Its negative zero is a blank.
            first -= column.sign() == PaddedField.Sign.LEADING && first == from + 1 ? 1 : 0;
            last += column.sign() == PaddedField.Sign.TRAILING && last == to - 1 ? 1 : 0;
        }
        start = first;
        end = last;
    }

    /** COBOL fills a field that has no value with the lowest byte or the highest. */
    private boolean isFiller(byte[] bytes, int from, int to) {
        return isAll((byte) 0, bytes, from, to)
                || IntStream.range(0, to - from).allMatch(i -> bytes[from + i] == highValue[i % highValue.length]);
    }

    private boolean isAbsentUntrimmed(byte[] bytes, int from, int to) {
        return column.kind() != PaddedField.Kind.STRING
                && (isAll((byte) ' ', bytes, from, to) || isAll((byte) 0, bytes, from, to));
    }

    private TextField number(byte[] bytes) {
        if (Digits.parse(bytes, start, end) >= 0 && column.decimals() == 0 && column.picture() == null) {
            return field;
        }
        for (int i = start + 1; i < end - 1; i++) {
            if (bytes[i] == ' ' && column.picture() == null && !field.isAbsent()) {
                throw field.bad("is not a number, as it holds a blank; it may be parts of two fields");
            }
        }
        return digits == null || field.isAbsent() ? field : digits.spell(bytes, start, end, field);
    }

    private static boolean isAll(byte value, byte[] bytes, int from, int to) {
        return endWithout(value, bytes, from, to) == from;
    }

    static int endWithout(byte value, byte[] bytes, int from, int to) {
        int last = to;
        if (to - from <= 2 * Long.BYTES && to >= 2 * Long.BYTES) {
            // No branch on the value's length, which a processor could not predict. Words may start before the field.
            int bits = Long.numberOfLeadingZeros(Words.longAt(bytes, to - Long.BYTES) ^ Words.repeat(value));
            int more = Long.numberOfLeadingZeros(Words.longAt(bytes, to - 2 * Long.BYTES) ^ Words.repeat(value));
            return Math.max(from, to - ((bits + (more & -(bits >>> 6))) >>> 3));
        }
        for (; last > from && last >= Long.BYTES; last -= Long.BYTES) {
            long others = Words.longAt(bytes, last - Long.BYTES) ^ Words.repeat(value);
            if (others != 0) {
                return Math.max(from, last - Long.numberOfLeadingZeros(others) / Byte.SIZE);
            }
        }
        while (last > from && bytes[last - 1] == value) {
            last--;
        }
        return Math.max(from, last);
    }
}
