package io.splitwright.testkit;

import java.awt.image.BufferedImage;

/** Sums up a picture by its colours, which stay the same when a codec stores them another way. */
final class PixelHash {
    private PixelHash() {}

    static long hash(BufferedImage image) {
        int[] row = new int[image.getWidth()];
        long hash = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int pixel : image.getRGB(0, y, row.length, 1, row, 0, row.length)) {
                hash = Long.rotateLeft((hash + pixel) * 0x9E3779B97F4A7C15L, 29);
            }
        }
        return hash;
    }
}
