package io.splitwright.runtime.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.field.DecimalMark;
import io.splitwright.runtime.field.FieldSyntax;
import io.splitwright.runtime.field.TextField;
import io.splitwright.runtime.frame.Words;
import java.nio.charset.Charset;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes the padding off one field, record after record. */
public final class ColumnReader {
    private final Column column;
    private final TextField field;
    private final @Nullable BareDigits digits;
    private final Charset charset;
    private final boolean isBinary;
    private final boolean padsByDefault;
    private final byte pad;
    private final byte[] highValue;
    private final boolean trimsStart;
    private final boolean trimsEnd;
    private int start;
    private int end;

    /** A reader of bytes in the syntax's charset if that {@linkplain ColumnSyntax#keepsAscii keeps ASCII}, else in UTF-8. */
    public ColumnReader(Column column, ColumnSyntax syntax) {
        this(column, syntax, syntax.keepsAscii() ? syntax.charset() : UTF_8);
    }

    ColumnReader(Column column, ColumnSyntax syntax, Charset charset) {
        this.column = column;
        this.charset = charset;
        this.isBinary = syntax.isBinary();
        this.highValue =
                syntax.isEbcdic() ? new String(new byte[] {-1}, syntax.charset()).getBytes(UTF_8) : new byte[] {-1};
        this.padsByDefault = column.padding() == Column.AUTO_PAD && column.trims();
        this.digits = column.holdsDigits() ? new BareDigits(column, syntax) : null;
        DecimalMark mark = digits == null ? syntax.decimalMark() : DecimalMark.POINT;
        this.field = new TextField(Column.label(column.name()), new FieldSyntax(charset, mark, column.missing(), true));
        this.pad = column.padding() == Column.AUTO_PAD || column.padsWithZeros() ? (byte) ' ' : (byte) column.padding();
        boolean eitherSide = pad == ' '
                && (!column.isText()
                        || column.alignment() == Column.Align.AUTO
                        || column.alignment() == Column.Align.ANY);
        this.trimsStart = column.trims() && (eitherSide || column.standsRight());
        this.trimsEnd = column.trims() && (eitherSide || !column.standsRight());
    }

    /** The field that {@link #at} moves. */
    TextField field() {
        return field;
    }

    public Column column() {
        return column;
    }

    /**
     * Moves to a field, and refuses a value that does not stand where it should.
     *
     * @param shortLine whether the line lacked characters, for which blanks now stand at its end
     */
    public TextField at(byte[] bytes, int from, int to, boolean shortLine) {
        trim(bytes, from, to);
        if (start < end && bytes[start] <= 0 && !column.isText() && isFiller(bytes, from, to)) {
            end = start;
        }
        field.at(bytes, start, end);
        if (start < end) {
            if (!isBinary) {
                checkEdges(bytes);
                if (start > from || end < to || shortLine) {
                    checkPlace(bytes, from, to, shortLine);
                }
            }
            if (column.isNumber()) {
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

    private void trim(byte[] bytes, int from, int to) {
        int first = from;
        int last = to;
        if (isBinary && padsByDefault && bytes[to - 1] == 0) {
            last = endWithout((byte) 0, bytes, from, to);
        } else if (column.trims()
                ? pad != ' ' && isAll((byte) ' ', bytes, from, to)
                : isAbsentUntrimmed(bytes, from, to)) {
            last = from;
        } else {
            if (trimsEnd) {
                last = endWithout(pad, bytes, from, to);
                while (!isBinary && padsByDefault && last > from && bytes[last - 1] == 0) {
                    last = endWithout(pad, bytes, from, last - 1);
                }
            }
            while (trimsStart && first < last && bytes[first] == pad) {
                first++;
            }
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
        return column.kind() != Column.Kind.STRING
                && (isAll((byte) ' ', bytes, from, to) || isAll((byte) 0, bytes, from, to));
    }

    /** Text that was copied from a web page looks padded, but is not. */
    private void checkEdges(byte[] bytes) {
        if (padsByDefault && (bytes[start] | bytes[end - 1]) < 0) {
            String text = new String(bytes, start, end - start, charset);
            if ((trimsStart && text.startsWith(Controls.NO_BREAK_SPACE))
                    || (trimsEnd && text.endsWith(Controls.NO_BREAK_SPACE))) {
                throw field.bad(
                        "has no-break spaces for padding. Replace them with blanks, or declare pad = ' ' to keep them as text");
            }
        }
    }

    private void checkPlace(byte[] bytes, int from, int to, boolean shortLine) {
        if (pad != ' ') {
            if (shortLine && trimsEnd && bytes[to - 1] == ' ') {
                throw field.bad("lacks its padding, so the line is cut off or shifted");
            }
            return;
        }
        boolean left = start == from;
        boolean right = end == to;
        boolean inPlace = switch (column.alignment()) {
            case ANY -> true;
            case LEFT -> left;
            case RIGHT -> right;
            // The start of a longer number looks like one that stands on the left.
            case AUTO -> right || (left && !(column.isNumber() && (shortLine || column.padsWithZeros())));
        };
        if (!inPlace) {
            throw field.at(bytes, from, to)
                    .bad(
                            left
                                    ? "ends before its field does, so the line may be cut off or shifted. If values stand on the left,"
                                            + " declare align = LEFT"
                                    : "starts with a blank" + (right ? "" : " and ends with one")
                                            + ", so the line may be shifted. If"
                                            + " values stand so, declare a @Gap or align = ANY");
        }
    }

    private TextField number(byte[] bytes) {
        for (int i = start + 1; i < end - 1; i++) {
            if (bytes[i] == ' ' && !field.isAbsent()) {
                throw field.bad("is not a number, as it holds a blank; it may be parts of two fields");
            }
        }
        return digits == null || field.isAbsent() ? field : digits.spell(bytes, start, end, field);
    }

    private static boolean isAll(byte value, byte[] bytes, int from, int to) {
        return endWithout(value, bytes, from, to) == from;
    }

    private static int endWithout(byte value, byte[] bytes, int from, int to) {
        int last = to;
        // A word at a time, as a branch for each byte is mispredicted once in most fields. It may start before the
        // field.
        for (; last > from && last >= Long.BYTES; last -= Long.BYTES) {
            long others = Words.at(bytes, last - Long.BYTES) ^ Words.repeat(value);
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
