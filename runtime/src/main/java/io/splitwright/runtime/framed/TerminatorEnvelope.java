package io.splitwright.runtime.framed;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.frame.RecordBuffer;
import io.splitwright.runtime.frame.Window;
import io.splitwright.runtime.frame.Words;
import java.io.IOException;
import java.util.Arrays;

/**
 * Payloads that each end at the first terminator after their start. The last one needs none.
 *
 * <p>A terminator such as {@code ||} can overlap itself, so not every occurrence is a real one: in {@code a|||b} the
 * second is not. A search after a cut therefore first steps back to a place that no occurrence spans.
 */
final class TerminatorEnvelope implements Envelope {
    private static final int FIRST_LOOK_BACK = 64;

    private final byte[] terminator;
    private final boolean overlapsItself;

    TerminatorEnvelope(byte[] terminator) {
        this.terminator = terminator.clone();
        this.overlapsItself = overlapsItself(terminator);
    }

    private static boolean overlapsItself(byte[] terminator) {
        int size = terminator.length;
        for (int shared = 1; shared < size; shared++) {
            if (Arrays.equals(terminator, 0, shared, terminator, size - shared, size)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean scan(Window in) throws IOException {
        int end = findEnd(in, true);
        in.frame(in.position(), end, Math.min(end + terminator.length, in.limit()));
        return true;
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        long latest = Math.max(first, cut - terminator.length);
        in.seek(overlapsItself ? unspannedOffset(in, first, latest) : latest);
        do {
            int end = findEnd(in, false);
            in.moveTo(Math.min(end + terminator.length, in.limit()));
        } while (in.offset() < cut && in.require(1));
        return true;
    }

    @Override
    public void seal(RecordBuffer out, int from) {
        int end = out.size();
        out.put(terminator);
        out.countAsFraming(terminator.length);
        int found = indexIn(out.bytes(), from, out.size());
        if (found < end) {
            throw new BadRecordException("the payload "
                    + (found + terminator.length <= end ? "holds its terminator" : "runs into its terminator")
                    + " at byte " + (found - from) + ", so it would not read back. Escape it, or declare another"
                    + " terminator or a length prefix");
        }
    }

    /** An offset up to {@code latest} that no occurrence spans, so that a scan from it agrees with the true one. */
    private long unspannedOffset(Window in, long first, long latest) throws IOException {
        int size = terminator.length;
        for (long back = FIRST_LOOK_BACK; latest - back - size > first; back *= 2) {
            long candidate = latest - back;
            in.seek(candidate - size + 1);
            while (in.offset() < candidate && candidate <= latest && in.require(size)) {
                if (occursAt(in.bytes(), in.position())) {
                    candidate = in.offset() + size;
                }
                in.skip(1);
            }
            if (candidate <= latest) {
                return candidate;
            }
        }
        return first;
    }

    /** The index of the first terminator from the position on, or the window's limit if the file or a search ends first. */
    private int findEnd(Window in, boolean keep) throws IOException {
        int end = indexIn(in.bytes(), in.position(), in.limit());
        while (end == in.limit() && !in.ended()) {
            int examined = Math.max(in.position(), end - terminator.length + 1);
            if (!keep) {
                in.moveTo(examined);
                if (in.isPastPiece()) {
                    break;
                }
            }
            int resume = in.more(examined);
            end = indexIn(in.bytes(), resume, in.limit());
        }
        return end;
    }

    private int indexIn(byte[] bytes, int from, int to) {
        int last = to - terminator.length;
        for (int i = from; i <= last; i++) {
            i = Words.indexOf(bytes, i, last + 1, terminator[0]);
            if (i <= last && occursAt(bytes, i)) {
                return i;
            }
        }
        return to;
    }

    private boolean occursAt(byte[] bytes, int index) {
        return Arrays.equals(bytes, index, index + terminator.length, terminator, 0, terminator.length);
    }
}
