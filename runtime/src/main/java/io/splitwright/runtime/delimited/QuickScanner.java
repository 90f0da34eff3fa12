package io.splitwright.runtime.delimited;

import io.splitwright.runtime.field.TextField;
import io.splitwright.runtime.frame.Window;
import io.splitwright.runtime.frame.Words;
import org.jspecify.annotations.Nullable;

/**
 * Frames an ordinary row eight bytes at a time: one that lies wholly in the window, has the right number of cells and
 * no stray quote or escape. It gives up on any other, which is then left to the {@link RowScanner}.
 */
final class QuickScanner {
    private static final long CRS = Words.repeat((byte) '\r');
    private static final long LFS = Words.repeat((byte) '\n');
    private static final int NO_BYTE = 256;

    private final Cells cells;
    private final @Nullable TextField[] fields;
    private final byte delimiter;
    private final int quote;
    private final int comment;
    private final long delimiters;
    private final long quotes;
    private final long escapes;
    private final long maxQuotedSize;

    /** Takes the field for each cell of a row, or null for one that is not used. */
    QuickScanner(Dialect dialect, Cells cells, @Nullable TextField[] fields) {
        this.cells = cells;
        this.fields = fields;
        this.delimiter = (byte) dialect.delimiter;
        this.quote = dialect.quote == Dialect.NONE ? NO_BYTE : dialect.quote;
        this.comment = dialect.comment == Dialect.NONE ? NO_BYTE : dialect.comment;
        this.delimiters = Words.repeat(delimiter);
        this.quotes = Words.repeat((byte) quote);
        this.escapes = dialect.escapes() ? Words.repeat((byte) dialect.escape) : quotes;
        this.maxQuotedSize = dialect.maxQuotedSize;
    }

    /** Frames the row and points the fields at its cells, or gives false and leaves the window where it was. */
    boolean scan(Window in) {
        byte[] bytes = in.bytes();
        int limit = in.limit();
        // These stop every search, so that none needs to look for the limit.
        bytes[limit] = '\n';
        bytes[limit + 1] = (byte) quote;
        bytes[limit + 2] = '\n';
        int at = in.position();
        if (bytes[at] == comment) {
            return false;
        }
        int last = fields.length - 1;
        for (int cell = 0; ; cell++) {
            TextField field = fields[cell];
            int start = at;
            if (bytes[at] == quote) {
                at = scanQuoted(field, bytes, start, limit);
                if (at < 0) {
                    return false;
                }
            } else {
                at = endOfPlain(bytes, at);
                if (field != null) {
                    field.at(bytes, start, at, false);
                }
            }
            if (cell == last) {
                break;
            }
            if (bytes[at++] != delimiter) {
                return false;
            }
        }
        if (at + 1 >= limit || (bytes[at] != '\n' && bytes[at] != '\r')) {
            return false;
        }
        in.frame(in.position(), at, bytes[at] == '\r' && bytes[at + 1] == '\n' ? at + 2 : at + 1);
        return true;
    }

    private int endOfPlain(byte[] bytes, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long word = Words.at(bytes, at);
            long marks = Words.firstMatch(word, delimiters) | Words.firstMatch(word, LFS) | Words.firstMatch(word, CRS);
            if (marks != 0) {
                return at + Words.lowestMark(marks);
            }
        }
    }

    /** Gives the index after the closing quote, or -1 to give up. */
    private int scanQuoted(@Nullable TextField field, byte[] bytes, int start, int limit) {
        int at = nextQuoteOrEscape(bytes, start + 1);
        boolean verbatim = true;
        while (at < limit && (bytes[at] != quote || bytes[at + 1] == quote)) {
            verbatim = false;
            at = nextQuoteOrEscape(bytes, at + 2);
        }
        if (at >= limit || at - start - 1 > maxQuotedSize) {
            return -1;
        }
        if (field != null && verbatim) {
            field.at(bytes, start + 1, at, true);
        } else if (field != null) {
            cells.load(field, bytes, start, at + 1);
        }
        return at + 1;
    }

    private int nextQuoteOrEscape(byte[] bytes, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long word = Words.at(bytes, at);
            long marks = Words.firstMatch(word, quotes) | Words.firstMatch(word, escapes);
            if (marks != 0) {
                return at + Words.lowestMark(marks);
            }
        }
    }
}
