package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.store.InputFile;
import java.io.IOException;
import java.io.InputStream;

/** A codec whose files can be cut, since each of their blocks is compressed by itself. */
public interface BlockCodec extends Codec {
    /** Decompresses one block after another. */
    interface Blocks {
        boolean hasBlock();

        /** Where the current block starts in the file. */
        long blockPosition();

        /** Reads from the current block. At its end, it moves to the next and gives -1. */
        int read(byte[] into, int at, int length) throws IOException;
    }

    /** Takes a stream that stands at {@code position}, which is 0 or a block's. */
    Blocks blocks(InputStream file, long position) throws IOException;

    /** The position of the first block that starts in a range, or -1. */
    long firstBlock(InputFile file, long from, long to) throws IOException;

    /** The position of the last block that starts in a range, or -1. */
    long lastBlock(InputFile file, long from, long to) throws IOException;
}
