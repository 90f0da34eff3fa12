package io.splitwright.runtime.format.text;

import io.splitwright.runtime.format.FramingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The marks that editors put before text. One that contradicts the declared charset is an error, not a hint. */
public enum ByteOrderMark {
    UTF_8("efbbbf", "UTF-8", "UTF-8"),
    UTF_32LE("fffe0000", "UTF-32", "UTF-32LE"),
    UTF_32BE("0000feff", "UTF-32", "UTF-32BE"),
    UTF_16LE("fffe", "UTF-16", "UTF-16LE"),
    UTF_16BE("feff", "UTF-16", "UTF-16BE");

    public static final int LONGEST = 4;
    /** How many bytes are looked at to tell UTF-16 that has no mark. */
    public static final int UTF_16_SIGN = 1024;

    public static final int UTF_8_SIZE = 3;
    public static final byte UTF_8_START = (byte) 0xef;
    public static final String AS_TEXT = "\uFEFF";

    private final String hex;
    private final String family;
    private final String exact;

    ByteOrderMark(String hex, String family, String exact) {
        this.hex = hex;
        this.family = family;
        this.exact = exact;
    }

    public byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }

    /** The mark that the range starts with. */
    public static @Nullable ByteOrderMark at(byte[] bytes, int from, int to) {
        for (ByteOrderMark mark : values()) {
            byte[] expected = mark.bytes();
            if (Arrays.equals(bytes, from, Math.min(to, from + expected.length), expected, 0, expected.length)) {
                return mark;
            }
        }
        return null;
    }

    /** The index after the UTF-8 mark that the range starts with, or {@code from}. Files that were joined have one midway. */
    public static int afterUtf8(byte[] bytes, int from, int to) {
        return to - from >= UTF_8_SIZE
                        && bytes[from] == UTF_8_START
                        && bytes[from + 1] == (byte) 0xbb
                        && bytes[from + 2] == (byte) 0xbf
                ? from + UTF_8_SIZE
                : from;
    }

    /** Whether a text starts as Latin letters do in UTF-16, with a NUL beside each, and has lines. */
    public static boolean isUnmarkedUtf16(byte[] bytes, int from, int to) {
        int end = Math.min(to, from + UTF_16_SIGN);
        int letters = Math.min(end - from, 16);
        return letters >= 8
                && IntStream.of(0, 1)
                        .anyMatch(nul ->
                                IntStream.range(0, letters).allMatch(i -> (bytes[from + i] == 0) == (i % 2 == nul)))
                && Words.indexOf(bytes, from, end, (byte) '\n') < end;
    }

    public void check(Charset declared) throws FramingException {
        String name = declared.name();
        if (!name.equals(family) && !name.contains(exact)) {
            throw new FramingException("the file starts with the byte-order mark of " + exact + ", but the format"
                    + " declares " + name + ". Declare charset = \"" + family + "\", or save the file as " + name);
        }
    }
}
