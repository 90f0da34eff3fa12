package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.Words;
import java.io.IOException;
import java.util.Arrays;

/**
 * Finds the first row after a cut. From a place before the cut, it follows every state that the {@link
 * Grammar} could be in. The true one is among them, so once a single state is left, it is the true one. Until then the
 * search starts again further back, and at last from the file's first row, where the state is known.
 *
 * <p>Quotes make the states meet within a few cells. Where there are none, the state "within quotes" is ruled out once
 * it has lasted longer than the limit on a quoted cell: if it were true, the reader of that cell would fail the job.
 *
 * <p>Cells such as {@code ","} read on with their quotes inside out, however far back the search goes. There it takes the
 * one reading whose rows are well formed. That is never wrong for a valid file, and the reader before the cut checks it.
 */
public final class CutSearch {
    private static final int FIRST_REACH = 16 << 10;

    /** The furthest that a search looks back and still goes by the shape of rows. */
    public static final int GUESSING_REACH = 8 << 20;

    /** For rows that have no one number of cells. The search then never goes by their shape. */
    public static final int ANY_WIDTH = 0;

    private final Grammar grammar;
    private final int width;
    private final byte quote;
    private final byte escape;

    /** A bit for each state that is still possible. */
    private int possible;

    private boolean sawQuote;

    /** For each state in quotes, the last offset at which they can have been opened. */
    private final long[] openedAt = new long[Grammar.STATES];

    private final long[] nextOpenedAt = new long[Grammar.STATES];

    public CutSearch(Grammar grammar, int width) {
        this.grammar = grammar;
        this.quote = grammar.byteOf(grammar.dialect.quote);
        this.escape = grammar.byteOf(grammar.dialect.escape);
        // Runs of blanks have no one count, and where quotes end with their line, any line end proves the state.
        this.width = grammar.dialect.splitOnBlanks || !grammar.dialect.multiline ? ANY_WIDTH : width;
    }

    /**
     * Moves the window to the first row that starts at or after {@code cut}.
     *
     * @return false if the piece ends first. The search that the next piece makes has then been checked here
     */
    public boolean seek(Window in, long first, long cut) throws IOException {
        findState(in, first, cut);
        boolean checksOwnEnd = in.isPastPiece();
        while (in.require(1)) {
            int kind = grammar.kind(in.bytes()[in.position()]);
            if (Grammar.startsRow(Integer.numberOfTrailingZeros(possible), kind)) {
                break;
            }
            if (!checksOwnEnd && in.isPastPiece()) {
                checkStateAtEnd(in, first);
                return false;
            }
            step(in.bytes()[in.position()], in.offset());
            in.moveTo(in.position() + 1);
        }
        return true;
    }

    private void checkStateAtEnd(Window in, long first) throws IOException {
        int truth = possible;
        if (in.seeksCheaply()) {
            findState(in, first, in.offset());
        }
        if (possible != truth) {
            throw new FramingException(
                    "the file is cut here, within a row that reads better with its quotes inside out."
                            + " Read it whole, with @SplitPolicy(mode = NEVER)");
        }
    }

    private void findState(Window in, long first, long cut) throws IOException {
        long limit = grammar.dialect.maxQuotedSize;
        long reach = Math.min(FIRST_REACH, limit);
        do {
            long from = Math.max(first, cut - reach);
            possible = from == first ? 1 << Grammar.ROW_START : grammar.states();
            Arrays.fill(openedAt, from - 1);
            in.seek(from);
            followUpTo(in, cut);
            if (Integer.bitCount(possible) > 1
                    && sawQuote
                    && width != ANY_WIDTH
                    && reach >= FIRST_REACH
                    && reach <= GUESSING_REACH
                    && in.seeksCheaply()) {
                possible = wellFormed(in, from, cut);
            }
            reach = reach <= limit ? limit + Math.min(FIRST_REACH, limit) : reach * 4;
        } while (Integer.bitCount(possible) > 1);
    }

    /** Narrows the possible states to one, if that alone is reached through well-formed rows. */
    private int wellFormed(Window in, long from, long cut) throws IOException {
        int sound = 0;
        int open = 0;
        for (int rest = grammar.states(); rest != 0; rest &= rest - 1) {
            RowShapes reading = new RowShapes(grammar, width, Integer.numberOfTrailingZeros(rest));
            in.seek(from);
            reading.followUpTo(in, cut);
            int state = possible & 1 << reading.state();
            sound |= reading.isSound() ? state : 0;
            open |= reading.isMalformed() ? 0 : state;
        }
        return Integer.bitCount(open) == 1 && open == sound ? sound : possible;
    }

    private void followUpTo(Window in, long cut) throws IOException {
        int previous = -1;
        byte last = 0;
        while (in.offset() < cut && in.require(1)) {
            byte[] bytes = in.bytes();
            int end = in.position() + (int) Math.min(in.available(), cut - in.offset());
            for (int at = in.position(); at < end; at++) {
                int kind = grammar.kind(bytes[at]);
                if (kind != Grammar.OTHER || previous != Grammar.OTHER) { // A second plain byte changes no state.
                    last = bytes[at];
                    step(last, in.offsetOf(at));
                }
                if (kind == Grammar.LF) {
                    at = lastPlainLineEnd(bytes, at, end);
                }
                previous = kind;
                sawQuote |= kind == Grammar.QUOTE;
            }
            in.moveTo(end);
        }
        if (previous == Grammar.OTHER) {
            step(last, in.offset()); // Applies the limit to the bytes that were passed over.
        }
    }

    /** Whole lines without a quote or an escape change no state, so only the last of their ends need be followed. */
    private int lastPlainLineEnd(byte[] bytes, int lineEnd, int limit) {
        if ((possible & ~(1 << Grammar.ROW_START | 1 << Grammar.QUOTED)) != 0 || grammar.dialect.tool == Tool.MYSQL) {
            return lineEnd;
        }
        int last = Words.indexOfEither(bytes, lineEnd, limit, quote, escape) - 1;
        while (grammar.kind(bytes[last]) != Grammar.LF) {
            last--;
        }
        return Math.max(lineEnd, last - 1);
    }

    private void step(byte value, long offset) throws IOException {
        int reached = 0;
        for (int rest = possible; rest != 0; rest &= rest - 1) {
            int state = Integer.numberOfTrailingZeros(rest);
            if (Grammar.isWithinQuotes(state) && grammar.isOverLimit(openedAt[state], offset)) {
                continue;
            }
            int next = grammar.next(state, value);
            long opened = Grammar.opensQuotes(state, next) ? offset : openedAt[state];
            nextOpenedAt[next] = (reached & 1 << next) == 0 ? opened : Math.max(opened, nextOpenedAt[next]);
            reached |= 1 << next;
        }
        if (reached == 0) {
            throw grammar.overLimit("before this offset");
        }
        possible = reached;
        for (int state = Grammar.QUOTED; state <= Grammar.CLOSED; state++) {
            openedAt[state] = nextOpenedAt[state];
        }
    }
}
