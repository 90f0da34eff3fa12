package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.format.store.Piece;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a later reader needs, beside a rejected record's bytes, to read it as it stood in its file.
 *
 * @param path the file's path below its input directory
 * @param head null if the bytes are not enough, so that the file itself must be read again
 */
public record Provenance(
        String path, long size, long modifiedAt, @Nullable Head head) {
    /**
     * What the start of a file says of all its records.
     *
     * @param header all that precedes the first record, in Base64
     * @param transcoded whether that and the records are UTF-8, and not in the file's own charset
     * @param spellings what the file's first records have settled, by column
     */
    public record Head(String header, boolean transcoded, Map<String, String> spellings) {}

    public static Provenance of(Piece piece, @Nullable Head head) {
        return new Provenance(piece.relativePath(), piece.fileLength(), piece.modifiedAt(), head);
    }
}
