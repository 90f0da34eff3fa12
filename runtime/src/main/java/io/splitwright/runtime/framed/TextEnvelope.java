package io.splitwright.runtime.framed;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.frame.LineEnds;
import io.splitwright.runtime.frame.RecordBuffer;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import java.nio.charset.Charset;

/** Takes the {@link Lead} off lines or terminated payloads. One that starts with a mark of its own is written with two. */
final class TextEnvelope implements Envelope {
    private final Envelope inner;
    private final Lead lead;
    private final boolean dropsNuls;
    private boolean hasHeader;

    /** The offset of the payload whose mark was the file's, and is gone already; or -1. */
    private long afterFileMark = -1;

    private TextEnvelope(Envelope inner, Charset charset, boolean dropsNuls) {
        this.inner = inner;
        this.lead = new Lead(charset);
        this.dropsNuls = dropsNuls;
    }

    /** In EBCDIC, NULs are the low-values of a field. */
    static Envelope lines(Charset charset) {
        return new TextEnvelope(
                new LineEnvelope(charset), charset, !LineEnds.of(charset).isEbcdic());
    }

    /** A codec's payload may be binary, so it keeps its NULs. */
    static Envelope terminated(Envelope inner, Charset charset) {
        return new TextEnvelope(inner, charset, false);
    }

    @Override
    public void useHeader(byte[] header) {
        hasHeader = true;
    }

    @Override
    public void readHeader(Window in) throws IOException {
        afterFileMark = hasHeader || in.offset() == 0 ? -1 : in.offset();
        inner.readHeader(in);
    }

    @Override
    public boolean scan(Window in) throws IOException {
        inner.scan(in);
        return in.isOverlong() || !Lead.mayStartWith(in.bytes()[in.from()]) || dropLead(in);
    }

    /** Gives false if the file ends with the lead, so that there is no payload. */
    private boolean dropLead(Window in) {
        int start = in.from();
        if (in.offsetOf(start) == afterFileMark) {
            return true;
        }
        int text = afterRun(in.bytes(), start, in.to());
        if (text > start) {
            in.passOver(FormatCounter.NUL_RUNS);
        }
        in.startContentAt(lead.afterMark(in.bytes(), text, in.to()));
        return in.from() < in.position();
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        return inner.seekStart(in, first, cut);
    }

    @Override
    public void protectStart(RecordBuffer out, int from) {
        int size = out.size();
        if (lead.afterMark(out.bytes(), from, size) > from) {
            byte[] bytes = out.reserve(Lead.MARK_SIZE);
            System.arraycopy(bytes, from, bytes, from + Lead.MARK_SIZE, size - from);
            out.setSize(size + Lead.MARK_SIZE);
        }
    }

    @Override
    public void seal(RecordBuffer out, int from) throws IOException {
        if (afterRun(out.bytes(), from, out.size()) > from) {
            throw new BadRecordException("the payload starts with a run of NULs, which a reader of lines passes over."
                    + " Remove them, or declare a terminator or a length prefix");
        }
        inner.seal(out, from);
    }

    private int afterRun(byte[] bytes, int from, int to) {
        int end = dropsNuls ? Lead.afterNuls(bytes, from, to) : from;
        return end - from >= Lead.SHORTEST_RUN ? end : from;
    }
}
