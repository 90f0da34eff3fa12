package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Makes a BMP of 24 bits in one array. ImageIO would hold it three times over, and it is as large as its image. */
final class BmpFile {
    static final int DENSITY = 38;

    private static final int INFO_HEADER = 40;
    private static final int HEADERS = 14 + INFO_HEADER;

    private BmpFile() {}

    /** The rows of a new file, to be filled. Their array is the file. */
    static BgrRows blank(Size size, Aspect aspect) {
        long stride = (size.width() * 3L + 3) / 4 * 4;
        long length = HEADERS + stride * size.height();
        if (length > Integer.MAX_VALUE - 8) {
            throw new BadRecordException("the image is " + size + ", which is over 2 GiB as a BMP; write it as PNG");
        }
        byte[] file = new byte[(int) length];
        ByteBuffer.wrap(file)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(new byte[] {'B', 'M'})
                .putInt(file.length)
                .putInt(0)
                .putInt(HEADERS)
                .putInt(INFO_HEADER)
                .putInt(size.width())
                .putInt(size.height())
                .putShort((short) 1) // Planes.
                .putShort((short) 24)
                .putInt(0) // No compression.
                .putInt(file.length - HEADERS);
        return new BgrRows(withAspect(file, aspect), (int) (length - stride), (int) -stride, size);
    }

    static byte[] of(Pixels pixels, Aspect aspect) {
        Pixels opaque = pixels.overWhite();
        BgrRows rows = blank(opaque.size(), aspect);
        RowSink sink = rows.sink(Orientation.UPRIGHT, opaque.bands());
        for (int y = 0; y < opaque.size().height(); y++) {
            sink.accept(y, opaque.data(), y * opaque.rowLength());
        }
        return rows.data();
    }

    /** Sets the header's pixels a meter, in place. */
    static byte[] withAspect(byte[] file, Aspect aspect) {
        if (!aspect.isSquare()) {
            ByteBuffer.wrap(file, DENSITY, 2 * Integer.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(aspect.across())
                    .putInt(aspect.down());
        }
        return file;
    }
}
