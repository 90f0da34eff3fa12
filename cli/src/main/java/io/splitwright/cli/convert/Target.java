package io.splitwright.cli.convert;

import java.io.IOException;
import java.io.OutputStream;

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

    interface PieceWriter<T> {
        void write(T record) throws IOException;

        void finish() throws IOException;
    }
}
