package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.ContentCodec;
import java.awt.image.BufferedImage;
import org.apache.hadoop.conf.Configuration;

/** The codec of {@code @Content BufferedImage}. It decodes as {@link EncodedImage#decode} does. */
public final class BufferedImageCodec implements ContentCodec<BufferedImage> {
    private final ImageOptions options;

    public BufferedImageCodec(Configuration conf) {
        options = ImageOptions.of(conf);
    }

    @Override
    public BufferedImage decode(byte[] bytes) {
        EncodedImage image = EncodedImage.of(bytes, options);
        return ExactPng.read(image).orElseGet(image::decode);
    }

    /** Gives a PNG that decodes to an image of the same type, with the same pixels. */
    @Override
    public byte[] encode(BufferedImage image) {
        return ExactPng.write(image);
    }

    @Override
    public byte[] encodeFile(BufferedImage image, String path) {
        ImageFormat format = ImageFormat.ofName(path)
                .orElseThrow(() -> new BadRecordException("the name " + path
                        + " does not say which format to write; end it in .png, .jpg, .bmp, .gif or .tiff"));
        return Encoder.encode(image, format, options);
    }
}
