package io.splitwright.runtime.split;

/** A file that the job reads. */
record ListedFile(Entry entry, int relativeStart) {
    Piece piece(long start, long length) {
        return new Piece(entry.location(), relativeStart, start, length, entry.length(), entry.modifiedAt());
    }
}
