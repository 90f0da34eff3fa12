package io.splitwright.runtime.format.framing.lines;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.LineEnds;
import java.io.IOException;
import java.nio.charset.Charset;

/** Passes over the lines or terminated payloads that hold nothing but spaces, tabs and line ends. */
public final class NonBlankEnvelope implements Envelope {
    private final Envelope inner;
    private final Charset charset;
    private final boolean[] blanks = new boolean[256];

    public NonBlankEnvelope(Envelope inner, Charset charset) {
        this.inner = inner;
        this.charset = charset;
        for (byte blank : " \t\r\n".getBytes(charset)) {
            blanks[blank & 0xff] = true;
        }
        blanks[LineEnds.of(charset).nl() & 0xff] = true;
    }

    @Override
    public void useHeader(byte[] header) throws IOException {
        inner.useHeader(header);
    }

    @Override
    public void readHeader(Window in) throws IOException {
        inner.readHeader(in);
    }

    @Override
    public boolean scan(Window in) throws IOException {
        if (!inner.scan(in)) {
            return false;
        }
        if (in.isOverlong() || !isBlank(in.bytes(), in.from(), in.to())) {
            return true;
        }
        in.passOver(FormatCounter.EMPTY_ROWS);
        return false;
    }

    @Override
    public void protectStart(RecordBuffer out, int from) {
        inner.protectStart(out, from);
    }

    @Override
    public void restart() {
        inner.restart();
    }

    @Override
    public Envelope forSample() throws IOException {
        return new NonBlankEnvelope(inner.forSample(), charset);
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        return inner.seekStart(in, first, cut);
    }

    @Override
    public void seal(RecordBuffer out, int from) throws IOException {
        if (isBlank(out.bytes(), from, out.size())) {
            throw new BadRecordException("the payload is blank, so with skipBlank it would not read back");
        }
        inner.seal(out, from);
    }

    private boolean isBlank(byte[] bytes, int from, int to) {
        for (int i = from; i < to; i++) {
            if (!blanks[bytes[i] & 0xff]) {
                return false;
            }
        }
        return true;
    }
}
