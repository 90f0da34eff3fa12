package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.binding.positions.LineRules;
import io.splitwright.runtime.format.binding.positions.LineShape;
import io.splitwright.runtime.format.framing.lines.LineFramer;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import java.nio.charset.Charset;

/** Records that are lines. Empty lines and comments are passed over. */
public final class LinedFramer implements Framer {
    private final LineFramer lines;
    private final LineRules rules;
    private final int skipped;

    LinedFramer(LineShape layout, LineRules rules, Charset charset) {
        this.lines = new LineFramer(charset);
        this.rules = rules;
        this.skipped = layout.skipped();
    }

    @Override
    public void readHeader(Window in) throws IOException {
        lines.skipTitles(in, skipped);
    }

    @Override
    public boolean scan(Window in) throws IOException {
        lines.scan(in);
        if (in.isOverlong()) {
            return true;
        }
        byte[] bytes = in.bytes();
        int from = rules.contentFrom(bytes, in.from(), in.to());
        boolean isEmpty = rules.isEmpty(bytes, from, in.to());
        if (isEmpty || rules.isComment(bytes, from, in.to())) {
            in.passOver(isEmpty ? FormatCounter.EMPTY_ROWS : FormatCounter.COMMENT_LINES);
            return false;
        }
        return true;
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        return lines.seekStart(in, first, cut);
    }
}
