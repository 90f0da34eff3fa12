package io.splitwright.runtime.frame;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The marks that editors put before text. One that contradicts the declared charset is an error, not a hint. */
enum ByteOrderMark {
    UTF_8("efbbbf", "UTF-8", "UTF-8"),
    UTF_32LE("fffe0000", "UTF-32", "UTF-32LE"),
    UTF_32BE("0000feff", "UTF-32", "UTF-32BE"),
    UTF_16LE("fffe", "UTF-16", "UTF-16LE"),
    UTF_16BE("feff", "UTF-16", "UTF-16BE");

    static final int LONGEST = 4;

    private final String hex;
    private final String family;
    private final String exact;

    ByteOrderMark(String hex, String family, String exact) {
        this.hex = hex;
        this.family = family;
        this.exact = exact;
    }

    byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }

    /** The mark that the range starts with. */
    static @Nullable ByteOrderMark at(byte[] bytes, int from, int to) {
        for (ByteOrderMark mark : values()) {
            byte[] expected = mark.bytes();
            if (Arrays.equals(bytes, from, Math.min(to, from + expected.length), expected, 0, expected.length)) {
                return mark;
            }
        }
        return null;
    }

    /** Passes over the mark at the window's position, if there is one. */
    static void skip(Window in, Charset declared) throws IOException {
        in.require(LONGEST);
        ByteOrderMark mark = at(in.bytes(), in.position(), in.limit());
        if (mark != null) {
            mark.check(declared);
            in.skip(mark.bytes().length);
        }
    }

    void check(Charset declared) throws FramingException {
        String name = declared.name();
        if (!name.equals(family) && !name.contains(exact)) {
            throw new FramingException("the file starts with the byte-order mark of " + exact + ", but the format"
                    + " declares " + name + ". Declare charset = \"" + family + "\", or save the file as " + name);
        }
    }
}
