package io.splitwright.formats;

import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Sequences. A payload is a line that starts with {@code >} and those up to the next such, without the last one's end. */
public final class FastaFraming implements Framing.Splittable {
    public FastaFraming() {}

    @Override
    public boolean startsLines() {
        return true;
    }

    @Override
    public boolean looksLikeStart(ByteBuffer bytes) {
        return bytes.get(0) == '>';
    }

    @Override
    public Frame measure(ByteBuffer bytes) throws IOException {
        return frame(new LineWalk(bytes, false));
    }

    @Override
    public Frame measureLast(ByteBuffer rest) throws IOException {
        return frame(new LineWalk(rest, true));
    }

    @Override
    public void write(byte[] payload, OutputStream out) throws IOException {
        out.write(payload);
        out.write('\n');
    }

    private static Frame frame(LineWalk lines) throws IOException {
        int from = lines.skipEmpty();
        if (lines.peek() != '>') {
            throw new IOException("a FASTA sequence must start with >");
        }
        do {
            lines.advance();
            lines.skipEmpty();
        } while (lines.peek() != '>' && lines.peek() != -1);
        return lines.frameFrom(from);
    }
}
