package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.Sizes;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.LineEnds;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The state machine of one dialect. Every byte has a next state in every state, so every file has one reading. */
public final class Grammar {
    // States.
    static final int ROW_START = 0;
    static final int AFTER_CR = 1;
    static final int CELL_START = 2;
    static final int PLAIN = 3;
    static final int PLAIN_ESCAPE = 4;
    static final int COMMENT = 5;
    /** One and two bytes into a byte-order mark at a row's start, and after it. */
    static final int MARK_1 = 6;

    static final int MARK_2 = 7;
    static final int MARKED = 8;
    /** One to three characters into the start of a comment. */
    private static final int COMMENT_1 = 9;

    static final int QUOTED = 12;
    static final int QUOTED_ESCAPE = 13;
    /** After a quote that closes its cell, unless a second one follows. */
    static final int CLOSED = 14;

    /** One to fifteen bytes into a delimiter that has several. */
    private static final int PARTIAL = 15;

    static final int STATES = 30;

    // Kinds of byte.
    static final int OTHER = 0;
    public static final int DELIMITER = 1;
    public static final int QUOTE = 2;
    static final int ESCAPE = 3;
    /** Of a delimiter that has several bytes, and otherwise plain. */
    private static final int PART = 4;

    public static final int SPACE = 5;
    public static final int CR = 6;
    public static final int LF = 7;
    // The three bytes of UTF-8's byte-order mark.
    private static final int EF = 8;
    private static final int BB = 9;
    private static final int BF = 10;
    /** The first of four, for the characters that start a comment. */
    private static final int COMMENT_MARK = 11;

    private static final int KINDS = 16;

    public final Dialect dialect;
    public final Charset charset;

    /** False for EBCDIC. */
    final boolean isAscii;

    final byte[] delimiter;

    private final byte[] comment;
    private final byte[] kinds = new byte[256];
    private final byte[] transitions = new byte[PARTIAL * KINDS];

    /** Takes a dialect whose delimiter is known, and UTF-8 or a charset of one byte a character. */
    public Grammar(Dialect dialect, Charset charset) {
        this.dialect = dialect;
        this.charset = charset;
        this.isAscii = isAscii(charset);
        define(' ', SPACE);
        define('\t', SPACE);
        this.comment = dialect.comment.getBytes(charset);
        for (int i = 0; i < comment.length; i++) {
            define(dialect.comment.charAt(i), COMMENT_MARK + i);
        }
        define(dialect.escape, ESCAPE);
        define(dialect.quote, QUOTE);
        if (charset.equals(StandardCharsets.UTF_8)) {
            byte[] mark = ByteOrderMark.UTF_8.bytes();
            for (int i = 0; i < mark.length; i++) {
                kinds[mark[i] & 0xFF] = (byte) (EF + i);
            }
        }
        this.delimiter = dialect.delimiter.getBytes(charset);
        for (byte each : delimiter) {
            if (delimiter.length == 1 || kind(each) == OTHER) {
                kinds[each & 0xFF] = (byte) (delimiter.length == 1 ? DELIMITER : PART);
            }
        }
        if (dialect.splitOnBlanks) {
            define('\t', DELIMITER);
        }
        // MySQL escapes only the first character of its own line end, and any other is text.
        LineEnds ends = LineEnds.of(charset);
        if (dialect.tool != Tool.MYSQL || dialect.lineEnd.contains("\r")) {
            kinds[ends.cr() & 0xFF] = CR;
        }
        if (dialect.tool != Tool.MYSQL || dialect.lineEnd.contains("\n")) {
            kinds[ends.lf() & 0xFF] = LF;
            kinds[ends.nl() & 0xFF] = LF;
        }
        for (int i = 0; i < transitions.length; i++) {
            transitions[i] = (byte) transition(i / KINDS, i % KINDS);
        }
    }

    public static boolean isAscii(Charset charset) {
        String sample = "\n ,09AZaz";
        return new String(sample.getBytes(charset), StandardCharsets.US_ASCII).equals(sample);
    }

    public int kind(byte value) {
        return kinds[value & 0xFF];
    }

    int next(int state, byte value) {
        return delimiter.length == 1 ? transitions[state * KINDS + kind(value)] : nextAmidLongDelimiters(state, value);
    }

    private int nextAmidLongDelimiters(int state, byte value) {
        int next = transitions[(state < PARTIAL ? state : PLAIN) * KINDS + kind(value)];
        if (state == PLAIN_ESCAPE || next == COMMENT || next >= QUOTED) {
            return next;
        }
        // The longest start of the delimiter that ends with this byte.
        int matched = Math.max(0, state - PARTIAL + 1);
        for (int kept = matched; kept >= 0; kept--) {
            if (delimiter[kept] == value && Arrays.equals(delimiter, 0, kept, delimiter, matched - kept, matched)) {
                return kept + 1 == delimiter.length ? CELL_START : PARTIAL + kept;
            }
        }
        return next;
    }

