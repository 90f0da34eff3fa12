package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.spi.ImageReaderSpi;

/** Reads a PNG with the JDK's reader, which knows nothing of orientation and ignores color profiles. */
final class PngDecoder implements Decoder {
    private static final ImageReaderSpi READER = ImageIoPlugins.jdkReader(ImageFormat.PNG);

    @Override
    public Header header(byte[] bytes) throws IOException {
        PngChunks chunks = new PngChunks(bytes);
        try (OpenReader open = new OpenReader(READER, bytes)) {
            return Header.of(open.size(0), chunks.exif(), chunks.frames());
        }
    }

    @Override
    public byte[] exif(byte[] bytes) {
        return new PngChunks(bytes).exifBlock();
    }

    @Override
    public byte[] withoutMetadata(byte[] bytes) throws IOException {
        return BarePng.of(bytes, Exif.forDisplay(exif(bytes)));
    }

    @Override
    public Picture decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        PngChunks chunks = new PngChunks(bytes);
        BufferedImage image = read(bytes);
        Picture picture = Picture.of(image, Srgb.rgbProfile(chunks.profile()));
        chunks.shallowTransparentGray().ifPresent(gray -> clearAlpha(picture.narrowed(), (byte) gray));
        return picture.resized(wanted);
    }

    static BufferedImage read(byte[] bytes) throws IOException {
        try (OpenReader open = new OpenReader(READER, bytes)) {
            return open.read(0);
        }
    }

    /** The JDK misses the transparent gray of an image with under 8 bits, as it compares it to scaled samples. */
    private static void clearAlpha(Pixels pixels, byte gray) {
        byte[] data = pixels.data();
        for (int at = 0; pixels.bands() == Pixels.ABGR && at < data.length; at += Pixels.ABGR) {
            data[at] = (byte) (data[at + 1] == gray ? 0 : 0xff);
        }
    }
}
