package io.splitwright.image;

import java.io.IOException;

/** What is particular to reading one format. */
interface Decoder {
    static Decoder of(ImageFormat format) {
        return switch (format) {
            case JPEG -> new JpegDecoder();
            case PNG -> new PngDecoder();
            case BMP -> new BmpDecoder();
            case GIF -> new GifDecoder();
            case TIFF -> new TiffDecoder();
            case WEBP -> new WebpDecoder();
        };
    }

    /** Reads the header, and refuses a file whose structure shows that it is cut off. It decodes no pixel. */
    Header header(byte[] bytes) throws IOException;

    /** Gives a page as stored, not yet turned, as BGR or ABGR in sRGB, shrunk to {@code wanted}. */
    Pixels decode(byte[] bytes, Header.Page page, Size wanted) throws IOException;
}
