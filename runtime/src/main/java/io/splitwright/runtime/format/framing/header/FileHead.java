package io.splitwright.runtime.format.framing.header;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.framing.lines.LineFramer;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.LineEnds;
import java.io.IOException;
import java.nio.charset.Charset;

/**
 * The header before a file's first frame: so many bytes, or so many lines without the last one's end. With neither it
 * ends at a marker, and the scanner has framed it, as the sink completes it.
 */
public record FileHead(int size, int lines) {

    /** Frames the header in the window. */
    void scan(Window in, Charset charset) throws IOException {
        if (lines > 0) {
            scanLines(in, new LineFramer(charset));
        } else if (size > 0 && !in.frameNext(0, size, 0)) {
            throw new BadRecordException("the file is shorter than the " + size + " bytes of its header");
        }
        if (in.isOverlong()) {
            throw new BadRecordException("it is over the record limit of " + in.maxRecordSize() + " bytes");
        }
    }

    /** Completes the header that runs from index {@code from} to the buffer's end, or refuses it. */
    void seal(RecordBuffer out, int from) {
        if (lines == 0) {
            requireCount(size == 0 ? 0 : out.size() - from, size, "bytes");
            return;
        }
        LineEnds ends = LineEnds.of(out.charset());
        out.put(ends.lf());
        byte[] bytes = out.bytes();
        if (out.size() - from > 1 && bytes[out.size() - 2] == ends.cr()) {
            throw new BadRecordException("the file header ends in a carriage return, which would not read back");
        }
        int count = 0;
        for (int i = from; i < out.size(); i++) {
            if (ends.isLineFeed(bytes[i]) || (bytes[i] == ends.cr() && !ends.isLineFeed(bytes[i + 1]))) {
                count++;
            }
        }
        requireCount(count, lines, "lines");
    }

    private void scanLines(Window in, LineFramer framer) throws IOException {
        int end = in.position();
        int next = end;
        for (int line = 0; line < lines; line++) {
            end = framer.findEnd(in, next, true);
            next = framer.after(in, end);
            if (line + 1 < lines && next == in.limit() && !in.ended()) {
                next = in.more(next);
            }
            if (line + 1 < lines && next == in.limit()) {
                throw new BadRecordException("the file is shorter than the " + lines + " lines of its header");
            }
        }
        in.frame(in.position(), end, next);
    }

    private static void requireCount(int actual, int declared, String unit) {
        if (actual != declared) {
            throw new BadRecordException(
                    "the file header has " + actual + " " + unit + ", but the format declares " + declared);
        }
    }
}
