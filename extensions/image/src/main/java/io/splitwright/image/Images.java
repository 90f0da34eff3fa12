package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.awt.Color;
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

    /** Shrinks or enlarges an image to exactly this size, whatever that does to its proportions. */
    public static BufferedImage resize(BufferedImage image, int width, int height) {
        Size wanted = Size.box(width, height);
        return reshape(image, wanted, Color.BLACK, picture -> picture.resized(wanted));
    }

    /** Shrinks or enlarges an image until it covers this size, and cuts off what is over, equally on both sides. */
    public static BufferedImage resizeAndCrop(BufferedImage image, int width, int height) {
        Size wanted = Size.box(width, height);
        Size kept = wanted.within(Size.of(image));
        int left = (image.getWidth() - kept.width()) / 2;
        int top = (image.getHeight() - kept.height()) / 2;
        UnaryOperator<Picture> change =
                picture -> picture.cropped(left, top, kept).resized(wanted);
        return Aspect.of(image).mark(reshape(image, wanted, Color.BLACK, change));
    }

    /** Shrinks or enlarges an image until it just fits this size, and fills the rest as {@link #pad} does. */
    public static BufferedImage resizeAndPad(BufferedImage image, int width, int height, Color background) {
        Size canvas = Size.box(width, height);
        return center(image, Size.of(image).within(canvas), canvas, background);
    }

    /**
     * Centers an image on a canvas of this size. It is shrunk if it does not fit, and never enlarged. Its transparency
     * is kept, and the background may have some too. A deep gray image takes the background's brightness.
     */
    public static BufferedImage pad(BufferedImage image, int width, int height, Color background) {
        return center(image, Size.of(image).fit(width, height), Size.box(width, height), background);
    }

    /**
     * Copies the region whose top left pixel is at {@code x} and {@code y}.
     *
     * @throws BadRecordException if the region does not lie within the image
     */
    public static BufferedImage crop(BufferedImage image, int x, int y, int width, int height) {
        Size region = Size.box(width, height);
        if (x < 0 || y < 0 || width > image.getWidth() - x || height > image.getHeight() - y) {
            throw new BadRecordException("the image is " + Size.of(image) + ", so it has no region of " + region
                    + " at x = " + x + ", y = " + y);
        }
        return Aspect.of(image).mark(reshape(image, region, Color.BLACK, picture -> picture.cropped(x, y, region)));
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

    private static BufferedImage center(BufferedImage image, Size inner, Size canvas, Color background) {
        int left = (canvas.width() - inner.width()) / 2;
        int top = (canvas.height() - inner.height()) / 2;
        UnaryOperator<Picture> change =
                picture -> picture.resized(inner).placedOn(canvas, left, top, background.getRGB());
        return Aspect.of(image).mark(reshape(image, canvas, background, change));
    }

    /** Gives an image of its own, of the size {@code result}. Gray stays gray, unless the {@code added} color is not. */
    private static BufferedImage reshape(BufferedImage image, Size result, Color added, UnaryOperator<Picture> change) {
        boolean gray = image.getType() == BufferedImage.TYPE_BYTE_GRAY
                && added.getRGB() == (0xff000000 | added.getBlue() * 0x010101);
        Size larger = result.pixels() > Size.of(image).pixels() ? result : Size.of(image);
        return PixelBudget.working(larger, image, () -> {
            Picture source = Picture.of(image);
            Picture changed = change.apply(source);
            return (gray ? changed.gray() : changed == source ? source.cropped(0, 0, result) : changed).toImage();
        });
    }

    private static BufferedImage change(BufferedImage image, UnaryOperator<Picture> change) {
        return PixelBudget.working(
                image,
                () -> Aspect.of(image).mark(change.apply(Picture.of(image)).toImage()));
    }
}
