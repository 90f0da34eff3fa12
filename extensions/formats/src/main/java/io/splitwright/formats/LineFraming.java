package io.splitwright.formats;

import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Frames that are runs of lines, of which the first starts with a mark. */
abstract class LineFraming implements Framing.Splittable {
    private final char mark;

    LineFraming(char mark) {
        this.mark = mark;
    }

    abstract Frame frame(LineWalk lines) throws IOException;

    @Override
    public boolean startsLines() {
        return true;
    }

    /** Measuring refutes a line within a frame that starts so. */
    @Override
    public boolean looksLikeStart(ByteBuffer bytes) {
        return bytes.get(0) == mark;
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
}
