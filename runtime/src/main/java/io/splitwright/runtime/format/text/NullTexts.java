package io.splitwright.runtime.format.text;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The texts that stand for an absent value in one column. */
final class NullTexts {
    /** Those that are not empty. */
    private final byte[][] texts;

    // A bit for the length and for the first byte of each, modulo 64. Nearly every field differs in one of them.
    private final long lengths;
    private final long starts;

    private final boolean hasEmpty;

    NullTexts(List<String> declared, Charset charset) {
        this.texts = declared.stream()
                .filter(text -> !text.isEmpty())
                .map(text -> text.getBytes(charset))
                .toArray(byte[][]::new);
        this.lengths = Stream.of(texts).mapToLong(text -> 1L << text.length).reduce(0, (one, other) -> one | other);
        this.starts = Stream.of(texts).mapToLong(text -> 1L << text[0]).reduce(0, (one, other) -> one | other);
        this.hasEmpty = declared.contains("");
    }

    /** Whether there is one that is not empty. */
    boolean hasAny() {
        return texts.length > 0;
    }

    boolean hasEmpty() {
        return hasEmpty;
    }

    /** Whether a range is one that is not empty. */
    boolean has(byte[] bytes, int from, int to) {
        return ((lengths >>> (to - from)) & 1) != 0
                && from < to
                && ((starts >>> bytes[from]) & 1) != 0
                && equalsOne(bytes, from, to);
    }

    /** The same, without the spaces around it. */
    boolean hasAmidSpaces(byte[] bytes, int start, int end) {
        int from = start;
        int to = end;
        while (from < to && TextField.isSpace(bytes[from])) {
            from++;
        }
        while (from < to && TextField.isSpace(bytes[to - 1])) {
            to--;
        }
        return has(bytes, from, to);
    }

    private boolean equalsOne(byte[] bytes, int from, int to) {
        for (byte[] text : texts) {
            if (Arrays.equals(bytes, from, to, text, 0, text.length)) {
                return true;
            }
        }
        return false;
    }
}
