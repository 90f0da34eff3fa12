package io.splitwright.image;

import com.twelvemonkeys.imageio.plugins.bmp.BMPImageReaderSpi;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.spi.ImageReaderSpi;

/** Reads a BMP with TwelveMonkeys. */
final class BmpDecoder implements Decoder {
    private static final ImageReaderSpi READER = new BMPImageReaderSpi();
    private static final int OLDEST_HEADER = 12;
    private static final int USUAL_HEADER = 40;

    @Override
    public Header header(byte[] bytes) throws IOException {
        try (OpenReader open = new OpenReader(READER, bytes)) {
            Size size = open.size(0);
            if (endOfPixels(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), size) > bytes.length) {
                throw Failures.cutOff(ImageFormat.BMP);
            }
            return Header.of(size, Orientation.UPRIGHT, false);
        }
    }

    @Override
    public Pixels decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        try (OpenReader open = new OpenReader(READER, bytes)) {
            return Shrinker.shrink(Srgb.of(open.read(0)), wanted);
        }
    }

    /** Writers often get the header's file size wrong, so the end is worked out from the rows where it can be. */
    private static double endOfPixels(ByteBuffer file, Size size) {
        int header = file.getInt(14);
        int bits = file.getChar(header == OLDEST_HEADER ? 24 : 28);
        int compression = header < USUAL_HEADER ? 0 : file.getInt(30);
        boolean plainRows = compression == 0 || compression == 3 || compression == 6;
        double length = plainRows
                ? Math.ceil((double) size.width() * bits / 32) * 4 * size.height()
                : Integer.toUnsignedLong(file.getInt(34));
        return Integer.toUnsignedLong(file.getInt(10)) + length;
    }
}
