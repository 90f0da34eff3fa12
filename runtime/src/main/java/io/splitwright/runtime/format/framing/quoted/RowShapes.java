package io.splitwright.runtime.format.framing.quoted;

import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;

/** Follows the {@link Grammar} from one state, and counts the rows that have the file's shape and the faults of others. */
final class RowShapes {
    /** A reading from a wrong state has a few faults before it meets the true one. */
    private static final int LEAST_FAULTS = 4;

    private final Grammar grammar;
    private final int width;
    private int state;
    private int delimiters;
    private boolean sawRowStart;
    private long rows;
    private long faults;

    RowShapes(Grammar grammar, int width, int state) {
        this.grammar = grammar;
        this.width = width;
        this.state = state;
    }

    void followUpTo(Window in, long cut) throws IOException {
        while (in.offset() < cut && in.require(1)) {
            byte[] bytes = in.bytes();
            int end = in.position() + (int) Math.min(in.available(), cut - in.offset());
            for (int at = in.position(); at < end; at++) {
                step(bytes[at]);
            }
            in.moveTo(end);
        }
    }

    private void step(byte value) {
        int kind = grammar.kind(value);
        int next = grammar.next(state, value);
        if (next == Grammar.CELL_START && grammar.endsCell(state, kind)) {
            faults += ++delimiters >= width ? 1 : 0;
        } else if (next == Grammar.ROW_START || next == Grammar.AFTER_CR) {
            endRow();
        } else if (state == Grammar.CLOSED && next == Grammar.PLAIN && kind != Grammar.SPACE) {
            faults++;
        }
        state = next;
    }

    private void endRow() {
        boolean isRow = state != Grammar.ROW_START
                && state != Grammar.AFTER_CR
                && state != Grammar.COMMENT
                && state != Grammar.MARKED;
        if (isRow && sawRowStart) {
            rows += delimiters == width - 1 ? 1 : 0;
            faults += delimiters < width - 1 && !grammar.dialect.shortRows ? 1 : 0;
        }
        sawRowStart = true;
        delimiters = 0;
    }

    int state() {
        return state;
    }

    boolean isSound() {
        return rows > faults;
    }

    /** Never true of a valid file's own reading. */
    boolean isMalformed() {
        return faults >= LEAST_FAULTS && faults > rows;
    }
}
