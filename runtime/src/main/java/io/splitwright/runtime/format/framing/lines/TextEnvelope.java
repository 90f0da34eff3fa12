package io.splitwright.runtime.format.framing.lines;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.LineEnds;
import java.io.IOException;
import java.nio.charset.Charset;

/** Takes the {@link Lead} off lines or terminated payloads. One that starts with a mark of its own is written with two. */
public final class TextEnvelope implements Envelope {
    private final Envelope inner;
    private final Lead lead;
    private final boolean dropsNuls;
    private boolean hasHeader;

    /** The offset of the payload whose mark was the file's, and is gone already; or -1. */
    private long afterFileMark = -1;

    private TextEnvelope(Envelope inner, Lead lead, boolean dropsNuls) {
        this.inner = inner;
        this.lead = lead;
        this.dropsNuls = dropsNuls;
    }

    /** In EBCDIC, NULs are the low-values of a field. */
    public static Envelope lines(Charset charset) {
        return new TextEnvelope(
                new LineEnvelope(charset),
                new Lead(charset),
                !LineEnds.of(charset).isEbcdic());
    }

    /** A codec's payload may be binary, so it keeps its NULs. */
    public static Envelope terminated(Envelope inner, Charset charset) {
        return new TextEnvelope(inner, new Lead(charset), false);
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
    public void restart() {
        inner.restart();
    }

    @Override
    public Envelope forSample() throws IOException {
        TextEnvelope sample = new TextEnvelope(inner.forSample(), lead, dropsNuls);
        sample.afterFileMark = afterFileMark;
        return sample;
    }

    @Override
    public void protectStart(RecordBuffer out, int from) {
        int size = out.size();
        if (lead.afterMark(out.bytes(), from, size) > from) {
            byte[] bytes = out.reserve(ByteOrderMark.UTF_8_SIZE);
            System.arraycopy(bytes, from, bytes, from + ByteOrderMark.UTF_8_SIZE, size - from);
            out.setSize(size + ByteOrderMark.UTF_8_SIZE);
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
