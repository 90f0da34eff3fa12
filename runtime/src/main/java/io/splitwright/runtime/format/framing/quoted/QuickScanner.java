package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.BadRecordException;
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
    private static final int GIVE_UP = -1;

    private final Cells cells;
    private final Marks marks;
    private final @Nullable TextField[] fields;
    private final Dialect dialect;
    private final int delimiter;
    private final int quote;
    private final int escape;
    private final int escapeOutsideQuotes;
    private final int foreign;
    private final int comment;
    private final long maxQuotedSize;
    private final boolean takesLineBreaks;
    private final boolean takesReturns;

    /** Whether the text of a cell without marks is always its very bytes. */
    private final boolean isBare;

    private final boolean[] isSpace = new boolean[256];

    private QuickScanner(Grammar grammar, Cells cells, @Nullable TextField[] fields) {
        this.dialect = grammar.dialect;
        this.cells = cells;
        this.marks = new Marks(grammar);
        this.fields = fields;
        this.delimiter = dialect.delimiter.charAt(0);
        this.quote = dialect.quote == Dialect.NONE ? NO_BYTE : dialect.quote;
        this.escape = dialect.escapes() ? dialect.escape : NO_BYTE;
        this.escapeOutsideQuotes = dialect.escapesOutsideQuotes() ? escape : NO_BYTE;
        this.foreign = grammar.isAscii ? NO_BYTE : Marks.FOREIGN;
        this.comment = dialect.comment.isEmpty() ? NO_BYTE : dialect.comment.charAt(0);
        this.maxQuotedSize = dialect.maxQuotedSize;
        this.takesLineBreaks = dialect.multiline && !dialect.doubtsQuotes() && grammar.isAscii;
        this.takesReturns = dialect.tool != Tool.MYSQL;
        this.isBare = !dialect.skipsSpaces && !dialect.spreadsheet && !dialect.nullInQuotes && !dialect.tool.isDump();
        for (char blank : new char[] {' ', '\t'}) {
            isSpace[blank] = dialect.skipsSpaces && grammar.kind(grammar.byteOf(blank)) == Grammar.SPACE;
        }
    }

    /**
     * Gives null for a dialect that has no ordinary rows.
     *
     * @param fields the field for each cell of a row, or null for one that is not used
     */
    public static @Nullable QuickScanner of(Grammar grammar, Cells cells, @Nullable TextField[] fields) {
        Dialect dialect = grammar.dialect;
        boolean fits = dialect.hasSimpleDelimiter()
                && (grammar.isAscii || !dialect.tool.isDump())
                && (dialect.tool != Tool.MYSQL || dialect.lineEnd.equals("\n"));
        return fits ? new QuickScanner(grammar, cells, fields) : null;
    }

    /** Frames the row and points the fields at its cells, or gives false and leaves the window where it was. */
    public boolean scan(Window in) {
        byte[] text = marks.text(in);
        int start = in.position();
        if (text[start] == comment || ByteOrderMark.afterUtf8(text, start, in.limit()) > start) {
            return false;
        }
        // The marks are kept at hand, so that finding a cell's end waits for no load.
        int base = start;
        long ahead = marks.from(base);
        // Locals, or each turn of the loop would load them again.
        @Nullable TextField[] targets = fields;
        int separator = delimiter;
        int last = targets.length - 1;
        for (int cell = 0; cell < targets.length; cell++) {
            while (ahead == 0) {
                base += Marks.REACH;
                ahead = marks.from(base);
            }
            int end = base + Long.numberOfTrailingZeros(ahead);
            ahead &= ahead - 1;
            TextField field = targets[cell];
            if (text[end] == separator) {
                point(field, text, start, end);
            } else if (cell == last && isLineEnd(text[end])) {
                point(field, text, start, end);
                return frame(in, text, end);
            } else {
                int closing = isBare && end == start && text[end] == quote
                        ? closingOfPlain(text, start, in.limit())
                        : GIVE_UP;
                if (closing != GIVE_UP && field != null) {
                    field.at(text, start + 1, closing, true);
                }
                end = closing != GIVE_UP ? closing + 1 : scanMarked(field, in, text, start);
                if (end == GIVE_UP || text[end] != delimiter) {
                    return end != GIVE_UP && cell == last && frame(in, text, end);
                }
                base = end + 1;
                ahead = marks.from(base);
            }
            start = end + 1;
        }
        return false;
    }

    /** The closing quote of a cell with no mark between its quotes. Many files quote all their text. */
    private int closingOfPlain(byte[] text, int opening, int limit) {
        int at = marks.next(opening + 1);
        return at + 1 < limit && text[at] == quote && text[at + 1] != quote && at - opening - 1 <= maxQuotedSize
                ? at
                : GIVE_UP;
    }

    private void point(@Nullable TextField field, byte[] text, int start, int end) {
        if (field != null && isBare) {
            field.at(text, start, end, false);
        } else if (field != null) {
            int from = afterSpaces(text, start);
            int to = end;
            while (dialect.trim && from < to && isSpace[text[to - 1] & 0xFF]) {
                to--;
            }
            cells.loadVerbatim(field, text, from, to, false);
        }
    }

    private int afterSpaces(byte[] text, int from) {
        int at = from;
        while (isSpace[text[at] & 0xFF]) {
            at++;
        }
        return at;
    }

    private boolean frame(Window in, byte[] text, int end) {
        if (end + 1 >= in.limit()) {
            if (!in.ended() || end < in.limit()) {
                return false;
            }
            in.frame(in.position(), end, end);
        } else if (text[end] == '\n') {
            in.frame(in.position(), end, end + 1);
        } else if (text[end] == '\r' && takesReturns) {
            in.frame(in.position(), end, text[end + 1] == '\n' ? end + 2 : end + 1);
        } else {
            return false;
        }
        return true;
    }

    private static boolean isLineEnd(byte value) {
        return value == '\n' || value == '\r';
    }

    /** Takes a cell that holds a mark, and gives its end. */
    private int scanMarked(@Nullable TextField field, Window in, byte[] text, int start) {
        int first = afterSpaces(text, start);
        if (text[first] == quote) {
            return scanQuoted(field, in, text, start, first);
        }
        boolean verbatim = true;
        int at = marks.next(first);
        for (; text[at] != delimiter && !isLineEnd(text[at]); at = marks.next(at + 1)) {
            if (text[at] == escapeOutsideQuotes) {
                // Before a point, it may end Postgres's data.
                if (isLineEnd(text[++at]) || text[at] == '.') {
                    return GIVE_UP;
                }
                verbatim = false;
            } else if (text[at] == foreign) {
                verbatim = false;
            }
        }
        if (!verbatim) {
            return load(field, in, start, at);
        }
        point(field, text, start, at);
        return at;
    }

    private int scanQuoted(@Nullable TextField field, Window in, byte[] text, int start, int opening) {
        int limit = in.limit();
        boolean verbatim = !dialect.tool.isDump();
        int at = marks.next(opening + 1);
        while (at + 1 < limit && (text[at] != quote || text[at + 1] == quote)) {
            if (text[at] == quote || text[at] == escape) {
                verbatim = false;
                at += isLineEnd(text[at + 1]) ? 0 : 1;
            } else if (text[at] == foreign) {
                verbatim = false;
            } else if (!takesLineBreaks && isLineEnd(text[at])) {
                return GIVE_UP;
            }
            at = marks.next(at + 1);
        }
        if (at + 1 >= limit || at - opening - 1 > maxQuotedSize) {
            return GIVE_UP;
        }
        int end = dialect.trim ? afterSpaces(text, at + 1) : at + 1;
        if (!verbatim) {
            return load(field, in, start, end);
        }
        if (field != null) {
            cells.loadVerbatim(field, text, opening + 1, at, true);
        }
        return end;
    }

    private int load(@Nullable TextField field, Window in, int start, int end) {
        try {
            if (field != null) {
                cells.load(field, in.bytes(), start, end);
                cells.checkEscapes(field);
            }
            return end;
        } catch (BadRecordException e) {
            // It is thrown again once the row is framed.
            return GIVE_UP;
        }
    }
}
