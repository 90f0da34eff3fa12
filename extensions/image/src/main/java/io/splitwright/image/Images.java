package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.awt.image.BufferedImage;
import java.util.function.UnaryOperator;

/** Common changes to an image of any type. They leave their argument as it is, and need no display. */
public final class Images {
    private Images() {}

    /**
     * Shrinks an image to fit a box, with its proportions and its depth kept. One that fits already is returned itself.
     */
    public static BufferedImage fit(BufferedImage image, int maxWidth, int maxHeight) {
        Size wanted = Size.of(image).fit(maxWidth, maxHeight);
        return wanted.equals(Size.of(image)) ? image : change(image, picture -> picture.resized(wanted));
    }

    /**
     * Gives each pixel its brightness (Rec. 601). An image of 8 bits gives {@code TYPE_BYTE_GRAY} or, to keep
     * transparency, ABGR; a deeper one keeps its depth.
     */
    public static BufferedImage grayscale(BufferedImage image) {
        return change(image, Picture::gray);
    }

    /**
     * Scales a deep image to BGR or ABGR, from the declared range of its samples. One of 8 bits is returned itself.
     *
     * @throws BadRecordException if that would leave it blank
     */
    public static BufferedImage toEightBits(BufferedImage image) {
        return DeepPixels.isDeep(image) ? change(image, Picture::narrowed) : image;
    }

    /**
     * Scales a deep image to BGR or ABGR, so that its lowest sample is black and its highest at full brightness. One of
     * 8 bits is returned itself.
     */
    public static BufferedImage stretch(BufferedImage image) {
        return DeepPixels.isDeep(image) ? change(image, picture -> ((DeepPixels) picture).stretched()) : image;
    }

    private static BufferedImage change(BufferedImage image, UnaryOperator<Picture> change) {
        return PixelBudget.working(
                image,
                () -> Aspect.of(image).mark(change.apply(Picture.of(image)).toImage()));
    }
}
