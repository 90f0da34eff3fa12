package io.splitwright.runtime.format.wholefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.scan.Decoding;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.TextDecoder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One input file, as a generated reader builds its record from it. */
public final class WholeFile {
    private final Piece piece;
    private final FileContent handle;
    private final byte @Nullable [] bytes;
    private final Decoding decoding;

    WholeFile(Piece piece, FileContent handle, byte @Nullable [] bytes, Decoding decoding) {
        this.piece = piece;
        this.handle = handle;
        this.bytes = bytes;
        this.decoding = decoding;
    }

    public Piece piece() {
        return piece;
    }

    /** The path below the input directory. */
    public String path() {
        return piece.relativePath();
    }

    /** The length of the file as it is stored. */
    public long size() {
        return piece.knownLength();
    }

    public Instant modifiedAt() {
        return Instant.ofEpochMilli(piece.modifiedAt());
    }

    public FileContent handle() {
        return handle;
    }

    /** The content, in an array that no other record shares. */
    public byte[] bytes() {
        if (bytes == null) {
            throw new IllegalStateException("A streamed file has only a handle.");
        }
        return bytes;
    }

    public <T> T content(ContentCodec<T> codec) throws IOException {
        return decoding.decode(codec, bytes());
    }

    /** The content as text, without the byte-order mark that some editors put before UTF-8. */
    public String text(Charset charset) {
        FileKind.of("", bytes()).ifPresent(kind -> {
            throw new BadRecordException("the content is " + kind.description() + ", not text. "
                    + (kind.family() == FileKind.Family.COMPRESSED
                            ? "Declare @WholeFileInput(decompress = true), or decompress it first"
                            : kind == FileKind.ZIP || kind == FileKind.TAR
                                    ? "For its members, declare @WholeFileInput(archives = true) and name it .zip or .tar"
                                    : kind.advice()));
        });
        byte[] encoded = bytes();
        int from = charset.equals(UTF_8) ? ByteOrderMark.afterUtf8(encoded, 0, encoded.length) : 0;
        String text = new String(encoded, from, encoded.length - from, charset);
        int invalid = TextDecoder.firstInvalid(text, encoded, from, encoded.length, charset);
        if (invalid >= 0) {
            throw new BadRecordException("the bytes at offset " + invalid + " are not valid " + charset
                    + ". Declare the file's charset in @WholeFileInput(charset = ...), or read it as byte[]");
        }
        return text;
    }
}
