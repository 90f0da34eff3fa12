package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import java.util.Arrays;

/** Frames any row and finds its cells, by following the {@link Grammar} byte by byte. */
public final class RowScanner {
    private static final long NO_TEXT = Long.MAX_VALUE;

    /** How many line ends may follow the mark that ends Postgres's data. */
    private static final int AFTER_END_MARK = 64;

    private final Grammar grammar;
    private final int maxCells;

    /** Where each of the first {@link #maxCells} cells ends, from the start of the row. */
    private int[] ends = new int[16];

    private long cells;
    private long cellWithStrayText;
    private boolean isUnclosed;
    private boolean endsInEscape;
    private boolean isEndMark;
    private boolean isComment;
    private boolean hasLineBreak;
    /** The bytes of byte-order marks before the row, as where files were joined. */
    private long marked;

    /** Keeps the bounds of {@code maxCells} cells, and only counts any more. */
    public RowScanner(Grammar grammar, int maxCells) {
        this.grammar = grammar;
        this.maxCells = maxCells;
    }

    /** Frames the row at the window's position. */
    public void scan(Window in) throws IOException {
        long start = in.offset();
        cells = 0;
        cellWithStrayText = 0;
        hasLineBreak = false;
        marked = 0;
        int state = Grammar.ROW_START;
        long openedAt = 0;
        boolean closed = false;
        boolean spansLines = false;
        long textAfterQuote = NO_TEXT; // Unless it turns out to be the delimiter.
        int at = in.position();
        for (; ; at++) {
            if (at == in.limit()) {
                at = in.more(at);
                if (at == in.limit()) {
                    break;
                }
            }
            int kind = grammar.kind(in.bytes()[at]);
            int next = grammar.next(state, in.bytes()[at]);
            if (Grammar.isWithinQuotes(next)) {
                openedAt = Grammar.opensQuotes(state, next) ? in.offsetOf(at) : openedAt;
                spansLines |= kind == Grammar.CR || kind == Grammar.LF;
                hasLineBreak |= spansLines;
                if (grammar.isOverLimit(openedAt, in.offsetOf(at + 1))) {
                    throw grammar.overLimit("that opens cell " + (cells + 1) + " of this row");
                }
            } else if (next == Grammar.ROW_START || next == Grammar.AFTER_CR) {
                break;
            } else if (next == Grammar.CELL_START && grammar.endsCell(state, kind)) {
                long end = in.offsetOf(at + 1) - grammar.delimiter.length;
                if (textAfterQuote < end) {
                    noteStrayText(spansLines);
                }
                endCell(end - start - marked);
                textAfterQuote = NO_TEXT;
                closed = false;
                spansLines = false;
            } else if (next == Grammar.MARKED) {
                marked = in.offsetOf(at + 1) - start;
            } else if (next == Grammar.CLOSED) {
                closed = true;
            } else if (closed && kind != Grammar.SPACE) {
                textAfterQuote = Math.min(textAfterQuote, in.offsetOf(at));
            }
            state = next;
        }
        if (textAfterQuote != NO_TEXT) {
            noteStrayText(spansLines);
        }
        isUnclosed = Grammar.isWithinQuotes(state);
        if (isUnclosed && grammar.dialect.multiline) {
            throw new FramingException("the quote that opens cell " + (cells + 1) + " of this row is never closed."
                    + " The file may be cut short; if quotes are plain text in it, declare quote = DelimitedInput.NONE,"
                    + " and if they never span lines, multiline = false");
        }
        endsInEscape = state == Grammar.PLAIN_ESCAPE;
        isComment = state == Grammar.COMMENT;
        if (!(grammar.dialect.splitOnBlanks && state == Grammar.CELL_START && cells > 0)) {
            endCell(in.offsetOf(at) - start - marked);
        }
        frame(in, at);
        isEndMark = grammar.dialect.tool == Tool.POSTGRES_TEXT
                && !in.isOverlong()
                && in.to() - in.from() == 2
                && in.bytes()[in.from()] == '\\'
                && in.bytes()[in.from() + 1] == '.';
        if (isEndMark) {
            requireEnd(in, AFTER_END_MARK);
        }
    }

    /** Postgres reads nothing after its end mark, so at most some line ends may follow. */
    public void requireEnd(Window in, int lineEnds) throws IOException {
        boolean goesOn = in.require(lineEnds + 1);
        for (int at = in.position(); at < in.limit() && !goesOn; at++) {
            goesOn = in.bytes()[at] != '\n' && in.bytes()[at] != '\r';
        }
        if (goesOn) {
            throw new FramingException(
                    "the line \\. ends Postgres's data, but more lines follow it. Remove them, or give"
                            + " each table a file of its own");
        }
    }

    private void frame(Window in, int lineEnd) throws IOException {
        int end = lineEnd;
        int next = Math.min(end + 1, in.limit());
        if (next > end && grammar.kind(in.bytes()[end]) == Grammar.CR) {
            end = next == in.limit() ? in.more(end) : end;
            next = end + 1 < in.limit() && grammar.kind(in.bytes()[end + 1]) == Grammar.LF ? end + 2 : end + 1;
        }
        in.frame((int) Math.min(in.position() + marked, end), end, next);
    }

    /** Across lines, this is how a quote that lacks its partner ends: at the next quoted cell, with rows swallowed. */
    private void noteStrayText(boolean spansLines) throws FramingException {
        if (spansLines) {
            throw new FramingException("the quote that opens cell " + (cells + 1) + " of this row seems never to be"
                    + " closed: the next quote is on a later line, with text after it. Close it, double the quotes"
                    + " within the cell, or declare the file's escape or quote = DelimitedInput.NONE");
        }
        cellWithStrayText = cellWithStrayText == 0 ? cells + 1 : cellWithStrayText;
    }

    private void endCell(long end) {
        if (cells < maxCells) {
            if (cells == ends.length) {
                ends = Arrays.copyOf(ends, ends.length * 2);
            }
            ends[(int) cells] = (int) end; // It overflows only in an overlong row, whose cells are never read.
        }
        cells++;
    }

    /** Whether the line is a comment, or the mark that ends Postgres's data. */
    public boolean isComment() {
        return isComment || isEndMark;
    }

    public boolean isEndMark() {
        return isEndMark;
    }

    /** Whether the last cell's quote is open at the end of its line, where quotes never span lines. */
    public boolean isUnclosed() {
        return isUnclosed;
    }

    /** Whether the file ends between an escape and its character. */
    public boolean endsInEscape() {
        return endsInEscape;
    }

    /** Whether a quoted cell holds a line break. */
    public boolean hasLineBreak() {
        return hasLineBreak;
    }

    public long cells() {
        return cells;
    }

    /** The first cell, from 1, that has text after its closing quote, or 0. */
    public long cellWithStrayText() {
        return cellWithStrayText;
    }

    /** Where a cell starts, from the start of the row. */
    public int start(int cell) {
        return cell == 0 ? 0 : ends[cell - 1] + grammar.delimiter.length;
    }

    public int end(int cell) {
        return ends[cell];
    }
}
