package io.splitwright.runtime.format.framing.terminators;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import java.io.IOException;

/**
 * Payloads that each end at the first terminator after their start. The last one needs none.
 *
 * <p>A terminator such as {@code ||} can overlap itself, so not every occurrence is a real one: in {@code a|||b} the
 * second is not. A search after a cut therefore first steps back to a place that no occurrence spans. To bound that
 * step, a run of overlapping occurrences has a limit, which holds whether or not the file is cut.
 */
public final class TerminatorEnvelope implements Envelope {
    private static final int FIRST_LOOK_BACK = 64;
    private static final int LONGEST_RUN = 1 << 20;
    private static final String RUN_TOO_LONG = "terminators that overlap one another run on for over 1 MiB, so their"
            + " true ends cannot be told after a cut. Remove the run, or declare a terminator that cannot overlap itself";

    private final Terminator terminator;
    private final int size;

    /** The bytes of the run that ends with the last terminator, or 0 before the first. */
    private long run;

    public TerminatorEnvelope(Terminator terminator) {
        this.terminator = terminator;
        this.size = terminator.size();
    }

    @Override
    public void readHeader(Window in) {
        restart();
    }

    @Override
    public void restart() {
        run = 0;
    }

    @Override
    public boolean scan(Window in) throws IOException {
        int end = findEnd(in, true);
        in.frame(in.position(), end, Math.min(end + size, in.limit()));
        return true;
    }

    @Override
    public Envelope forSample() {
        return new TerminatorEnvelope(terminator);
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        long latest = Math.max(first, cut - size);
        in.seek(terminator.overlapsItself() ? unspannedOffset(in, first, latest) : latest);
        run = 0;
        do {
            int end = findEnd(in, false);
            in.moveTo(Math.min(end + size, in.limit()));
        } while (in.offset() < cut && in.require(1));
        return true;
    }

    @Override
    public void seal(RecordBuffer out, int from) {
        int end = out.size();
        out.put(terminator.bytes());
        out.countAsFraming(size);
        int found = terminator.indexIn(out.bytes(), from, out.size());
        if (found < end) {
            throw new BadRecordException("the payload "
                    + (found + size <= end ? "holds its terminator" : "runs into its terminator")
                    + " at byte " + (found - from) + ", so it would not read back. Escape it, or declare another"
                    + " terminator or a length prefix");
        }
        if (!extendRun(out.bytes(), end, end - from)) {
            throw new BadRecordException(RUN_TOO_LONG);
        }
    }

    /** Notes the terminator at index {@code end}, or gives false if it would take the run over the limit. */
    private boolean extendRun(byte[] bytes, int end, long payloadSize) {
        boolean continues = payloadSize < size && run > 0 && terminator.spans(bytes, end, payloadSize);
        long next = continues ? run + payloadSize + size : size;
        if (next > LONGEST_RUN) {
            return false;
        }
        run = next;
        return true;
    }

    /** An offset up to {@code latest} that no occurrence spans, so that a scan from it agrees with the true one. */
    private long unspannedOffset(Window in, long first, long latest) throws IOException {
        for (long back = FIRST_LOOK_BACK; latest - back - size > first; back *= 2) {
            long candidate = latest - back;
            in.seek(candidate - size + 1);
            while (in.offset() < candidate && candidate <= latest && in.require(size)) {
                if (terminator.occursAt(in.bytes(), in.position())) {
                    candidate = in.offset() + size;
                }
                in.skip(1);
            }
            if (candidate <= latest) {
                return candidate;
            }
            if (back > LONGEST_RUN) {
                throw new FramingException(RUN_TOO_LONG);
            }
        }
        return first;
    }

    /** The index of the first terminator from the position on, or the window's limit if the file or a search ends first. */
    private int findEnd(Window in, boolean keep) throws IOException {
        long start = in.offset();
        int end = terminator.indexIn(in.bytes(), in.position(), in.limit());
        while (end == in.limit() && !in.ended()) {
            int examined = Math.max(in.position(), end - size + 1);
            // A payload that is shorter than the terminator stays, since it may be part of a run.
            if (!keep && in.offsetOf(examined) - start >= size) {
                in.moveTo(examined);
                if (in.isPastPiece()) {
                    break;
                }
            }
            int resume = in.more(examined);
            end = terminator.indexIn(in.bytes(), resume, in.limit());
        }
        if (end < in.limit() && !extendRun(in.bytes(), end, in.offsetOf(end) - start)) {
            throw new FramingException(RUN_TOO_LONG);
        }
        return end;
    }
}
