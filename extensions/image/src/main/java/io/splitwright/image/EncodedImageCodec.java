package io.splitwright.image;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import java.util.Optional;
import java.util.function.Consumer;

/** The codec of {@code @Content EncodedImage}. The file's own bytes cross the shuffle. */
public final class EncodedImageCodec implements ContentCodec<EncodedImage> {
    private final ImageOptions options;

    public EncodedImageCodec(Settings settings) {
        options = ImageOptions.from(settings);
    }

    @Override
    public EncodedImage decode(byte[] bytes) {
        return EncodedImage.of(bytes, options);
    }

    @Override
    public byte[] encode(EncodedImage image) {
        return image.bytes();
    }

    @Override
    public byte[] encodeFile(EncodedImage image, String path) {
        return encodeFile(image, path, uncounted -> {});
    }

    /** Copies the bytes, unless the name ends in another format: then the image is converted to that, or refused. */
    @Override
    public byte[] encodeFile(EncodedImage image, String path, Consumer<FormatCounter> leftOut) {
        ImageFormat format = ImageNames.toWrite(path, Optional.of(image.format()));
        if (format == image.format()) {
            return image.bytes();
        }
        image.requireOnePage("a " + format);
        image.reportLeftOut(leftOut);
        return image.convertPage(0, format, options).bytes();
    }
}
