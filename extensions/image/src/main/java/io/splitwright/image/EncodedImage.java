package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.LeftOut;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An image file's bytes, with what its header says. It is as cheap to hold and to shuffle as the file, and decodes on
 * demand. Sizes are as displayed, after any EXIF orientation. It is safe to share between threads.
 *
 * <p>A decoded image is upright and in sRGB. With 8 bits a sample or fewer, its type is {@code TYPE_4BYTE_ABGR} where the
 * file has transparency and else {@code TYPE_3BYTE_BGR}. Deeper samples are kept, in the raster of a {@code
 * TYPE_CUSTOM} image. Whatever is wrong with an image is a {@link BadRecordException}; a heap that is too small for it is
 * an {@link OutOfMemoryError} that names the setting.
 */
public final class EncodedImage {
    private final byte[] bytes;
    private final ImageFormat format;
    private final Header header;
    /** What a step leaves out is counted once, however often it decodes. */
    private final AtomicBoolean layersCounted = new AtomicBoolean();

    private final AtomicBoolean pagesCounted = new AtomicBoolean();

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
     * @throws BadRecordException if the format is WebP, cannot hold an image of this size, or would leave a deep image blank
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
        return width(0);
    }

    /** The displayed height of the first page. */
    public int height() {
        return height(0);
    }

    /** The displayed width of a page, counted from 0. */
    public int width(int page) {
        return page(page).shown().width();
    }

    /** The displayed height of a page, counted from 0. */
    public int height(int page) {
        return page(page).shown().height();
    }

    /** The number of pages of a TIFF, not counting its previews; 1 in any other format. */
    public int pages() {
        return header.pages().size();
    }

    /** Whether a GIF, PNG or WebP has further frames. Only the first is decoded. */
    public boolean isAnimated() {
        return frames() > 1;
    }

    /** The number of frames of an animation; 1 for a still image. */
    public int frames() {
        return header.frames();
    }

    /** How many bands a TIFF has beside its colors and its transparency, such as infrared. Decoding leaves them out. */
    public int extraBands() {
        return header.extraBands();
    }

    /** The width of a pixel of the decoded first page, over its height. */
    public double pixelAspect() {
        return page(0).shownAspect().ratio();
    }

    /** When, with what and where the picture was taken, by its EXIF. Each call reads that anew, and no pixel. */
    public Capture capture() {
        return Capture.of(Failures.reading(format, () -> Decoder.of(format).exif(bytes)));
    }

    /**
     * A copy with the same coded pixels, pages and frames, and only what it takes to show them: the orientation, the
     * shape of the pixels, and the color space or profile. All else is left out, be it known or not: EXIF, XMP, IPTC,
     * comments, thumbnails, and whatever follows the image.
     *
     * @throws BadRecordException for the few kinds of file whose pixels cannot be told from their metadata
     */
    public EncodedImage withoutMetadata() {
        return Failures.reading(format, () -> {
            Decoder decoder = Decoder.of(format);
            byte[] bare = decoder.withoutMetadata(bytes);
            Header kept = decoder.header(bare);
            if (!kept.showsAs(header)) {
                throw Failures.inseparable(format, "has a structure that readers disagree on");
            }
            return new EncodedImage(bare, format, kept);
        });
    }

    /** Decodes the first page in full. */
    public BufferedImage decode() {
        return decodePage(onlyFirstPage());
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
        return decodePageToFit(onlyFirstPage(), maxWidth, maxHeight);
    }

    /** As {@link #decodeToFit}, for a page counted from 0. */
    public BufferedImage decodePageToFit(int page, int maxWidth, int maxHeight) {
        return decodeAt(page(page), page(page).shown().fit(maxWidth, maxHeight));
    }

    /** Decodes the first page to exactly this size, as {@link Images#resizeAndCrop} would, but as fast as a fit. */
    public BufferedImage decodeToFill(int width, int height) {
        return decodePageToFill(onlyFirstPage(), width, height);
    }

    /** As {@link #decodeToFill}, for a page counted from 0. */
    public BufferedImage decodePageToFill(int page, int width, int height) {
        Size wanted = Size.box(width, height);
        Header.Page source = page(page);
        // At twice the size, filtering once more blurs nothing. The middle of that starts between two pixels.
        Size twice = source.shown().cover(new Size(2 * Math.min(width, 1 << 16), 2 * Math.min(height, 1 << 16)));
        if (format == ImageFormat.JPEG
                && !twice.equals(source.shown())
                && Picture.of(decodeAt(source, twice)) instanceof Pixels shrunk) {
            return source.shownAspect()
                    .mark(Lanczos.middle(shrunk, source.shown(), wanted).toImage());
        }
        return Images.resizeAndCrop(decodeAt(source, source.shown()), width, height);
    }

    private int onlyFirstPage() {
        for (int page = pagesCounted.getAndSet(true) ? pages() : 1; page < pages(); page++) {
            LeftOut.count(FormatCounter.FURTHER_PAGES);
        }
        return 0;
    }

    private BufferedImage decodeAt(Header.Page source, Size shown) {
        if (!layersCounted.get()) {
            reportLeftOut(LeftOut::count);
        }
        Size wanted = source.orientation().turn(shown);
        Decoder decoder = Decoder.of(format);
        return PixelBudget.working(
                source.stored(),
                decoder.heapToDecode(source, wanted),
                () -> source.shownAspect()
                        .mark(Failures.reading(format, () -> decoder.decodeUpright(bytes, source, wanted))
                                .toImage()));
    }

    /** Decodes a page, counted from 0, and encodes it. A JPEG becomes a BMP with no decoded image beside it. */
    public EncodedImage convertPage(int page, ImageFormat target, ImageOptions options) {
        if (format != ImageFormat.JPEG || target != ImageFormat.BMP) {
            return encode(decodePage(page), target, options);
        }
        Header.Page source = page(page);
        return of(
                PixelBudget.working(
                        source.stored(),
                        source.stored().pixels() * Pixels.BGR,
                        () -> Failures.reading(format, () -> JpegDecoder.toBmp(bytes, source))),
                options);
    }

    /** For a codec that makes one still image of the file: no page may get lost. */
    void requireOnePage(String target) {
        if (pages() > 1) {
            throw new BadRecordException("the TIFF has " + pages() + " pages, and " + target + " holds only one. With"
                    + " @Content EncodedImage, call decodePage(n) for each of its pages(), or keep a name that ends in"
                    + " .tif to copy them all");
        }
    }

    /** A codec calls this before it decodes, so that decoding does not count the same again. */
    void reportLeftOut(Consumer<FormatCounter> leftOut) {
        layersCounted.set(true);
        for (int frame = 1; frame < frames(); frame++) {
            leftOut.accept(FormatCounter.ANIMATION_FRAMES);
        }
        for (int band = 0; band < extraBands(); band++) {
            leftOut.accept(FormatCounter.EXTRA_BANDS);
        }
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
