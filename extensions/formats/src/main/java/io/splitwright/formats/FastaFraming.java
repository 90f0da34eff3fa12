package io.splitwright.formats;

import java.io.IOException;

/** Sequences. A payload is a line that starts with {@code >} and those up to the next such, without the last one's end. */
public final class FastaFraming extends LineFraming {
    public FastaFraming() {
        super('>');
    }

    @Override
    Frame frame(LineWalk lines) throws IOException {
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
