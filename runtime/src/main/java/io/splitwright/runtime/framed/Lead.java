package io.splitwright.runtime.framed;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * What may stand before a payload of text and be no part of it: the NULs that a log has where it was truncated under
 * its writer, and then the byte-order mark of a file that was joined to another.
 */
final class Lead {
    static final int MARK_SIZE = 3;

    /** Fewer NULs may be text in UTF-16 or UTF-32, or part fields. Only a marker right after them shows otherwise. */
    static final int SHORTEST_RUN = 4;

    private static final byte MARK_START = (byte) 0xef;

    private final boolean hasMarks;

    /** Takes the buffer's charset. */
    Lead(Charset charset) {
        this.hasMarks = charset.equals(StandardCharsets.UTF_8);
    }

    static boolean mayStartWith(byte first) {
        return first == 0 || first == MARK_START;
    }

    static int afterNuls(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] == 0) {
            at++;
        }
        return at;
    }

    int afterMark(byte[] bytes, int from, int to) {
        boolean marked = hasMarks
                && to - from >= MARK_SIZE
                && bytes[from] == MARK_START
                && bytes[from + 1] == (byte) 0xbb
                && bytes[from + 2] == (byte) 0xbf;
        return marked ? from + MARK_SIZE : from;
    }
}
