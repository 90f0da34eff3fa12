package io.splitwright.formats;

import java.io.IOException;

/**
 * Sequencing reads. A payload is a read's lines without the last one's end: {@code @} and a title, the bases, {@code +},
 * and as many qualities. Bases and qualities may be wrapped, and qualities may start with {@code @} or {@code +}.
 */
public final class FastqFraming extends LineFraming {
    public FastqFraming() {
        super('@');
    }

    @Override
    Frame frame(LineWalk lines) throws IOException {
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
