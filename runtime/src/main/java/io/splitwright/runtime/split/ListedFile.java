package io.splitwright.runtime.split;

/** A file that the job reads. */
record ListedFile(Entry entry, String relativePath) {
    Piece piece(long start, long length) {
        return new Piece(entry.location(), relativePath, start, length, entry.length(), entry.modifiedAt());
    }
}
