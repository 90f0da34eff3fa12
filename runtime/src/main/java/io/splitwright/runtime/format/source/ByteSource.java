package io.splitwright.runtime.format.source;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** The bytes of one file, after decompression, and the range of them that one piece owns. It starts at offset 0. */
public interface ByteSource extends Closeable {
    /**
     * Reads at least one byte, or gives -1 at the end of the file.
     *
     * @throws TrueOffsetsNeeded if offsets are relative, and the place lies too near the start of the file
     */
    int read(byte[] into, int at, int length) throws IOException;

    /** Moves to an offset, which may lie past the end. Moving backwards may cost as much as reading up to there. */
    void seek(long offset) throws IOException;

    /**
     * The offset of the piece's first byte.
     *
     * @param trueOffsets if false, a source that cannot know the offset cheaply may give any large number, and count
     *     from there on
     */
    default long pieceStart(boolean trueOffsets) throws IOException {
        return 0;
    }

    /** The offset after the piece's last byte. It may be {@link Long#MAX_VALUE} until a later byte has been read. */
    default long pieceEnd() {
        return Long.MAX_VALUE;
    }

    /** The position that users are told for the byte at {@code offset}. Where it is not {@code offset}, ask in order. */
    default long fileOffset(long offset) {
        return offset;
    }

    /** The place of the byte at {@code offset}, if {@link #fileOffset} does not give it. */
    default Optional<Place> place(long offset) {
        return Optional.empty();
    }

    /** Whether {@link #pieceEnd} never changes, and {@link #fileOffset} gives each offset back. */
    default boolean hasPlainOffsets() {
        return false;
    }

    /** Whether any piece can look back from any offset. */
    default boolean seeksCheaply() {
        return false;
    }

    /** Says that the bytes before {@code offset} have left the window. */
    default void release(long offset) {}

    @Override
    default void close() throws IOException {}

    /** Says that a source with relative offsets was asked for bytes whose place only true offsets can give. */
    final class TrueOffsetsNeeded extends IOException {
        private static final long serialVersionUID = 1L;

        public TrueOffsetsNeeded() {
            super("the search for a record's start reached back to the start of the compressed file;"
                    + " declare @SplitPolicy(mode = NEVER)");
        }
    }
}
