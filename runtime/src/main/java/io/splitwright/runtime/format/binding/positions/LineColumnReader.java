package io.splitwright.runtime.format.binding.positions;

import java.nio.charset.Charset;

/** A field of fixed-width text. A value out of its place shows that the line is shifted. */
final class LineColumnReader extends ColumnReader {
    private final Charset charset;

    LineColumnReader(PaddedField column, ColumnSyntax syntax, Charset charset) {
        super(column, syntax, charset);
        this.charset = charset;
    }

    /** By default, NULs among the trailing blanks are padding too. */
    @Override
    int valueEnd(byte[] bytes, int from, int to) {
        int last = super.valueEnd(bytes, from, to);
        while (padsByDefault && last > from && bytes[last - 1] == 0) {
            last = super.valueEnd(bytes, from, last - 1);
        }
        return last;
    }

    @Override
    void checkValue(byte[] bytes, int from, int to, boolean shortLine) {
        checkEdges(bytes);
        if (start > from || end < to || shortLine) {
            checkPlace(bytes, from, to, shortLine);
        }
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
}
