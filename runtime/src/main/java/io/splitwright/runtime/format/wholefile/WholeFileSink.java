package io.splitwright.runtime.format.wholefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.TextDecoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One output file, as a generated writer fills it. Content that cannot be encoded leaves no file behind. */
public final class WholeFileSink {

    private static final int COPY_BUFFER_SIZE = 256 << 10;
    /** A channel copies all that one call writes to memory outside the heap, which its thread then keeps. */
    private static final int LARGEST_WRITE = 32 << 20;

    private final Folder files;
    private final String path;
    private final @Nullable Codec compression;
    private final Consumer<FormatCounter> leftOut;

    WholeFileSink(Folder files, String path, @Nullable Codec compression, Consumer<FormatCounter> leftOut) {
        this.files = files;
        this.path = path;
        this.compression = compression;
        this.leftOut = leftOut;
    }

    public void bytes(byte[] content) throws IOException {
        checkPresent(content);
        if (content.length > LARGEST_WRITE) {
            stream(new ByteArrayInputStream(content));
            return;
        } else if (compression == null) {
            files.write(path, content);
            return;
        }
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream out = compression.create(compressed)) {
            out.write(content);
        }
        files.write(path, compressed.toByteArray());
    }

    public void text(String content, Charset charset) throws IOException {
        checkPresent(content);
        // Reading takes one mark off UTF-8, so text that starts with one needs another.
        boolean marked = charset.equals(UTF_8) && content.startsWith(ByteOrderMark.AS_TEXT);
        String text = marked ? ByteOrderMark.AS_TEXT + content : content;
        byte[] encoded = text.getBytes(charset);
        try {
            TextDecoder.checkReadsBack(text, encoded, charset);
        } catch (BadRecordException e) {
            throw new IOException(cannotWrite(e.getMessage() + "."), e);
        }
        bytes(encoded);
    }

    public <T> void content(T content, ContentCodec<T> codec) throws IOException {
        checkPresent(content);
        byte[] encoded;
        try {
            encoded = codec.encodeFile(content, uncompressedPath(), leftOut);
        } catch (BadRecordException e) {
            throw new BadRecordException(cannotWrite(String.valueOf(e.getMessage())), e);
        } catch (IOException | RuntimeException e) {
            throw new IOException(cannotWrite(e.toString()), e);
        }
        bytes(encoded);
    }

    /** Streams content of any size. What fits the first buffer goes the way of other small files. */
    public void copy(FileContent content) throws IOException {
        checkPresent(content);
        try (InputStream in = content.open()) {
            stream(in);
        }
    }

    private void stream(InputStream in) throws IOException {
        byte[] buffer = in.readNBytes(COPY_BUFFER_SIZE);
        if (buffer.length < COPY_BUFFER_SIZE) {
            bytes(buffer);
            return;
        }
        files.write(path, file -> {
            try (OutputStream out = compression == null ? file : compression.create(file)) {
                for (int count = buffer.length; count > 0; count = in.readNBytes(buffer, 0, buffer.length)) {
                    out.write(buffer, 0, count);
                }
            }
        });
    }

    /** The content of {@code a.png.gz} is that of {@code a.png}. */
    private String uncompressedPath() {
        return compression == null
                ? path
                : path.substring(0, path.length() - compression.extension().length());
    }

    private void checkPresent(@Nullable Object content) throws IOException {
        if (content == null) {
            throw new IOException(cannotWrite("its content is null."));
        }
    }

    private String cannotWrite(String reason) {
        return "Cannot write \"" + path + "\": " + reason;
    }
}
