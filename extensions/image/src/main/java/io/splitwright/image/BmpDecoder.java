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
            ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            if (endOfPixels(file, size) > bytes.length) {
                throw Failures.cutOff(ImageFormat.BMP);
            }
            Aspect aspect = file.getInt(14) < USUAL_HEADER
                    ? Aspect.SQUARE
                    : Aspect.ofDensity(file.getInt(BmpFile.DENSITY), file.getInt(BmpFile.DENSITY + Integer.BYTES));
            return Header.of(size, Exif.NONE.with(aspect), 1);
        }
    }

    @Override
    public byte[] withoutMetadata(byte[] bytes) throws IOException {
        return BareBmp.of(bytes, (int) endOfPixels(
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN),
                header(bytes).pages().get(0).stored()));
    }

    @Override
    public Picture decode(byte[] bytes, Header.Page page, Size wanted) throws IOException {
        try (OpenReader open = new OpenReader(READER, bytes)) {
            return Picture.of(open.read(0)).resized(wanted);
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
