package io.splitwright.image;

import java.util.Arrays;
import javax.imageio.ImageReadParam;

/**
 * Takes every {@code step}th pixel of a JPEG, without the moire that this would leave in fine patterns. A JPEG stores
 * each block as frequencies, which the decoder multiplies by a table. With zeros in the table for those that are too
 * high for the step, the decoder itself blurs the picture first, at no cost.
 */
record Subsampling(int step) {
    private static final int BLOCK = 8;

    /** A whole block or half of one, where that leaves the {@link Shrinker} enough to do, and else every pixel. */
    static Subsampling toward(Size wanted, Size stored) {
        int most = Shrinker.coarseFactor(stored, wanted);
        return new Subsampling(most >= BLOCK ? BLOCK : most >= BLOCK / 2 ? BLOCK / 2 : 1);
    }

    /**
     * How much more the first of a block's two samples must weigh, and the second less. Pixels 2 and 6 of 8 are off
     * center, so the one frequency that is left would not cancel in their plain mean, and would show as a ghost.
     */
    double lean() {
        double first = Math.cos(Math.PI * 2.5 / BLOCK);
        double second = -Math.cos(Math.PI * 6.5 / BLOCK);
        return step == BLOCK / 2 ? (second - first) / (second + first) : 0;
    }

    /** Takes the pixels nearest to the centers of the squares that they stand for. */
    void applyTo(ImageReadParam param) {
        param.setSourceSubsampling(step, step, step / 2, step / 2);
    }

    Size of(Size stored) {
        int before = (step - 1) / 2;
        return new Size((stored.width() + before) / step, (stored.height() + before) / step);
    }

    /** Blurs the tables of one segment. Each has a byte for its precision, then its entries, diagonal by diagonal. */
    byte[] blur(byte[] segment) {
        byte[] tables = segment.clone();
        for (int at = 0; at < tables.length; ) {
            int entry = (tables[at++] & 0xf0) == 0 ? Byte.BYTES : Short.BYTES;
            for (int diagonal = 0; diagonal < 2 * BLOCK - 1; diagonal++) {
                for (int u = Math.max(0, diagonal - BLOCK + 1); u <= Math.min(diagonal, BLOCK - 1); u++, at += entry) {
                    if (Math.max(u, diagonal - u) >= BLOCK / step && at + entry <= tables.length) {
                        Arrays.fill(tables, at, at + entry, (byte) 0);
                    }
                }
            }
        }
        return tables;
    }
}
