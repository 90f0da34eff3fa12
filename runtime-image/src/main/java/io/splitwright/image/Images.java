package io.splitwright.image;

import java.awt.image.BufferedImage;

/** Common changes to an image of any type. They leave their argument as it is, and need no display. */
public final class Images {
    private Images() {}

    /** Shrinks an image to fit a box, with its proportions kept. One that fits already is returned itself. */
    public static BufferedImage fit(BufferedImage image, int maxWidth, int maxHeight) {
        Size size = Size.of(image);
        Size wanted = size.fit(maxWidth, maxHeight);
        return wanted.equals(size)
                ? image
                : Heap.working(
                        size, () -> Shrinker.shrink(Srgb.of(image), wanted).toImage());
    }

    /** Gives each pixel its brightness (Rec. 601), as {@code TYPE_BYTE_GRAY} or, to keep transparency, as ABGR. */
    public static BufferedImage grayscale(BufferedImage image) {
        return Heap.working(Size.of(image), () -> Srgb.of(image).gray().toImage());
    }
}
