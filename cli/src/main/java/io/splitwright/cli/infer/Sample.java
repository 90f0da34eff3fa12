package io.splitwright.cli.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.source.Escapes;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.text.ByteOrderMark;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The text of one file, or of its first lines. */
final class Sample {
    private static final int HEAD_SIZE = 128 << 10;
    private static final Pattern MARKUP =
            Pattern.compile("\\s*(<[?!A-Za-z][^<>]*>\\s*<|\\[?\\s*\\{\\s*\"[^\"]*\"\\s*:)");

    /** The file, or the archive that holds it. */
    final Piece piece;

    final String location;
    final Charset charset;
    final byte[] utf8;
    final boolean isWhole;

    private Sample(Piece piece, String location, Charset charset, byte[] utf8, boolean isWhole) {
        this.piece = piece;
        this.location = location;
        this.charset = charset;
        int end = utf8.length;
        while (!isWhole && end > 0 && utf8[end - 1] != '\n' && utf8[end - 1] != '\r') {
            end--;
        }
        int start = ByteOrderMark.afterUtf8(utf8, 0, end);
        this.utf8 = start == 0 && end == utf8.length ? utf8 : Arrays.copyOfRange(utf8, start, end);
        this.isWhole = isWhole;
    }

    /** Without a declared charset, the bytes must be UTF-8 or start with a mark that names another. */
    static Sample of(Piece piece, String location, byte[] bytes, boolean isWhole, Optional<Charset> declared) {
        String name = nameOf(location);
        ByteOrderMark mark = ByteOrderMark.at(bytes, 0, bytes.length);
        Optional<Charset> marked = Optional.ofNullable(mark)
                .map(each -> Charset.forName(each.name().replace('_', '-').replaceAll("[LB]E$", "")));
        Charset charset = declared.or(() -> marked).orElse(UTF_8);
        UsageError.require(
                marked.isEmpty() || charset.name().startsWith(marked.get().name()),
                name + " starts with the byte-order mark of " + marked.orElse(charset) + ". Leave out --charset.");
        UsageError.require(
                declared.isPresent() || !ByteOrderMark.isUnmarkedUtf16(bytes, 0, bytes.length),
                name + " has a NUL beside each letter. Give its charset, such as --charset UTF-16LE.");
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer text = CharBuffer.allocate((int) (bytes.length * (double) decoder.maxCharsPerByte()) + 1);
        boolean invalid = decoder.decode(in, text, isWhole).isError();
        text.flip();
        UsageError.require(
                text.chars()
                                .limit(4096)
                                .filter(c -> c < '\t' && c != 1 && c != 2)
                                .count()
                        < 4,
                name + " is not text in " + charset + ". Give a delimited file, or for binary records their copybook.");
        if (invalid) {
            throw wrongCharset(name, charset, text.toString(), bytes[in.position()]);
        }
        UsageError.require(
                !MARKUP.matcher(text).lookingAt(),
                name
                        + " holds JSON or XML, and infer takes delimited files and copybooks. Declare it with @FramedInput.");
        return new Sample(
                piece,
                location,
                charset,
                charset.equals(UTF_8) ? bytes : text.toString().getBytes(UTF_8),
                isWhole);
    }

    private static UsageError wrongCharset(String name, Charset charset, String before, byte invalid) {
        int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
        return new UsageError(String.format(
                "%s is not %s: line %s has the byte 0x%02X after %s. Give its charset, such as --charset %s. For binary records, give their copybook too.",
                name,
                charset,
                (before + ".").lines().count(),
                invalid,
                Escapes.excerpt(before.substring(Math.max(lineStart, before.length() - 30))),
                charset.equals(UTF_8) ? "windows-1252" : "UTF-8 or ISO-8859-1"));
    }

    static String nameOf(String location) {
        return location.substring(location.lastIndexOf('/') + 1);
    }

    String name() {
        return nameOf(location);
    }

    /** Enough of it to tell its delimiter. */
    Sample head() {
        Sample head = utf8.length <= HEAD_SIZE
                ? this
                : new Sample(piece, location, charset, Arrays.copyOf(utf8, HEAD_SIZE), false);
        return head.utf8.length == 0 ? this : head;
    }

    String text() {
        return new String(utf8, UTF_8);
    }

    boolean endsItsLine() {
        return utf8.length == 0 || utf8[utf8.length - 1] == '\n' || utf8[utf8.length - 1] == '\r';
    }
}
