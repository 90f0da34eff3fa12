package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.util.Hashtable;

/**
 * The shape of an image's pixels. A {@code BufferedImage} carries it as a property, so that it reaches the file that
 * the image is written to.
 *
 * @param ratio a pixel's width over its height
 */
record Aspect(double ratio) {
    static final Aspect SQUARE = new Aspect(1);

    private static final String PROPERTY = "pixelAspect";
    /** Resolutions that were rounded from one unit to another differ by less. */
    private static final double NOTICEABLE = 1.01;

    private static final double NONSENSE = 100;
    private static final double DENSEST = 10_000;

    /** From the pixels in a unit of length, across and down. Writers leave zeros and junk, which mean square. */
    static Aspect ofDensity(double across, double down) {
        Aspect aspect = new Aspect(down / across);
        return across > 0 && down > 0 && aspect.elongation() > NOTICEABLE && aspect.elongation() <= NONSENSE
                ? aspect
                : SQUARE;
    }

    static Aspect of(BufferedImage image) {
        return image.getProperty(PROPERTY) instanceof Double ratio ? ofDensity(1, ratio) : SQUARE;
    }

    boolean isSquare() {
        return ratio == 1;
    }

    /** A pixel's longer side over its shorter one. */
    double elongation() {
        return Math.max(ratio, 1 / ratio);
    }

    /** With {@link #down}, densities of this ratio that every format can store. */
    int across() {
        return (int) Math.round(DENSEST * Math.min(1, 1 / ratio));
    }

    int down() {
        return (int) Math.round(DENSEST * Math.min(1, ratio));
    }

    /** The size that shows the same picture in square pixels. It adds rows or columns, so that no detail is lost. */
    Size squared(Size stored) {
        return new Size((int) Math.rint(stored.width() * Math.max(1, ratio)), (int)
                Math.rint(stored.height() * Math.max(1, 1 / ratio)));
    }

    /** An image with the same samples, which says that its pixels have this shape. */
    @SuppressWarnings("JdkObsolete") // BufferedImage takes nothing else.
    BufferedImage mark(BufferedImage image) {
        if (isSquare()) {
            return image;
        }
        Hashtable<String, Object> properties = new Hashtable<>();
        properties.put(PROPERTY, ratio);
        return new BufferedImage(image.getColorModel(), image.getRaster(), image.isAlphaPremultiplied(), properties);
    }
}
