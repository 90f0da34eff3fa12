package io.splitwright.image;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;

/** The codec of {@code @Content BufferedImage}. It decodes as {@link EncodedImage#decode} does, but refuses a TIFF of several pages. */
public final class BufferedImageCodec implements ContentCodec<BufferedImage> {
    private final ImageOptions options;

    public BufferedImageCodec(Settings settings) {
        options = ImageOptions.from(settings);
    }

    @Override
    public BufferedImage decode(byte[] bytes) {
        return decode(bytes, uncounted -> {});
    }

    @Override
    public BufferedImage decode(byte[] bytes, Consumer<FormatCounter> leftOut) {
        EncodedImage file = EncodedImage.of(bytes, options);
        file.requireOnePage("a BufferedImage");
        file.reportLeftOut(leftOut);
        return ExactPng.read(file).orElseGet(file::decode);
    }

    /** Gives a PNG, or for some deep images a TIFF, that decodes to an image of the same type with the same pixels. */
    @Override
    public byte[] encode(BufferedImage image) {
        return ExactPng.write(image);
    }

    @Override
    public byte[] encodeFile(BufferedImage image, String path) {
        return Encoder.encode(image, ImageNames.toWrite(path, Optional.empty()), options);
    }
}
