package io.splitwright.runtime.format.listing;

import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.Piece;

/** A file that the job reads. */
public record ListedFile(Entry entry, int relativeStart) {
    public Piece piece(long start, long length) {
        return new Piece(entry.location(), relativeStart, start, length, entry.length(), entry.modifiedAt());
    }
}
