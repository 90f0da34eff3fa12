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

    /** The file's EXIF block; empty if it has none. */
    default byte[] exif(byte[] bytes) throws IOException {
        return new byte[0];
    }

    /** Copies the parts that are known to shape the picture, and no others, of a file whose header was read. */
    byte[] withoutMetadata(byte[] bytes) throws IOException;

    /** Gives a page as stored, not yet turned, at the size {@code wanted}: BGR, ABGR or deep. */
    Picture decode(byte[] bytes, Header.Page page, Size wanted) throws IOException;

    /** As {@link #decode}, and turned. The size is still that before turning. */
    default Picture decodeUpright(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        return decode(bytes, page, wanted).turned(page.orientation());
    }

    /** About how many bytes decoding takes: the reader's own image, and ours. */
    default long heapToDecode(Header.Page page, Size wanted) {
        return page.full().pixels() * 2 * Pixels.ABGR;
    }
}
