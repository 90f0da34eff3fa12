package io.splitwright.runtime.format.framing.markers;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.framing.lines.Lead;
import io.splitwright.runtime.format.framing.lines.LineFramer;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.LineEnds;
import io.splitwright.runtime.format.text.Words;
import java.io.IOException;
import java.nio.charset.Charset;

/**
 * Payloads of one or more lines, of which only the first starts with a marker. The last line's end is left out.
 *
 * <p>A {@link Lead} before a marker is scanned with the payload that follows it. So every scan starts at a line's
 * start, and no search after a cut need look back through a run of NULs.
 */
public final class MarkerEnvelope implements Envelope {
    /** So many NULs at a line's start end a payload, whatever follows them. */
    private static final int LONG_RUN = 256;

    private final Charset charset;
    private final LineFramer lines;
    private final LineEnds ends;
    private final Lead lead;
    private final Marker marker;
    private final int reach;

    public MarkerEnvelope(Marker marker, Charset charset) {
        this.charset = charset;
        this.lines = new LineFramer(charset);
        this.ends = LineEnds.of(charset);
        this.lead = new Lead(charset);
        this.marker = marker;
        this.reach = LONG_RUN + ByteOrderMark.UTF_8_SIZE + marker.reach();
    }

    @Override
    public boolean scan(Window in) throws IOException {
        showLine(in, in.position(), 0);
        boolean afterNuls = Lead.mayStartWith(in.bytes()[in.position()]) && skipLead(in);
        if (in.available() == 0) {
            in.frame(in.position(), in.position(), in.position());
            return false;
        }
        boolean marked = marker.starts(in.bytes(), in.position(), in.limit());
        int end;
        int next = in.position();
        do {
            end = lines.findEnd(in, next, true);
            int endSize = lines.after(in, end) - end;
            end = showLine(in, end, endSize);
            next = end + endSize;
        } while (next < in.limit() && !startsPayload(in.bytes(), next, in.limit()));
        in.frame(in.position(), end, next);
        if (in.isOverlong()) {
            return true;
        }
        if (!marked) {
            passOverUnmarked(in, afterNuls);
            return false;
        }
        if (hidesStart(in.bytes(), in.from(), in.to())) {
            throw new BadRecordException("a line of the payload breaks off in NULs, and goes on with " + marker.name()
                    + ", so two payloads are joined. Put a line end before the NULs");
        }
        return true;
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        in.seek(cut - 1);
        do {
            lines.seekStart(in, first, in.offset() + 1);
            showLine(in, in.position(), 0);
        } while (in.available() > 0 && !in.isPastPiece() && !startsPayload(in.bytes(), in.position(), in.limit()));
        return true;
    }

    @Override
    public void seal(RecordBuffer out, int from) throws FramingException {
        int end = out.size();
        out.put(ends.lf());
        out.countAsFraming(1);
        byte[] bytes = out.bytes();
        String name = marker.name();
        if (!marker.starts(bytes, from, out.size())) {
            throw new BadRecordException("the payload does not start with " + name + ", so it would not read back");
        }
        if (startsAfterLead(bytes, from, out.size()) || hidesStart(bytes, from, end)) {
            throw new BadRecordException("the payload has NULs or a byte-order mark before " + name
                    + ", so it would not read back. Remove them");
        }
        if (end > from && bytes[end - 1] == ends.cr()) {
            throw new BadRecordException("the payload ends in a carriage return, which would not read back");
        }
        for (int i = ends.indexIn(bytes, from, end); i < end; i = ends.indexIn(bytes, i + 1, end)) {
            boolean midPair = bytes[i] == ends.cr() && ends.isLineFeed(bytes[i + 1]);
            if (!midPair && startsPayload(bytes, i + 1, out.size())) {
                throw new BadRecordException("a later line of the payload, at byte " + (i + 1 - from) + ", starts with "
                        + name + ", so it would read back as another record. Indent or escape that line");
            }
        }
    }

    /** Reads enough to test the line that starts {@code gap} bytes after an index, and gives that index anew. */
    private int showLine(Window in, int index, int gap) throws IOException {
        int at = index;
        int seen = gap;
        while (in.limit() - at - gap < reach
                && !in.ended()
                && ends.indexIn(in.bytes(), at + seen, in.limit()) == in.limit()) {
            seen = in.limit() - at;
            at = in.more(at);
        }
        return at;
    }

    /** Moves past the lead, unless it is the marker's own start. Gives whether it had NULs, which may be any number. */
    private boolean skipLead(Window in) throws IOException {
        if (!startsAfterLead(in.bytes(), in.position(), in.limit())
                && marker.starts(in.bytes(), in.position(), in.limit())) {
            return false;
        }
        boolean hasNuls = in.bytes()[in.position()] == 0;
        if (hasNuls) {
            in.passOver(FormatCounter.NUL_RUNS);
        }
        do {
            in.moveTo(Lead.afterNuls(in.bytes(), in.position(), in.limit()));
        } while (in.available() == 0 && in.require(1));
        showLine(in, in.position(), 0);
        in.moveTo(lead.afterMark(in.bytes(), in.position(), in.limit()));
        in.begin();
        return hasNuls;
    }

    private void passOverUnmarked(Window in, boolean afterNuls) {
        String text = new String(in.bytes(), in.from(), in.to() - in.from(), charset);
        if (!text.isBlank()) {
            throw new BadRecordException(
                    afterNuls
                            ? "this text follows a run of NULs and does not start with " + marker.name()
                                    + ", so the start of its payload is lost. Remove it, or check the charset"
                            : "this text comes before the first line that starts with " + marker.name()
                                    + ". Check the marker or, if the text is a header, declare fileHeaderLines");
        }
        (text + ".").lines().forEach(line -> in.passOver(FormatCounter.EMPTY_ROWS));
    }

    private boolean startsPayload(byte[] bytes, int from, int limit) throws FramingException {
        return startsAfterLead(bytes, from, limit) || marker.starts(bytes, from, limit);
    }

    /** Whether a line has a lead that ends the payload before: a long one, the file's last bytes, or a marker's. */
    private boolean startsAfterLead(byte[] bytes, int from, int limit) throws FramingException {
        if (!Lead.mayStartWith(bytes[from])) {
            return false;
        }
        int afterNuls = Lead.afterNuls(bytes, from, Math.min(limit, from + LONG_RUN));
        int text = lead.afterMark(bytes, afterNuls, limit);
        return text > from && (afterNuls - from == LONG_RUN || text == limit || marker.starts(bytes, text, limit));
    }

    /** Whether the marker follows a run of NULs within a line, as after a crash. */
    private boolean hidesStart(byte[] bytes, int from, int to) throws FramingException {
        int run = Words.indexOf(bytes, from, to, (byte) 0);
        while (run < to) {
            int text = Lead.afterNuls(bytes, run, to);
            if (text - run >= Lead.SHORTEST_RUN && text < to && marker.starts(bytes, text, to)) {
                return true;
            }
            run = Words.indexOf(bytes, text, to, (byte) 0);
        }
        return false;
    }
}
