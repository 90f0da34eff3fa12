package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageReader;

/** A width and a height, in pixels. */
record Size(int width, int height) {
    static Size of(BufferedImage image) {
        return new Size(image.getWidth(), image.getHeight());
    }

    static Size of(ImageReader reader, int index) throws IOException {
        return new Size(reader.getWidth(index), reader.getHeight(index));
    }

    long pixels() {
        return (long) width * height;
    }

    /** The largest size of these proportions that is within the box, and no larger than this one. */
    Size fit(int maxWidth, int maxHeight) {
        if (maxWidth < 1 || maxHeight < 1) {
            throw new IllegalArgumentException("No image fits a box of " + new Size(maxWidth, maxHeight));
        }
        double scale = Math.min(1, Math.min((double) maxWidth / width, (double) maxHeight / height));
        return new Size((int) Math.max(1, Math.round(width * scale)), (int) Math.max(1, Math.round(height * scale)));
    }

    @Override
    public String toString() {
        return width + " x " + height + " pixels";
    }
}
