package io.splitwright.runtime.framed;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.frame.LineEnds;
import io.splitwright.runtime.frame.LineFramer;
import io.splitwright.runtime.frame.RecordBuffer;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Payloads of one or more lines, of which only the first starts with a marker. The last line's end is left out. */
final class MarkerEnvelope implements Envelope {
    /** How many bytes of a line a pattern is tried on. */
    private static final int PATTERN_REACH = 256;

    private final Charset charset;
    private final LineFramer lines;
    private final LineEnds ends;
    private final String name;
    private final int reach;
    private final Marker marker;

    private interface Marker {
        /** Tests a line, given its first {@code reach} bytes or all up to the end of the file. */
        boolean starts(byte[] bytes, int from, int to);
    }

    private MarkerEnvelope(Charset charset, String name, int reach, Marker marker) {
        this.charset = charset;
        this.lines = new LineFramer(charset);
        this.ends = LineEnds.of(charset);
        this.name = name;
        this.reach = reach;
        this.marker = marker;
    }

    static MarkerEnvelope literal(String text, Charset charset) {
        byte[] expected = text.getBytes(charset);
        return new MarkerEnvelope(
                charset,
                "\"" + text + "\"",
                expected.length,
                (bytes, from, to) -> Arrays.equals(bytes, from, to, expected, 0, expected.length));
    }

    static MarkerEnvelope pattern(Pattern pattern, Charset charset) {
        LineEnds ends = LineEnds.of(charset);
        Matcher matcher = pattern.matcher("");
        return new MarkerEnvelope(
                charset,
                "the pattern " + pattern,
                PATTERN_REACH,
                (bytes, from, to) -> matcher.reset(
                                new String(bytes, from, ends.indexIn(bytes, from, to) - from, charset))
                        .lookingAt());
    }

    @Override
    public boolean scan(Window in) throws IOException {
        in.require(reach);
        boolean marked = isMarked(in.bytes(), in.position(), in.limit());
        int end;
        int next = in.position();
        do {
            end = lines.findEnd(in, next, true);
            int endSize = lines.after(in, end) - end;
            while (in.limit() - end - endSize < reach && !in.ended()) {
                end = in.more(end);
            }
            next = end + endSize;
        } while (next < in.limit() && !isMarked(in.bytes(), next, in.limit()));
        in.frame(in.position(), end, next);
        if (marked || in.isOverlong()) {
            return true;
        }
        if (new String(in.bytes(), in.from(), in.to() - in.from(), charset).isBlank()) {
            return false;
        }
        throw new BadRecordException("this text comes before the first line that starts with " + name
                + ". Check the marker or, if the text is a header, declare fileHeaderLines");
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        in.seek(cut - 1);
        do {
            lines.seekStart(in, first, in.offset() + 1);
            in.require(reach);
        } while (in.available() > 0 && !in.isPastPiece() && !isMarked(in.bytes(), in.position(), in.limit()));
        return true;
    }

    @Override
    public void seal(RecordBuffer out, int from) {
        int end = out.size();
        out.put(ends.lf());
        out.countAsFraming(1);
        byte[] bytes = out.bytes();
        if (!isMarked(bytes, from, out.size())) {
            throw new BadRecordException("the payload does not start with " + name + ", so it would not read back");
        }
        if (end > from && bytes[end - 1] == ends.cr()) {
            throw new BadRecordException("the payload ends in a carriage return, which would not read back");
        }
        for (int i = ends.indexIn(bytes, from, end); i < end; i = ends.indexIn(bytes, i + 1, end)) {
            boolean midPair = bytes[i] == ends.cr() && ends.isLineFeed(bytes[i + 1]);
            if (!midPair && isMarked(bytes, i + 1, out.size())) {
                throw new BadRecordException("a later line of the payload, at byte " + (i + 1 - from) + ", starts with "
                        + name + ", so it would read back as another record. Indent or escape that line");
            }
        }
    }

    private boolean isMarked(byte[] bytes, int from, int limit) {
        return marker.starts(bytes, from, Math.min(limit, from + reach));
    }
}
