package io.splitwright.runtime.format.store;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Opens input files, from any thread, and counts the bytes that are read from them.
 */
public final class InputStorage {
    /** Opens the file at a location. */
    public interface Opener {
        /** The range from {@code start} to {@code end} is a hint for the store: reads may go outside it. */
        OpenFile open(String location, long length, long start, long end) throws IOException;

        /** What lies at a location, if this can tell. */
        default Optional<Entry> find(String location) throws IOException {
            return Optional.empty();
        }
    }

    private final Opener opener;
    private final AtomicLong bytesRead = new AtomicLong();

    public InputStorage(Opener opener) {
        this.opener = opener;
    }

    public Opener opener() {
        return opener;
    }

    /** Opens the file of a piece. */
    public InputFile open(Piece piece) throws StorageException {
        return open(piece.location(), piece.fileLength(), piece.modifiedAt(), piece.start(), piece.end());
    }

    /**
     * Opens a file that was planned with this length and time.
     */
    public InputFile open(String location, long length, long modifiedAt, long start, long end) throws StorageException {
        return new InputFile(location, length, modifiedAt, source(location, length, start, end), bytesRead);
    }

    /** Reads a small file into memory, and leaves nothing open. */
    public InputFile load(String location, long length, long modifiedAt) throws IOException {
        return new InputFile(location, length, modifiedAt, source(location, length, 0, length), new AtomicLong())
                .load(bytesRead);
    }

    /** The bytes that all files opened here have given so far. */
    public long bytesRead() {
        return bytesRead.get();
    }

    /** Where the path starts in a location, after the scheme and any authority. */
    public static int pathStart(String location) {
        int slash = location.indexOf('/');
        return location.startsWith("//", slash) ? location.indexOf('/', slash + 2) : slash;
    }

    private OpenFile source(String location, long length, long start, long end) throws StorageException {
        try {
            return opener.open(location, length, start, end);
        } catch (IOException | RuntimeException e) {
            throw InputFile.failure(location, start, e);
        }
    }
}
