package io.splitwright.runtime.delimited;

import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import java.util.Arrays;

/**
 * Finds the first row after a cut, without a guess. From a place before the cut, it follows every state that the {@link
 * Grammar} could be in. The true one is among them, so once a single state is left, it is the true one. Until then the
 * search starts again further back, and at last from the file's first row, where the state is known.
 *
 * <p>Quotes make the states meet within a few cells. Where there are none, the state "within quotes" is ruled out once
 * it has lasted longer than the limit on a quoted cell: if it were true, the reader of that cell would fail the job.
 */
final class CutSearch {
    private static final int FIRST_REACH = 16 << 10;

    private final Grammar grammar;

    /** A bit for each state that is still possible. */
    private int possible;

    /** For each state in quotes, the last offset at which they can have been opened. */
    private final long[] openedAt = new long[Grammar.STATES];

    private final long[] nextOpenedAt = new long[Grammar.STATES];

    CutSearch(Grammar grammar) {
        this.grammar = grammar;
    }

    /** Moves the window to the first row that starts at or after {@code cut}, or past the piece if it has none. */
    void seek(Window in, long first, long cut) throws IOException {
        long limit = grammar.dialect.maxQuotedSize;
        long reach = Math.min(FIRST_REACH, limit);
        do {
            long from = Math.max(first, cut - reach);
            possible = from == first ? 1 << Grammar.ROW_START : statesOfDialect();
            Arrays.fill(openedAt, from - 1);
            in.seek(from);
            followUpTo(in, cut);
            reach = reach <= limit ? limit + Math.min(FIRST_REACH, limit) : reach * 4;
        } while (Integer.bitCount(possible) > 1);

        while (!in.isPastPiece() && in.require(1)) {
            int kind = grammar.kind(in.bytes()[in.position()]);
            if (Grammar.startsRow(Integer.numberOfTrailingZeros(possible), kind)) {
                return;
            }
            step(kind, in.offset());
            in.moveTo(in.position() + 1);
        }
    }

    private int statesOfDialect() {
        int states = (1 << Grammar.STATES) - 1;
        if (grammar.dialect.quote == Dialect.NONE) {
            states &= ~(1 << Grammar.QUOTED | 1 << Grammar.QUOTED_ESCAPE | 1 << Grammar.CLOSED);
        }
        return states;
    }

    private void followUpTo(Window in, long cut) throws IOException {
        int previous = -1;
        while (in.offset() < cut && in.require(1)) {
            byte[] bytes = in.bytes();
            int end = in.position() + (int) Math.min(in.available(), cut - in.offset());
            for (int at = in.position(); at < end; at++) {
                int kind = grammar.kind(bytes[at]);
                if (kind != Grammar.OTHER || previous != Grammar.OTHER) { // A second plain byte changes no state.
                    step(kind, in.offsetOf(at));
                }
                previous = kind;
            }
            in.moveTo(end);
        }
        if (previous == Grammar.OTHER) {
            step(previous, in.offset()); // Applies the limit to the bytes that were passed over.
        }
    }

    private void step(int kind, long offset) throws IOException {
        int reached = 0;
        for (int rest = possible; rest != 0; rest &= rest - 1) {
            int state = Integer.numberOfTrailingZeros(rest);
            if (Grammar.isWithinQuotes(state) && grammar.isOverLimit(openedAt[state], offset)) {
                continue;
            }
            int next = grammar.next(state, kind);
            long opened = Grammar.opensQuotes(state, next) ? offset : openedAt[state];
            nextOpenedAt[next] = (reached & 1 << next) == 0 ? opened : Math.max(opened, nextOpenedAt[next]);
            reached |= 1 << next;
        }
        if (reached == 0) {
            throw grammar.overLimit("before this offset");
        }
        possible = reached;
        for (int state = Grammar.QUOTED; state < Grammar.STATES; state++) {
            openedAt[state] = nextOpenedAt[state];
        }
    }
}
