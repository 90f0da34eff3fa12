package io.splitwright.runtime.format.framing.lines;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.LineEnds;
import java.io.IOException;
import java.nio.charset.Charset;

/** A payload a line. Any line end is read, and LF is written. */
final class LineEnvelope implements Envelope {
    private final LineFramer lines;
    private final LineEnds ends;

    LineEnvelope(Charset charset) {
        this.lines = new LineFramer(charset);
        this.ends = LineEnds.of(charset);
    }

    @Override
    public boolean scan(Window in) throws IOException {
        return lines.scan(in);
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        return lines.seekStart(in, first, cut);
    }

    @Override
    public void seal(RecordBuffer out, int from) {
        if (ends.indexIn(out.bytes(), from, out.size()) < out.size()) {
            throw new BadRecordException("the payload holds a line break, so it would read back as several records."
                    + " Escape the break, or declare a terminator or a length prefix");
        }
        out.put(ends.lf());
        out.countAsFraming(1);
    }
}
