package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.spi.ImageReaderSpi;

/** Reads a GIF's first frame with the JDK's reader, and places it on the GIF's screen, which that reader does not. */
final class GifDecoder implements Decoder {
    private static final ImageReaderSpi READER = ImageIoPlugins.jdkReader(ImageFormat.GIF);
    private static final byte TRAILER = 0x3b;
    private static final int BACKGROUND_INDEX = 11;
    /** The byte holds 0, or 64 times the ratio less 15. */
    private static final int ASPECT = 12;

    @Override
    public Header header(byte[] bytes) throws IOException {
        // Many GIFs lack their last byte and nothing else. With one added, only those that are cut off end early.
        byte[] ended = Arrays.copyOf(bytes, bytes.length + 1);
        ended[bytes.length] = TRAILER;
        try (OpenReader open = new OpenReader(READER, ended)) {
            ImageReader reader = open.reader();
            int frames = reader.getNumImages(/* allowSearch= */ true);
            if (frames == 0) {
                throw Failures.cutOff(ImageFormat.GIF);
            }
            // A screen too small for its first frame grows, as in browsers.
            IIOMetadata screen = reader.getStreamMetadata();
            Size size = new Size(
                    Math.max(
                            number(screen, "LogicalScreenDescriptor", "logicalScreenWidth"),
                            left(reader) + reader.getWidth(0)),
                    Math.max(
                            number(screen, "LogicalScreenDescriptor", "logicalScreenHeight"),
                            top(reader) + reader.getHeight(0)));
            return Header.of(size, Exif.NONE.with(aspectOf(bytes)), frames);
        }
    }

    @Override
    public byte[] withoutMetadata(byte[] bytes) {
        return BareGif.of(bytes);
    }

    @Override
    public Pixels decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        try (OpenReader open = new OpenReader(READER, bytes)) {
            PixelBudget.checkRoomFor(page.stored());
            BufferedImage frame = open.read(0);
            IndexColorModel palette = (IndexColorModel) frame.getColorModel();
            int around = palette.hasAlpha() ? 0 : palette.getRGB(bytes[BACKGROUND_INDEX] & 0xff) | 0xff000000;
            Pixels screen = Srgb.of(frame).placedOn(page.stored(), left(open.reader()), top(open.reader()), around);
            return Shrinker.shrink(screen, wanted);
        }
    }

    private static Aspect aspectOf(byte[] file) {
        return file[ASPECT] == 0 ? Aspect.SQUARE : Aspect.ofDensity(64, (file[ASPECT] & 0xff) + 15);
    }

    /** Sets the shape of a file's pixels in place, as nearly as a GIF can say it. */
    static byte[] withAspect(byte[] file, Aspect aspect) {
        if (!aspect.isSquare()) {
            file[ASPECT] = (byte) Math.max(1, Math.min(0xff, Math.round(aspect.ratio() * 64) - 15));
        }
        return file;
    }

    private static int left(ImageReader reader) throws IOException {
        return number(reader.getImageMetadata(0), "ImageDescriptor", "imageLeftPosition");
    }

    private static int top(ImageReader reader) throws IOException {
        return number(reader.getImageMetadata(0), "ImageDescriptor", "imageTopPosition");
    }

    private static int number(IIOMetadata metadata, String element, String attribute) {
        return Integer.parseInt(Nodes.first(Nodes.tree(metadata), element).getAttribute(attribute));
    }
}
