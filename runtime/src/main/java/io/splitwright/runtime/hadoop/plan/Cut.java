package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.format.listing.ListedFile;
import io.splitwright.runtime.format.store.Entry.Block;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Placement;
import java.util.List;

/**
 * A piece as planning knows it.
 *
 * @param placement that of the block which the piece starts in
 * @param splitSize the split size of its file
 */
record Cut(Piece piece, Placement placement, long splitSize) {
    /** The standard algorithm. With an infinite {@code slop} the file stays whole. */
    static void addAll(ListedFile file, long size, double slop, List<Cut> cuts) {
        List<Block> blocks = file.entry().blocks();
        long fileLength = file.entry().length();
        int block = 0;
        long start = 0;
        do {
            long remaining = fileLength - start;
            long length = exceeds(remaining, size, slop) ? size : remaining;
            while (block + 1 < blocks.size() && blocks.get(block + 1).offset() <= start) {
                block++;
            }
            boolean stored = length > 0 && !blocks.isEmpty();
            cuts.add(new Cut(
                    file.piece(start, length), stored ? blocks.get(block).placement() : Placement.NOWHERE, size));
            start += length;
        } while (start < fileLength);
    }

    static boolean exceeds(long remaining, long size, double slop) {
        return (double) remaining / size > slop;
    }
}
