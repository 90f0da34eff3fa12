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

    /** A size that a caller asks for. */
    static Size box(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("No image fits a box of " + new Size(width, height));
        }
        return new Size(width, height);
    }

    /** The largest size of these proportions that is within the box, and no larger than this one. */
    Size fit(int maxWidth, int maxHeight) {
        Size box = box(maxWidth, maxHeight);
        return width <= maxWidth && height <= maxHeight ? this : within(box);
    }

    /** The largest size of these proportions that is within the box. */
    Size within(Size box) {
        return scaled(Math.min((double) box.width / width, (double) box.height / height));
    }

    /** The smallest size of these proportions that covers the box, but no larger than this one. */
    Size cover(Size box) {
        return scaled(Math.min(1, Math.max((double) box.width / width, (double) box.height / height)));
    }

    private Size scaled(double scale) {
        return new Size((int) Math.max(1, Math.round(width * scale)), (int) Math.max(1, Math.round(height * scale)));
    }

    @Override
    public String toString() {
        return width + " x " + height + " pixels";
    }
}
