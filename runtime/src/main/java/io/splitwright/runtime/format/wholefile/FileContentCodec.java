package io.splitwright.runtime.format.wholefile;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.format.archive.Member;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Takes a {@link FileContent} across the shuffle by reference: its length and time, whether to decompress it, and its path.
 * For a member of an archive, its index and the archive's length and time come before the path.
 */
public final class FileContentCodec implements ContentCodec<FileContent> {
    private static final int HEADER = 2 * Long.BYTES + 1;

    private static final int MEMBER_HEADER = 3 * Long.BYTES + Integer.BYTES;
    private static final int DECOMPRESSES = 1;
    private static final int IS_MEMBER = 2;

    private final InputStorage storage;
    private final Codecs codecs;
    private final FileDecompression decompression;

    public FileContentCodec(InputStorage storage, Codecs codecs) {
        this.storage = storage;
        this.codecs = codecs;
        this.decompression = new FileDecompression(codecs);
    }

    @Override
    public byte[] encode(FileContent content) throws IOException {
        if (!(content instanceof StoredContent stored)) {
            throw new IOException("Only a FileContent that a reader gave can cross the shuffle, not a "
                    + content.getClass().getName() + ". Put content that the job has made in a byte[].");
        }
        byte[] location = stored.location().getBytes(StandardCharsets.UTF_8);
        Member member = stored.member();
        ByteBuffer bytes = ByteBuffer.allocate(HEADER + (member == null ? 0 : MEMBER_HEADER) + location.length)
                .putLong(stored.size())
                .putLong(stored.modifiedAt())
                .put((byte) ((stored.decompresses() ? DECOMPRESSES : 0) | (member == null ? 0 : IS_MEMBER)));
        if (member != null) {
            Piece archive = member.archive();
            bytes.putLong(member.index())
                    .putLong(archive.fileLength())
                    .putLong(archive.modifiedAt())
                    .putInt(archive.location().length());
        }
        return bytes.put(location).array();
    }

    @Override
    public FileContent decode(byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        long size = header.getLong();
        long modifiedAt = header.getLong();
        int flags = header.get();
        int start = HEADER + ((flags & IS_MEMBER) == 0 ? 0 : MEMBER_HEADER);
        String location = new String(bytes, start, bytes.length - start, StandardCharsets.UTF_8);
        InputStorage source = storage;
        if ((flags & IS_MEMBER) != 0) {
            long index = header.getLong();
            long length = header.getLong();
            long time = header.getLong();
            Piece archive = new Piece(location.substring(0, header.getInt()), 0, 0, length, length, time);
            source = new InputStorage(new Member(storage, codecs, archive, index));
        }
        return new StoredContent(
                location, size, modifiedAt, source, (flags & DECOMPRESSES) == 0 ? null : decompression);
    }
}
