package io.splitwright.image;

import java.io.IOException;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;

/**
 * Reads gray and color JPEGs row by row with the JDK's reader, and leaves to TwelveMonkeys what that cannot do: CMYK,
 * YCCK, lossless coding and malformed segments.
 */
final class JpegDecoder implements Decoder {
    private static final ImageReaderSpi PLAIN = Plugins.jdkReader(ImageFormat.JPEG);
    private static final ImageReaderSpi TOLERANT = Plugins.tolerantJpegReader();

    /** Parts of libjpeg's warnings that it made up pixels. */
    private static final List<String> DAMAGE =
            List.of("premature end", "bad Huffman code", "bad arithmetic code", "instead of RST");

    @Override
    public Header header(byte[] bytes) throws IOException {
        JpegSegments segments = new JpegSegments(bytes);
        return Header.of(segments.size(), segments.orientation(), false);
    }

    @Override
    public Pixels decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        JpegSegments segments = new JpegSegments(bytes);
        int bands = segments.components();
        if (bands != Pixels.GRAY && bands != Pixels.BGR) {
            return decodeWhole(bytes, page, wanted);
        }
        Pixels pixels;
        try {
            pixels = decodeRows(bytes, segments, wanted);
        } catch (IIOException | IllegalArgumentException unusual) {
            return decodeWhole(bytes, page, wanted);
        }
        return bands == Pixels.GRAY ? pixels.colored() : Srgb.convert(pixels, Srgb.rgbProfile(segments.profile()));
    }

    private static Pixels decodeRows(byte[] bytes, JpegSegments segments, Size wanted) throws IOException {
        int bands = segments.components();
        Subsampling subsampling = Subsampling.toward(wanted, segments.size());
        Size read = subsampling.of(segments.size());
        try (OpenReader open = open(
                PLAIN, subsampling.step() == 1 ? bytes : segments.withTables(subsampling::blur), segments.size())) {
            Heap.checkRoomFor(wanted);
            Pixels pixels = new Pixels(wanted, bands);
            ImageReader reader = open.reader();
            ImageReadParam param = reader.getDefaultReadParam();
            // Naming the bands puts them in our order, and leaves the color profile for after the shrinking.
            param.setSourceBands(bands == Pixels.GRAY ? new int[] {0} : new int[] {2, 1, 0});
            subsampling.applyTo(param);
            param.setDestination(RowRaster.image(read, bands, Shrinker.into(pixels, read, subsampling.lean())));
            reader.read(0, param);
            return pixels;
        }
    }

    private static Pixels decodeWhole(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        try (OpenReader open = open(TOLERANT, bytes, page.stored())) {
            return Shrinker.shrink(Srgb.of(open.read(0)), wanted);
        }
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
