package io.splitwright.image;

import java.awt.color.ICC_Profile;
import org.jspecify.annotations.Nullable;

/**
 * Room for an upright BGR image in an array, so that a decoder can fill it without a second image beside it.
 *
 * @param origin where the top row starts
 * @param stride from one row to the one below; negative where they are stored from the bottom up
 */
@SuppressWarnings("ArrayRecordComponent") // It is a view of the array, and is never compared.
record BgrRows(byte[] data, int origin, int stride, Size size) {
    private static final int STRIP = 256;

    static BgrRows of(Pixels pixels) {
        return new BgrRows(pixels.data(), 0, pixels.rowLength(), pixels.size());
    }

    /** Takes gray or BGR rows as they are stored, and puts their pixels where they are shown. */
    RowSink sink(Orientation orientation, int bands) {
        Size stored = orientation.turn(size);
        Orientation.Walk walk = orientation.walk(stored, origin, Pixels.BGR, stride);
        int length = stored.width() * bands;
        if (bands == Pixels.BGR && walk.stepX() == Pixels.BGR) {
            return (y, samples, offset) -> System.arraycopy(samples, offset, data, walk.startOfRow(y), length);
        }
        return (y, samples, offset) -> {
            for (int from = offset, to = walk.startOfRow(y); from < offset + length; from += bands) {
                data[to] = samples[from];
                data[to + 1] = samples[from + bands / 2];
                data[to + 2] = samples[from + bands - 1];
                to += walk.stepX();
            }
        };
    }

    /** Converts the colors to sRGB, in place. */
    void convert(@Nullable ICC_Profile profile) {
        for (int top = 0; profile != null && top < size.height(); top += STRIP) {
            Pixels strip = new Pixels(new Size(size.width(), Math.min(STRIP, size.height() - top)), Pixels.BGR);
            int length = strip.rowLength();
            for (int y = 0; y < strip.size().height(); y++) {
                System.arraycopy(data, origin + (top + y) * stride, strip.data(), y * length, length);
            }
            Srgb.convert(strip, profile);
            for (int y = 0; y < strip.size().height(); y++) {
                System.arraycopy(strip.data(), y * length, data, origin + (top + y) * stride, length);
            }
        }
    }
}
