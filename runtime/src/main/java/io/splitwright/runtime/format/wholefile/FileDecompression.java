package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.compression.MissingCodecException;
import io.splitwright.runtime.format.store.Heap;
import io.splitwright.runtime.format.store.StorageException;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decompresses a file that its content or its name shows to be compressed. An archive is content like any other. */
final class FileDecompression {
    private static final int UNMEASURED = 8 << 20;

    private final Codecs codecs;

    FileDecompression(Codecs codecs) {
        this.codecs = codecs;
    }

    /** The content of {@code stored}, which supports marks. Closing it closes {@code stored}. */
    InputStream open(String location, InputStream stored) throws IOException {
        stored.mark(FileKind.HEAD_SIZE);
        byte[] head = stored.readNBytes(FileKind.HEAD_SIZE);
        stored.reset();
        Codec codec = codec(location, head);
        try {
            return codec == null ? stored : new ClosedOnce(codec.open(stored));
        } catch (MissingCodecException e) {
            throw failure(location, e);
        }
    }

    /**
     * All the content of {@code stored}, or nothing if it is over {@code limit}. Large content is measured first and
     * then decompressed again, so that a small file cannot fill the heap before it is refused.
     */
    Optional<byte[]> readAll(String location, byte[] stored, int limit) throws IOException {
        if (codec(location, stored) == null) {
            return Optional.of(stored);
        }
        long length;
        try (InputStream content = open(location, new ByteArrayInputStream(stored))) {
            byte[] start = content.readNBytes(UNMEASURED);
            length = start.length;
            // A start that is full may have more behind it, and is then only a buffer.
            for (int count = start.length == UNMEASURED ? 0 : -1; count >= 0 && length <= limit; ) {
                count = content.read(start);
                length += Math.max(count, 0);
            }
            if (length > limit || length < UNMEASURED) {
                return length > limit ? Optional.empty() : Optional.of(start);
            }
        }
        byte[] bytes = Heap.allocate(location, (int) length);
        try (InputStream content = open(location, new ByteArrayInputStream(stored))) {
            content.readNBytes(bytes, 0, bytes.length);
        }
        return Optional.of(bytes);
    }

    private @Nullable Codec codec(String location, byte[] head) throws StorageException {

        try {
            return codecs.forFile(location, FileKind.of(location, head));
        } catch (MissingCodecException e) {
            throw failure(location, e);
        }
    }

    /** The file is not at fault, so it is no bad record. */
    private static StorageException failure(String location, MissingCodecException cause) {
        return new StorageException("Cannot read " + location + ": " + cause.getMessage() + ".", cause);
    }

    /** Closing a codec's stream twice could hand its pooled decompressor to two readers. */
    private static final class ClosedOnce extends FilterInputStream {
        ClosedOnce(InputStream in) {
            super(in);
        }

        @Override
        public void close() throws IOException {
            InputStream open = in;
            in = InputStream.nullInputStream();
            in.close();
            open.close();
        }
    }
}
