package io.splitwright.runtime.format.framing.lines;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.LineEnds;
import java.io.IOException;
import java.nio.charset.Charset;

/** Lines that end in LF, CRLF or CR, in any mix. The last line needs no end. */
public final class LineFramer implements Framer {
    private final LineEnds ends;

    /** Takes the {@linkplain FileShape#bufferCharset buffer's charset}. */
    public LineFramer(Charset charset) {
        this.ends = LineEnds.of(charset);
    }

    @Override
    public boolean scan(Window in) throws IOException {
        int end = ends.indexIn(in.bytes(), in.position(), in.limit());
        if (end + 1 >= in.limit()) {
            end = findEnd(in, end, true);
        }
        in.frame(in.position(), end, after(in, end));
        return true;
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        in.seek(cut - 1);
        do {
            in.require(2);
            in.moveTo(ends.indexIn(in.bytes(), in.position(), in.limit()));
        } while (in.available() == 0 && !in.ended() && !in.isPastPiece());
        if (in.available() > 0) {
            in.moveTo(after(in, findEnd(in, in.position(), false)));
        }
        return true;
    }

    /**
     * Passes over the rest of a line before the first record, and its end.
     *
     * @throws FramingException if it is over the record limit, as in a file that has no line ends
     */
    public void skipLine(Window in) throws IOException {
        long latest = in.offset() + in.maxRecordSize();
        int end = ends.indexIn(in.bytes(), in.position(), in.limit());
        while (end + 1 >= in.limit() && !in.ended() && in.offsetOf(end) <= latest) {
            in.moveTo(end);
            int resume = in.more(end);
            end = ends.indexIn(in.bytes(), resume, in.limit());
        }
        if (in.offsetOf(end) > latest) {
            throw in.headerOverLimit();
        }
        in.moveTo(after(in, end));
    }

    /**
     * Reads on until the first line end from index {@code from} on is in the window, with the byte after it.
     *
     * @param keep whether the bytes from the position on are still needed
     * @return the index of that end, or the window's limit if the file ends first
     */
    public int findEnd(Window in, int from, boolean keep) throws IOException {
        int end = ends.indexIn(in.bytes(), from, in.limit());
        while (end + 1 >= in.limit() && !in.ended()) {
            if (!keep) {
                in.moveTo(end);
            }
            int resume = in.more(end);
            end = ends.indexIn(in.bytes(), resume, in.limit());
        }
        return end;
    }

    /** The index of the next line, given what {@link #findEnd} gave. */
    public int after(Window in, int end) {
        byte[] bytes = in.bytes();
        boolean pair = bytes[end] == ends.cr() && ends.isLineFeed(bytes[end + 1]);
        return Math.min(end + (pair ? 2 : 1), in.limit());
    }

    /** Passes over the lines that a declaration skips at the start of a file. */
    public void skipTitles(Window in, int count) throws IOException {
        for (int i = 0; i < count && in.require(1); i++) {
            in.begin();
            skipLine(in);
            in.passOver(FormatCounter.TITLE_LINES);
        }
    }
}
