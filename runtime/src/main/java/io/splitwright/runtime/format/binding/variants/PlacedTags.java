package io.splitwright.runtime.format.binding.variants;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.Excerpts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/** Tags that start at a set character or byte. */
final class PlacedTags implements Tags {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Tag(byte[] bytes, int variant) {}

    private final Variants<?> variants;
    private final Charset charset;
    private final boolean isText;
    private final boolean countsCharacters;
    private final byte blank;
    private final int longest;
    private final int otherwise;

    /** By their first byte, the longest first. */
    private final Tag[][] tags = new Tag[256][];

    PlacedTags(Variants<?> variants, FileShape shape) {
        this.variants = variants;
        this.charset = shape.bufferCharset();
        this.isText = shape.isText();
        this.countsCharacters = isText && charset.equals(UTF_8);
        this.blank = " ".getBytes(charset)[0];
        this.otherwise = variants.otherwise();
        List<Tag> all = IntStream.range(0, variants.all().size())
                .boxed()
                .flatMap(i -> variants.all().get(i).tags(charset).stream().map(bytes -> new Tag(bytes, i)))
                .sorted(Comparator.comparingInt(tag -> -tag.bytes.length))
                .toList();
        this.longest = all.isEmpty() ? 0 : all.get(0).bytes.length;
        Arrays.setAll(
                tags,
                first ->
                        all.stream().filter(tag -> tag.bytes[0] == (byte) first).toArray(Tag[]::new));
    }

    /** For a record that is not framed yet, at the window's position. */
    int variantAt(Window in) throws IOException {
        in.require((countsCharacters ? 4 : 1) * variants.place() + longest);
        return variantOf(in.bytes(), in.position(), in.limit());
    }

    @Override
    public int variantOf(byte[] bytes, int from, int to) {
        int start = startOf(bytes, from, to);
        for (Tag tag : tags[(start < to ? bytes[start] : blank) & 0xff]) {
            if (matches(tag.bytes, bytes, start, to)) {
                return tag.variant;
            }
        }
        if (otherwise < 0) {
            throw variants.unknown(show(bytes, Math.min(start, to), Math.min(start + longest, to)));
        }
        return otherwise;
    }

    @Override
    public void fill(RecordBuffer out, int from, byte[] tag) {
        System.arraycopy(tag, 0, out.bytes(), startOf(out.bytes(), from, out.size()), tag.length);
    }

    /** A line may have lost its trailing blanks. */
    private boolean matches(byte[] tag, byte[] bytes, int start, int to) {
        for (int i = 0; i < tag.length; i++) {
            if (start + i < to ? bytes[start + i] != tag[i] : !isText || tag[i] != blank) {
                return false;
            }
        }
        return true;
    }

    private int startOf(byte[] bytes, int from, int to) {
        if (!countsCharacters) {
            return from + variants.place();
        }
        int at = ByteOrderMark.afterUtf8(bytes, from, to);
        for (int left = variants.place(); left > 0; left--) {
            do {
                at++;
            } while (at < to && (bytes[at] & 0xc0) == 0x80);
        }
        return at;
    }

    private String show(byte[] bytes, int from, int to) {
        return Excerpts.quote(new String(bytes, from, to - from, charset))
                + (isText ? "" : " (0x" + HexFormat.of().formatHex(bytes, from, to) + ")");
    }
}
