package io.splitwright.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Copies a BMP without what stands before or after its pixels. The format has no place of its own for metadata. */
final class BareBmp {
    private static final int FILE_SIZE = 2;
    private static final int PIXELS = 10;
    private static final int INFO = 14;
    private static final int BITS = 28;
    private static final int COMPRESSION = 30;
    private static final int COLORS_USED = 46;
    private static final int COLOR_SPACE = 70;
    private static final int PROFILE = 126;
    private static final int USUAL_INFO = 40;
    private static final int INFO_WITH_PROFILE = 124;
    private static final int EMBEDDED = 0x4d424544;
    private static final int LINKED = 0x4c494e4b;

    private BareBmp() {}

    static byte[] of(byte[] bytes, int endOfPixels) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int info = file.getInt(INFO);
        int pixels = file.getInt(PIXELS);
        int compression = info < USUAL_INFO ? 0 : file.getInt(COMPRESSION);
        int space = info < INFO_WITH_PROFILE ? 0 : file.getInt(COLOR_SPACE);
        if (compression == 4 || compression == 5 || space == LINKED || endOfPixels <= pixels) {
            throw Failures.inseparable(ImageFormat.BMP, "holds or names another file, or does not say where it ends");
        }
        int profile = space == EMBEDDED ? file.getInt(PROFILE + Integer.BYTES) : 0;
        ByteBuffer copy = ByteBuffer.allocate(endOfPixels + Math.min(profile, bytes.length))
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(bytes, 0, endOfPixels)
                .putInt(FILE_SIZE, endOfPixels + profile)
                .putInt(FILE_SIZE + Integer.BYTES, 0);
        if (info >= USUAL_INFO) {
            int bits = file.getChar(BITS);
            int masks = info > USUAL_INFO ? 0 : compression == 3 ? 3 : compression == 6 ? 4 : 0;
            long colors = file.getInt(COLORS_USED) == 0 && bits <= 8 ? 1L << bits : file.getInt(COLORS_USED);
            Arrays.fill(copy.array(), (int) Math.min(pixels, INFO + info + 4 * (masks + colors)), pixels, (byte) 0);
        }
        if (profile > 0) {
            copy.put(bytes, INFO + file.getInt(PROFILE), profile).putInt(PROFILE, endOfPixels - INFO);
        }
        return copy.array();
    }
}
