package io.splitwright.runtime.format.framing.lines;

import io.splitwright.runtime.format.text.ByteOrderMark;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * What may stand before a payload of text and be no part of it: the NULs that a log has where it was truncated under
 * its writer, and then the byte-order mark of a file that was joined to another.
 */
public final class Lead {

    /** Fewer NULs may be text in UTF-16 or UTF-32, or part fields. Only a marker right after them shows otherwise. */
    public static final int SHORTEST_RUN = 4;

    private final boolean hasMarks;

    /** Takes the buffer's charset. */
    public Lead(Charset charset) {
        this.hasMarks = charset.equals(StandardCharsets.UTF_8);
    }

    public static boolean mayStartWith(byte first) {
        return first == 0 || first == ByteOrderMark.UTF_8_START;
    }

    public static int afterNuls(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] == 0) {
            at++;
        }
        return at;
    }

    public int afterMark(byte[] bytes, int from, int to) {
        return hasMarks ? ByteOrderMark.afterUtf8(bytes, from, to) : from;
    }
}
