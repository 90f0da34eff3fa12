package io.splitwright.runtime.format.text;

import io.splitwright.runtime.format.FileShape;
import java.nio.charset.Charset;

/**
 * The bytes that end a line in a charset: LF, CR or both. EBCDIC has a second byte, NL, that does what LF does.
 *
 * @param lf what is written at the end of a line
 * @param nl the other byte that stands for LF, or {@code lf} again
 */
public record LineEnds(byte cr, byte lf, byte nl) {
    private static final byte EBCDIC_NL = 0x15;
    private static final byte EBCDIC_LF = 0x25;

    /** Takes UTF-8 or a charset of one byte a character, as {@link FileShape#bufferCharset} gives. */
    public static LineEnds of(Charset charset) {
        byte lf = "\n".getBytes(charset)[0];
        return new LineEnds((byte) '\r', lf, lf == EBCDIC_NL ? EBCDIC_LF : lf == EBCDIC_LF ? EBCDIC_NL : lf);
    }

    public boolean isEbcdic() {
        return lf != nl;
    }

    public boolean isLineFeed(byte value) {
        return value == lf || value == nl;
    }

    /** The index of the first byte in the range that ends a line, or {@code to}. The array must be padded. */
    public int indexIn(byte[] bytes, int from, int to) {
        if (lf == nl) {
            return Words.indexOfEither(bytes, from, to, lf, cr);
        }
        for (int i = from; i < to; i += Long.BYTES) {
            long word = Words.longAt(bytes, i);
            long marks = Words.firstMatch(word, Words.repeat(lf))
                    | Words.firstMatch(word, Words.repeat(nl))
                    | Words.firstMatch(word, Words.repeat(cr));
            if (marks != 0) {
                return Math.min(i + Words.lowestMark(marks), to);
            }
        }
        return to;
    }
}
