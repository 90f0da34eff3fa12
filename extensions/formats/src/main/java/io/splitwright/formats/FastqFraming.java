package io.splitwright.formats;

import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/**
 * Sequencing reads. A payload is a read's lines without the last one's end: {@code @} and a title, the bases, {@code +},
 * and as many qualities. Bases and qualities may be wrapped, and qualities may start with {@code @} or {@code +}.
 */
public final class FastqFraming implements Framing.Splittable {
    public FastqFraming() {}

    @Override
    public boolean startsLines() {
        return true;
    }

    /** Measuring refutes a line of qualities that starts so. */
    @Override
    public boolean looksLikeStart(ByteBuffer bytes) {
        return bytes.get(0) == '@';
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
        if (lines.peek() != '@') {
            throw new IOException("a FASTQ read must start with @");
        }
        lines.advance();
        String title = lines.text(1);
        long bases = 0;
        while (lines.peek() != '+') {
            if (lines.peek() == '@' || lines.peek() == -1) {
                throw new IOException("the read has no line that starts with +. The file is cut off or damaged");
            }
            bases += lines.advance();
        }
        String repeated = lines.advance() == 1 ? "" : lines.text(1).strip();
        if (!title.startsWith(repeated)) {
            throw new IOException("the title after + is not the read's");
        }
        long qualities = lines.advance();
        while (qualities < bases && lines.peek() != -1) {
            qualities += lines.advance();
        }
        if (qualities != bases) {
            throw new IOException(
                    "the read has " + bases + " bases, but not as many qualities. The file is cut off or damaged");
        }
        return lines.frameFrom(from);
    }
}
