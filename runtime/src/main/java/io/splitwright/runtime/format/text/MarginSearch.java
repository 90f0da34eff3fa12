package io.splitwright.runtime.format.text;

import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.Margins;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Finds the {@link Margins} of a file among its bytes, alike for a reader and for the writer that checks them. */
public final class MarginSearch {
    private final Margins margins;
    private final LineEnds ends;
    private final byte[] marker;
    private final byte[] blanks;
    private final byte ctrlZ;

    public MarginSearch(FileShape shape) {
        Charset charset = shape.bufferCharset();
        this.margins = shape.margins();
        this.ends = LineEnds.of(charset);
        this.marker = margins.headerEnd().getBytes(charset);
        this.blanks = " \t".getBytes(charset);
        this.ctrlZ = "\032".getBytes(charset)[0];
    }

    public LineEnds lineEnds() {
        return ends;
    }

    /** Whether the line in the range is the last of a header. */
    public boolean endsHeader(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && (bytes[at] == blanks[0] || bytes[at] == blanks[1])) {
            at++;
        }
        return Arrays.equals(bytes, at, Math.min(to, at + marker.length), marker, 0, marker.length);
    }

    /**
     * The index at which the trailer starts if the file ends at {@code to}, or -1 if it starts too early for the range to
     * show it. Further bytes can only move it on, so all before it belongs to the records.
     */
    public int trailerStart(byte[] bytes, int from, int to, boolean startsFile) {
        if (margins.trailerSize() > 0) {
            return to - from < margins.trailerSize() ? -1 : to - margins.trailerSize();
        }
        int left = margins.trailerLines();
        int end = trailerEnd(bytes, from, to);
        for (int i = end - 1; i >= from; i--) {
            boolean endsLine = ends.isLineFeed(bytes[i])
                    || (bytes[i] == ends.cr() && (i + 1 == to || !ends.isLineFeed(bytes[i + 1])));
            if (endsLine && --left == 0) {
                return i + 1;
            }
        }
        return startsFile && left == 1 ? from : -1;
    }

    /** Leaves out the end of the last line that shows anything, and the blank lines after it. */
    public int trailerEnd(byte[] bytes, int from, int to) {
        int end = lastLineEnd(bytes, from, to);
        for (int i = end - 1; i >= from && margins.trailerLines() > 0; i--) {
            if (ends.isLineFeed(bytes[i]) || bytes[i] == ends.cr()) {
                end = i;
            } else if (bytes[i] != blanks[0] && bytes[i] != blanks[1]) {
                break;
            }
        }
        return end;
    }

    /** Leaves out one line end, and the Ctrl-Z that DOS programs put after it. */
    public int lastLineEnd(byte[] bytes, int from, int to) {
        int end = to;
        if (margins.trailerLines() > 0) {
            end -= end > from && bytes[end - 1] == ctrlZ ? 1 : 0;
            end -= end > from && ends.isLineFeed(bytes[end - 1]) ? 1 : 0;
            end -= end > from && bytes[end - 1] == ends.cr() ? 1 : 0;
        }
        return end;
    }
}
