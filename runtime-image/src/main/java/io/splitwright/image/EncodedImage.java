package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An image file's bytes, with what its header says. It is as cheap to hold and to shuffle as the file, and decodes on
 * demand. Sizes are as displayed, after any EXIF orientation. It is safe to share between threads.
 *
 * <p>A decoded image is upright and in sRGB, of type {@code TYPE_4BYTE_ABGR} where the file has transparency and else
 * {@code TYPE_3BYTE_BGR}. Whatever is wrong with an image, or too large about it, is a {@link BadRecordException}.
 */
public final class EncodedImage {
    private final byte[] bytes;
    private final ImageFormat format;
    private final Header header;

    private EncodedImage(byte[] bytes, ImageFormat format, Header header) {
        this.bytes = bytes;
        this.format = format;
        this.header = header;
    }

    /** As {@link #of(byte[], ImageOptions)}, with the default limit. */
    public static EncodedImage of(byte[] bytes) {
        return of(bytes, ImageOptions.DEFAULTS);
    }

    /**
     * Reads the header, and checks the pixel limit and that the file is not cut off. The array is kept, not copied.
     *
     * @throws BadRecordException if the bytes are not a whole image, or it is over the limit
     */
    public static EncodedImage of(byte[] bytes, ImageOptions options) {
        ImageFormat format = ImageFormat.ofContent(bytes)
                .orElseThrow(() -> new BadRecordException(
                        bytes.length == 0
                                ? "the file is empty"
                                : "it is not a JPEG, PNG, BMP, GIF, TIFF or WebP image"));
        Header header = Failures.reading(format, () -> Decoder.of(format).header(bytes));
        header.pages().forEach(page -> checkSize(page, options));
        return new EncodedImage(bytes, format, header);
    }

    /** As {@link #encode(BufferedImage, ImageFormat, ImageOptions)}, with the default quality. */
    public static EncodedImage encode(BufferedImage image, ImageFormat format) {
        return encode(image, format, ImageOptions.DEFAULTS);
    }

    /**
     * Encodes an image of any type. Transparency that the format cannot hold is shown over white.
     *
     * @throws BadRecordException if the format is WebP, or cannot hold an image of this size
     */
    public static EncodedImage encode(BufferedImage image, ImageFormat format, ImageOptions options) {
        return of(Encoder.encode(image, format, options), options);
    }

    /** The file's bytes themselves, not a copy: do not change them. */
    public byte[] bytes() {
        return bytes;
    }

    /** The format of the content, whatever the file is called. */
    public ImageFormat format() {
        return format;
    }

    /** The displayed width of the first page. */
    public int width() {
        return page(0).shown().width();
    }

    /** The displayed height of the first page. */
    public int height() {
        return page(0).shown().height();
    }

    /** The number of pages of a TIFF, not counting its previews; 1 in any other format. */
    public int pages() {
        return header.pages().size();
    }

    /** Whether a GIF, PNG or WebP has further frames. Only the first is decoded. */
    public boolean isAnimated() {
        return header.animated();
    }

    /** Decodes the first page in full. */
    public BufferedImage decode() {
        return decodePage(0);
    }

    /** Decodes a page, counted from 0, in full. */
    public BufferedImage decodePage(int page) {
        return decodePageToFit(page, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    /**
     * Decodes the first page, shrunk to fit a box with its proportions kept; it is never enlarged. A JPEG is shrunk
     * while it is decoded, so the full image is never on the heap.
     */
    public BufferedImage decodeToFit(int maxWidth, int maxHeight) {
        return decodePageToFit(0, maxWidth, maxHeight);
    }

    /** As {@link #decodeToFit}, for a page counted from 0. */
    public BufferedImage decodePageToFit(int page, int maxWidth, int maxHeight) {
        Header.Page source = page(page);
        Orientation orientation = source.orientation();
        Size wanted = orientation.turn(source.shown().fit(maxWidth, maxHeight));
        return Heap.working(
                source.stored(),
                () -> orientation.apply(
                        Failures.reading(format, () -> Decoder.of(format).decode(bytes, source, wanted))));
    }

    private Header.Page page(int page) {
        return header.pages().get(page);
    }

    private static void checkSize(Header.Page page, ImageOptions options) {
        Size size = page.shown();
        if (size.width() < 1 || size.height() < 1) {
            throw new BadRecordException("its header gives an impossible size, " + size);
        }
        if (size.pixels() > options.maxPixels()) {
            throw new BadRecordException(String.format(
                    Locale.ROOT,
                    "the image is %s, over the limit of %,d pixels; to read it, raise %s",
                    size,
                    options.maxPixels(),
                    ImageOptions.MAX_PIXELS));
        }
    }

    /** Two images are equal when their bytes are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EncodedImage image && Arrays.equals(bytes, image.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return format + ", " + page(0).shown() + ", " + bytes.length + " bytes";
    }
}
