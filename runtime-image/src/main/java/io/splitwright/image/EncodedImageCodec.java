package io.splitwright.image;

import io.splitwright.runtime.ContentCodec;
import org.apache.hadoop.conf.Configuration;

/** The codec of {@code @Content EncodedImage}. The file's own bytes cross the shuffle. */
public final class EncodedImageCodec implements ContentCodec<EncodedImage> {
    private final ImageOptions options;

    public EncodedImageCodec(Configuration conf) {
        options = ImageOptions.of(conf);
    }

    @Override
    public EncodedImage decode(byte[] bytes) {
        return EncodedImage.of(bytes, options);
    }

    @Override
    public byte[] encode(EncodedImage image) {
        return image.bytes();
    }

    /** Copies the bytes, unless the name ends in another image format: then the first page is converted to that. */
    @Override
    public byte[] encodeFile(EncodedImage image, String path) {
        ImageFormat format = ImageFormat.ofName(path).orElse(image.format());
        return format == image.format() ? image.bytes() : Encoder.encode(image.decode(), format, options);
    }
}