    /** Whether the byte that led to {@link #CELL_START} is the last of a delimiter that ends a cell. */
    boolean endsCell(int state, int kind) {
        if (dialect.splitOnBlanks && (state <= CELL_START || state == MARKED)) {
            return false;
        }
        return kind == DELIMITER || state >= PARTIAL;
    }

    /** A bit for each state that a file can be in. */
    int states() {
        int states = (1 << (PARTIAL + delimiter.length - 1)) - 1;
        return dialect.quote == Dialect.NONE ? states & ~(1 << QUOTED | 1 << QUOTED_ESCAPE | 1 << CLOSED) : states;
    }

    /** Whether a row starts at a byte of this kind. The LF of a CRLF belongs to the row before. */
    static boolean startsRow(int state, int kind) {
        return state == ROW_START || (state == AFTER_CR && kind != LF);
    }

    static boolean isWithinQuotes(int state) {
        return state == QUOTED || state == QUOTED_ESCAPE;
    }

    static boolean opensQuotes(int state, int next) {
        return state < QUOTED && next == QUOTED;
    }

    /** Whether quotes that were opened at one offset, and are still open before another, hold too much. */
    boolean isOverLimit(long openedAt, long offset) {
        return dialect.multiline && offset - openedAt - 1 > dialect.maxQuotedSize;
    }

    FramingException overLimit(String where) {
        return new FramingException("a quote " + where + " is not closed within " + Sizes.format(dialect.maxQuotedSize)
                + ", so the rows after it cannot be found. Close it; or if quotes are plain text in this file, declare"
                + " quote = DelimitedInput.NONE; or if cells can be that long, raise maxQuotedSize or the setting"
                + " splitwright.delimited.max.quoted.size");
    }

    /** Whether the range starts as a comment does. */
    public boolean startsComment(byte[] bytes, int from, int to) {
        return comment.length > 0
                && Arrays.equals(bytes, from, Math.min(to, from + comment.length), comment, 0, comment.length);
    }

    /** Whether the range holds nothing but delimiters and spaces, or only the Ctrl-Z that ends a file of DOS. */
    public boolean isBlank(byte[] bytes, int from, int to) {
        if (to - from == 1 && bytes[from] == 0x1a && isAscii) {
            return true;
        }
        for (int i = from; i < to; i++) {
            int kind = kind(bytes[i]);
            if (kind == DELIMITER) {
                continue;
            }
            if (kind != OTHER
                    && Arrays.equals(bytes, i, Math.min(to, i + delimiter.length), delimiter, 0, delimiter.length)) {
                i += delimiter.length - 1;
            } else if (kind != SPACE) {
                return false;
            }
        }
        return true;
    }

    byte byteOf(char character) {
        return String.valueOf(character).getBytes(charset)[0];
    }

    private void define(char character, int kind) {
        if (character != Dialect.NONE) {
            kinds[byteOf(character) & 0xFF] = (byte) kind;
        }
    }

    private int transition(int state, int kind) {
        if (kind == LF && state != AFTER_CR && dialect.tool == Tool.MYSQL && dialect.lineEnd.length() == 2) {
            return transition(state, OTHER);
        }
        if (!dialect.multiline && isWithinQuotes(state) && (kind == CR || kind == LF)) {
            return outsideQuotes(kind);
        }
        return switch (state) {
            case ROW_START, AFTER_CR, MARKED -> kind == EF ? MARK_1 : intoComment(0, kind, atCellStart(kind));
            case COMMENT_1, COMMENT_1 + 1, COMMENT_1 + 2 ->
                intoComment(state - COMMENT_1 + 1, kind, outsideQuotes(kind));
            case MARK_1 -> kind == BB ? MARK_2 : outsideQuotes(kind);
            case MARK_2 -> kind == BF ? MARKED : outsideQuotes(kind);
            case CELL_START -> atCellStart(kind);
            case PLAIN -> outsideQuotes(kind);
            case PLAIN_ESCAPE -> PLAIN;
            case COMMENT -> kind == CR || kind == LF ? outsideQuotes(kind) : COMMENT;
            case QUOTED -> kind == QUOTE ? CLOSED : kind == ESCAPE ? QUOTED_ESCAPE : QUOTED;
            case QUOTED_ESCAPE -> QUOTED;
            default -> kind == QUOTE ? QUOTED : outsideQuotes(kind);
        };
    }

    private int intoComment(int matched, int kind, int otherwise) {
        if (matched >= comment.length || kind != kind(comment[matched])) {
            return otherwise;
        }
        return matched + 1 == comment.length ? COMMENT : COMMENT_1 + matched;
    }

    private int atCellStart(int kind) {
        if (kind == SPACE && dialect.skipsSpaces) {
            return CELL_START;
        }
        return kind == QUOTE ? QUOTED : outsideQuotes(kind);
    }

    private int outsideQuotes(int kind) {
        return switch (kind) {
            case DELIMITER -> CELL_START;
            case CR -> AFTER_CR;
            case LF -> ROW_START;
            case ESCAPE -> dialect.escapesOutsideQuotes() ? PLAIN_ESCAPE : PLAIN;
            default -> PLAIN;
        };
    }
}
