package io.splitwright.image;

import java.awt.color.ICC_Profile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.imageio.IIOException;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import org.jspecify.annotations.Nullable;

/**
 * Reads gray and color JPEGs row by row with the JDK's reader, and leaves to TwelveMonkeys what that cannot do: CMYK,
 * YCCK, lossless coding and malformed segments. {@link JpegMiniature} and {@link TurboJpeg} are shortcuts for the
 * usual kinds of file.
 */
final class JpegDecoder implements Decoder {
    private static final ImageReaderSpi PLAIN = ImageIoPlugins.jdkReader(ImageFormat.JPEG);
    private static final ImageReaderSpi TOLERANT = ImageIoPlugins.tolerantJpegReader();

    /** Parts of libjpeg's warnings that it made up pixels. */
    private static final List<String> DAMAGE =
            List.of("premature end", "bad Huffman code", "bad arithmetic code", "instead of RST");

    @Override
    public Header header(byte[] bytes) throws IOException {
        JpegSegments segments = new JpegSegments(bytes);
        return Header.of(segments.size(), segments.exif(), 1);
    }

    @Override
    public byte[] exif(byte[] bytes) throws IOException {
        return new JpegSegments(bytes).exifBlock();
    }

    @Override
    public byte[] withoutMetadata(byte[] bytes) throws IOException {
        return BareJpeg.of(bytes, Exif.forDisplay(exif(bytes)));
    }

    @Override
    public Picture decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        JpegSegments segments = new JpegSegments(bytes);
        return shrink(bytes, segments, wanted)
                .orElseGet(() -> decodeWhole(bytes, page))
                .resized(wanted);
    }

    /** A whole image is turned as its rows arrive, so that it is on the heap once. */
    @Override
    public Picture decodeUpright(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        if (!wanted.equals(page.stored())) {
            return Decoder.super.decodeUpright(bytes, page, wanted);
        }
        return draw(bytes, page, () -> new Pixels(page.shown(), Pixels.BGR), BgrRows::of)
                .<Picture>map(pixels -> pixels)
                .orElseGet(() -> decodeWhole(bytes, page).turned(page.orientation()));
    }

    @Override
    public long heapToDecode(Header.Page page, Size wanted) {
        return wanted.pixels() * Pixels.BGR
                + JpegMiniature.enoughFor(wanted, page.stored())
                        .map(kept -> JpegCoefficients.heapFor(page.stored(), kept))
                        .orElse(0L);
    }

    /** Decodes straight into the file, which is as large as the image. */
    static byte[] toBmp(byte[] bytes, Header.Page page) throws IOException {
        return draw(bytes, page, () -> BmpFile.blank(page.shown(), page.shownAspect()), rows -> rows)
                .map(BgrRows::data)
                .orElseGet(() -> BmpFile.of(
                        decodeWhole(bytes, page).turned(page.orientation()).narrowed(), page.shownAspect()));
    }

    /** Fills a new target with the whole, upright image. Gives nothing if the JDK's reader cannot. */
    private static <T> Optional<T> draw(byte[] bytes, Header.Page page, Supplier<T> blank, Function<T, BgrRows> rowsOf)
            throws IOException {
        JpegSegments segments = new JpegSegments(bytes);
        if (!isGrayOrColor(segments)) {
            return Optional.empty();
        }
        PixelBudget.checkRoomFor(page.stored());
        T target = blank.get();
        BgrRows rows = rowsOf.apply(target);
        if (!readRows(bytes, segments, new Subsampling(1), rows.sink(page.orientation(), segments.components()))) {
            return Optional.empty();
        }
        rows.convert(profileOf(segments));
        return Optional.of(target);
    }

    /** Shrinks the image while it is decoded. Gives nothing if the JDK's reader cannot. */
    private static Optional<Picture> shrink(byte[] bytes, JpegSegments segments, Size wanted) throws IOException {
        if (!isGrayOrColor(segments)) {
            return Optional.empty();
        }
        PixelBudget.checkRoomFor(wanted);
        Subsampling subsampling = Subsampling.toward(wanted, segments.size());
        Optional<JpegCoefficients> coefficients = JpegMiniature.enoughFor(wanted, segments.size())
                .flatMap(kept -> JpegCoefficients.of(bytes, segments.size(), kept));
        if (coefficients.isPresent()) {
            return Optional.of(Srgb.convert(JpegMiniature.of(coefficients.get(), wanted), profileOf(segments)));
        }
        Pixels pixels = new Pixels(wanted, segments.components());
        RowSink sink = Shrinker.into(pixels, subsampling.of(segments.size()), subsampling.lean());
        return readRows(bytes, segments, subsampling, sink)
                ? Optional.of(Srgb.convert(pixels.colored(), profileOf(segments)))
                : Optional.empty();
    }

    private static boolean isGrayOrColor(JpegSegments segments) {
        return segments.components() == Pixels.GRAY || segments.components() == Pixels.BGR;
    }

    private static @Nullable ICC_Profile profileOf(JpegSegments segments) {
        return segments.components() == Pixels.GRAY ? null : Srgb.rgbProfile(segments.profile());
    }

    private static boolean readRows(byte[] bytes, JpegSegments segments, Subsampling subsampling, RowSink sink)
            throws IOException {
        int bands = segments.components();
        try (OpenReader open = open(
                PLAIN, subsampling.step() == 1 ? bytes : segments.withTables(subsampling::blur), segments.size())) {
            // ImageIO has read the header by now, so it refuses the same ones whoever reads the pixels.
            if (subsampling.step() == 1 && TurboJpeg.readRows(bytes, segments, sink)) {
                return true;
            }
            ImageReader reader = open.reader();
            ImageReadParam param = reader.getDefaultReadParam();
            // Naming the bands puts them in our order, and leaves the color profile for after the shrinking.
            param.setSourceBands(bands == Pixels.GRAY ? new int[] {0} : new int[] {2, 1, 0});
            subsampling.applyTo(param);
            param.setDestination(RowRaster.image(subsampling.of(segments.size()), bands, sink));
            reader.read(0, param);
            return true;
        } catch (IIOException | IllegalArgumentException unusual) {
            return false;
        }
    }

    private static Picture decodeWhole(byte[] bytes, Header.Page page) {
        return Failures.reading(ImageFormat.JPEG, () -> {
            try (OpenReader open = open(TOLERANT, bytes, page.stored())) {
                return Picture.of(open.read(0));
            }
        });
    }

    private static OpenReader open(ImageReaderSpi provider, byte[] bytes, Size stored) throws IOException {
        OpenReader open = new OpenReader(provider, bytes);
        open.judgeWarnings(warning -> judge(ImageFormat.JPEG, warning));
        if (!open.size(0).equals(stored)) {
            throw Failures.damaged(ImageFormat.JPEG, "its headers disagree on its size");
        }
        return open;
    }

    /** Refuses the file if a warning about JPEG data means that part of the picture is missing. */
    static void judge(ImageFormat file, String warning) {
        if (warning.contains("Missing EOI") || warning.contains("Premature end of JPEG file")) {
            throw Failures.cutOff(file);
        } else if (DAMAGE.stream().anyMatch(warning::contains)) {
            throw Failures.damaged(file, warning);
        }
    }
}
