package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.store.InputStorage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Takes a {@link FileContent} across the shuffle by reference: its length and time, whether to decompress it, and its path. */
public final class FileContentCodec implements ContentCodec<FileContent> {
    private static final int HEADER = 2 * Long.BYTES + 1;

    private final InputStorage storage;
    private final FileDecompression decompression;

    public FileContentCodec(InputStorage storage, Codecs codecs) {
        this.storage = storage;
        this.decompression = new FileDecompression(codecs);
    }

    @Override
    public byte[] encode(FileContent content) throws IOException {
        if (!(content instanceof StoredContent stored)) {
            throw new IOException("Only a FileContent that a reader gave can cross the shuffle, not a "
                    + content.getClass().getName() + ". Put content that the job has made in a byte[].");
        }
        byte[] location = stored.location().getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(HEADER + location.length)
                .putLong(stored.size())
                .putLong(stored.modifiedAt())
                .put((byte) (stored.decompresses() ? 1 : 0))
                .put(location)
                .array();
    }

    @Override
    public FileContent decode(byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        String location = new String(bytes, HEADER, bytes.length - HEADER, StandardCharsets.UTF_8);
        return new StoredContent(
                location, header.getLong(), header.getLong(), storage, header.get() == 0 ? null : decompression);
    }
}
