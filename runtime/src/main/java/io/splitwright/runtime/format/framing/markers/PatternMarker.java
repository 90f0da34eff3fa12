package io.splitwright.runtime.format.framing.markers;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.text.LineEnds;
import io.splitwright.runtime.format.text.MeteredText;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A regular expression that gives the answer it would give for the whole line, in bounded time, or else an error. */
public final class PatternMarker implements Marker {
    /** Most patterns decide within so many bytes, and the rest of the line need not be decoded. */
    private static final int GLANCE = 256;

    private static final int REACH = 32 << 10;

    private final Charset charset;
    private final LineEnds ends;
    private final Matcher matcher;
    private final MeteredText line = new MeteredText();

    public PatternMarker(Pattern pattern, Charset charset) {
        this.charset = charset;
        this.ends = LineEnds.of(charset);
        this.matcher = pattern.matcher("");
    }

    @Override
    public String name() {
        return "the pattern " + matcher.pattern();
    }

    @Override
    public int reach() {
        return REACH + 1;
    }

    @Override
    public boolean starts(byte[] bytes, int from, int limit) throws FramingException {
        for (int most = GLANCE; ; most = REACH) {
            int end = ends.indexIn(bytes, from, Math.min(limit, from + most + 1));
            boolean isWhole = end - from <= most;
            boolean found = matches(bytes, from, isWhole ? end : characterStart(bytes, from + most));
            if (isWhole || !(found ? matcher.requireEnd() : matcher.hitEnd())) {
                return found;
            }
            if (most == REACH) {
                throw new FramingException(name() + " cannot tell from the first " + REACH + " bytes of a line whether"
                        + " it starts a payload. Bound its repeats, as in .{0,200} for .*");
            }
        }
    }

    /** Half a character of UTF-8 would fail a match that the whole one continues. */
    private static int characterStart(byte[] bytes, int index) {
        int start = index;
        while (start > index - 3 && (bytes[start] & 0xc0) == 0x80) {
            start--;
        }
        return start;
    }

    private boolean matches(byte[] bytes, int from, int to) throws FramingException {
        line.reset(new String(bytes, from, to - from, charset));
        try {
            return matcher.reset(line).lookingAt();
        } catch (MeteredText.OutOfSteps | StackOverflowError e) {
            throw new FramingException(
                    name() + " takes too many steps on a line of " + (to - from) + " bytes" + MeteredText.ADVICE);
        }
    }
}
