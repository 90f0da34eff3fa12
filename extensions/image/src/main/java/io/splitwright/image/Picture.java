package io.splitwright.image;

import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Gray or sRGB samples, of 8 bits or deeper. A change keeps their depth, and leaves the picture itself as it is. */
sealed interface Picture permits Pixels, DeepPixels {
    /** It may share the image's samples. */
    static Picture of(BufferedImage image) {
        return of(image, null);
    }

    /** As {@link #of(BufferedImage)}, for a freshly decoded image whose reader ignored its RGB profile. */
    static Picture of(BufferedImage image, @Nullable ICC_Profile profile) {
        return DeepPixels.isDeep(image) ? DeepPixels.of(image, profile) : Srgb.of(image, profile);
    }

    Picture resized(Size wanted);

    /** A copy of a region, which lies within the picture. */
    Picture cropped(int left, int top, Size region);

    /** On a canvas that holds it, and shows the color {@code argb} around it. */
    Picture placedOn(Size canvas, int left, int top, int argb);

    Picture turned(Orientation orientation);

    /** The brightness, with any transparency kept. */
    Picture gray();

    /** In 8 bits, scaled from the declared range; a bad record if that would not show the picture. */
    Pixels narrowed();

    BufferedImage toImage();
}
