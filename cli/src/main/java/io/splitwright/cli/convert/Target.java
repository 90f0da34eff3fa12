package io.splitwright.cli.convert;

import io.splitwright.parquet.ProjectedFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/**
 * A kind of file that is made in pieces, on many threads, and then joined at the cost of a copy.
 *
 * @param <T> the record type
 */
interface Target<T> {
    /** Starts a piece, for one thread. It refuses a record with an {@code IllegalArgumentException}. */
    PieceWriter<T> newPiece(boolean first, OutputStream out) throws IOException;

    /** Takes each finished piece, in order. */
    default void append(Spool piece, OutputStream file) throws IOException {
        piece.copy(0, piece.size(), file);
    }

    default void finish(OutputStream file) throws IOException {}

    /** A piece that needs no records, if this kind has one. */
    default Optional<ProjectedFile> newProjectedPiece(OutputStream out) throws IOException {
        return Optional.empty();
    }

    interface PieceWriter<T> extends Relay.Taker<T> {
        void finish() throws IOException;
    }
}
