package io.splitwright.runtime.format.plain;

import io.splitwright.runtime.format.listing.InputPolicy;

/**
 * How much a thread of a parallel stream takes at a time. It shrinks with what is left, so that all threads end together, but
 * seldom look for more at the same moment: the calling thread stops helping for good if it finds nothing.
 */
final class Shares {
    /** A parallel stream that keeps its order holds the records of a few pieces for each thread. */
    static final long LARGEST_PIECE = 16 << 20;

    /** Below this, finding a piece's first record costs too large a share. */
    private static final long SMALLEST_PIECE = 2 << 20;

    private final long cores = Runtime.getRuntime().availableProcessors();
    private final long most = Math.min(LARGEST_PIECE, Runtime.getRuntime().maxMemory() / (32 * cores));
    private final long least;
    private final InputPolicy policy;

    /** Takes the weight of all files. */
    Shares(long total, InputPolicy policy) {
        this.least = total / (32 * cores) + 1;
        this.policy = policy;
    }

    /** The weight of the next batch. */
    long batch(long left) {
        return Math.min(share(left), pieceSize(left));
    }

    /** The size at which a file is cut for it. */
    long pieceSize(long left) {
        return policy.splitSize(Math.max(share(left), SMALLEST_PIECE));
    }

    private long share(long left) {
        return Math.min(most, Math.max(least, left / (3 * cores)));
    }
}
