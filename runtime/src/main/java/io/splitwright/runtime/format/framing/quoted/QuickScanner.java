package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.TextField;
import org.jspecify.annotations.Nullable;

/**
 * Frames an ordinary row by stepping through its {@link Marks}: one that lies wholly in the window, and has the right
 * number of cells and no text after a closing quote. It gives up on any other, which is left to the {@link RowScanner}.
 */
public final class QuickScanner {
    private static final int NO_BYTE = 256;

    private final Cells cells;
    private final Marks marks;
    private final @Nullable TextField[] fields;
    private final int delimiter;
    private final int quote;
    private final int escape;
    private final int comment;
    private final long maxQuotedSize;
    private final boolean takesLineBreaks;

    /** Takes the field for each cell of a row, or null for one that is not used. */
    public QuickScanner(Dialect dialect, Cells cells, @Nullable TextField[] fields) {
        this.cells = cells;
        this.marks = new Marks(dialect);
        this.fields = fields;
        this.delimiter = dialect.delimiter.charAt(0);
        this.quote = dialect.quote == Dialect.NONE ? NO_BYTE : dialect.quote;
        this.escape = dialect.escapes() ? dialect.escape : NO_BYTE;
        this.comment = dialect.comment.isEmpty() ? NO_BYTE : dialect.comment.charAt(0);
        this.maxQuotedSize = dialect.maxQuotedSize;
        this.takesLineBreaks = dialect.multiline && !dialect.doubtsQuotes();
    }

    /** Frames the row and points the fields at its cells, or gives false and leaves the window where it was. */
    public boolean scan(Window in) {
        marks.update(in);
        byte[] bytes = in.bytes();
        int limit = in.limit();
        int start = in.position();
        if (bytes[start] == comment || ByteOrderMark.afterUtf8(bytes, start, limit) > start) {
            return false;
        }
        for (int cell = 0; cell < fields.length; cell++) {
            TextField field = fields[cell];
            int end;
            if (bytes[start] == quote) {
                end = scanQuoted(field, bytes, start, limit);
            } else {
                end = marks.next(start);
                while (bytes[end] != delimiter && !isLineEnd(bytes[end])) {
                    end = marks.next(end + 1);
                }
                if (field != null) {
                    field.at(bytes, start, end, false);
                }
            }
            if (bytes[end] != delimiter) {
                return cell == fields.length - 1 && frame(in, bytes, end);
            }
            start = end + 1;
        }
        return false;
    }

    private static boolean frame(Window in, byte[] bytes, int end) {
        if (end + 1 >= in.limit() || !isLineEnd(bytes[end])) {
            return false;
        }
        in.frame(in.position(), end, bytes[end] == '\r' && bytes[end + 1] == '\n' ? end + 2 : end + 1);
        return true;
    }

    private static boolean isLineEnd(byte value) {
        return value == '\n' || value == '\r';
    }

    /** Gives the index after the closing quote, or the limit to give up. */
    private int scanQuoted(@Nullable TextField field, byte[] bytes, int start, int limit) {
        boolean verbatim = true;
        int at = marks.next(start + 1);
        while (at + 1 < limit && (bytes[at] != quote || bytes[at + 1] == quote)) {
            if (bytes[at] == quote || (bytes[at] == escape && !isLineEnd(bytes[at + 1]))) {
                verbatim = false;
                at++;
            } else if (!takesLineBreaks && isLineEnd(bytes[at])) {
                return limit;
            }
            at = marks.next(at + 1);
        }
        if (at + 1 >= limit || at - start - 1 > maxQuotedSize) {
            return limit;
        }
        if (field != null && verbatim) {
            field.at(bytes, start + 1, at, true);
        } else if (field != null) {
            cells.load(field, bytes, start, at + 1);
        }
        return at + 1;
    }
}
