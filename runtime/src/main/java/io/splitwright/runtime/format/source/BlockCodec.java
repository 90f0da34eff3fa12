package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A codec whose files can be cut, since each of their blocks is compressed by itself. */
public interface BlockCodec extends Codec {
    /** The data of the blocks that start in a piece, or null if none does. */
    @Nullable
    ByteSource openPiece(InputFile file, Piece piece, boolean trueOffsets) throws IOException;
}
