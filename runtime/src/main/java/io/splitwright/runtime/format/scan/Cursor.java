package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of one piece after another, for any engine. It applies the cut rule, the limits and the policy for
 * bad records.
 *
 * @param <T> the record type
 */
public interface Cursor<T> {
    /** Whether a piece that is all of a small file is worth loading before its turn. */
    boolean readsAhead(Piece piece);

    /** Moves to a piece, whose bytes {@link Engine#file} gives. */
    void start(Piece piece) throws IOException;

    /** The piece's next good record, or null after the last. */
    @Nullable
    T next() throws IOException;

    /** A cursor that gives the started piece's records as this one would, with less in between. */
    default Cursor<T> direct() {
        return this;
    }

    /** The piece of the last record. For a member of an archive, it is all of that member. */
    Piece piece();

    /** Where the last record starts. In a compressed file, it counts the decompressed bytes. */
    long offset();

    /** Where the last record came from. */
    Origin origin();

    /** How many bytes of the piece are behind the cursor. */
    long bytesIntoPiece();

    /** Decodes the kept bytes of rejected records. None where a record is a whole file. */
    default Optional<Replay<T>> newReplay() {
        return Optional.empty();
    }

    /** Frees what {@link #start} took, even if that failed. */
    void end() throws IOException;
}
