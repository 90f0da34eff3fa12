package io.splitwright.runtime.format.store;

/**
 * One range of one file.
 *
 * @param location the file's qualified path, as Hadoop writes it
 * @param relativeStart where the {@link #relativePath} starts in {@code location}
 * @param fileLength the length of the whole file when the job was planned
 * @param modifiedAt milliseconds since the epoch
 */
public record Piece(String location, int relativeStart, long start, long length, long fileLength, long modifiedAt) {
    /** The path below the input directory. */
    public String relativePath() {
        return location.substring(relativeStart);
    }

    /** The file's length for a {@code @FileSize}, or -1 for a stream. */
    public long knownLength() {
        return fileLength == InputFile.UNKNOWN_LENGTH ? -1 : fileLength;
    }

    /** The offset just past the range. */
    public long end() {
        return start + length;
    }

    /** Another range of the same file. */
    public Piece range(long from, long size) {
        return new Piece(location, relativeStart, from, size, fileLength, modifiedAt);
    }

    public boolean isWholeFile() {
        return length == fileLength;
    }

    /** Whether this is the one piece, however the file is cut, that holds its first byte or all of an empty file. */
    public boolean startsFile() {
        return start == 0 && (length > 0 || fileLength == 0);
    }
}
