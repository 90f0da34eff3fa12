package io.splitwright.image;

import static io.splitwright.image.JpegPlane.KEPT;
import static io.splitwright.image.JpegPlane.SIDE;

import java.util.List;

/**
 * Makes a small picture from a JPEG's lowest frequencies. Each block gives 2 by 2 samples, each plane is filtered at
 * its own resolution, and only the result's pixels have their colors worked out.
 */
final class JpegMiniature {
    /** How many of a plane's samples, along each axis, one of ours stands for. */
    static final int STEP = SIDE / 2;

    private JpegMiniature() {}

    /** Gives BGR pixels. */
    static Pixels of(JpegCoefficients coefficients, Size wanted) {
        List<Strip> strips = coefficients.planes().stream()
                .map(plane -> new Strip(plane, wanted))
                .toList();
        boolean gray = strips.size() == Pixels.GRAY;
        for (int row = 0; row < coefficients.rowsOfUnits(); row++) {
            for (Strip strip : strips) {
                strip.transform(row);
            }
            if (!gray) {
                YCbCr.clip(strips.get(0).rows, strips.get(1).rows, strips.get(2).rows);
            }
            for (Strip strip : strips) {
                strip.filter(row);
            }
        }
        float[] light = strips.get(0).result;
        float[] blue = gray ? new float[light.length] : strips.get(1).result;
        float[] red = gray ? blue : strips.get(2).result;
        Pixels pixels = new Pixels(wanted, Pixels.BGR);
        YCbCr.toBgr(light, blue, red, pixels.data());
        return pixels;
    }

    /** A plane's samples in one row of units, on their way through the filter. */
    private static final class Strip {
        final float[][] rows;
        final float[] result;

        private final JpegPlane plane;
        private final Taps[] columns;
        private final LanczosRows filter;

        Strip(JpegPlane plane, Size wanted) {
            this.plane = plane;
            rows = new float[2 * plane.down][2 * plane.blocksInRow];
            result = new float[Math.toIntExact(wanted.pixels())];
            columns = Taps.along(plane.width / STEP, wanted.width(), 0);
            filter = new LanczosRows(Taps.along(plane.height / STEP, wanted.height(), 0), this::filterAcross);
        }

        void transform(int rowOfUnits) {
            for (int y = 0; y < plane.down; y++) {
                transform(rowOfUnits * plane.down + y, rows[2 * y], rows[2 * y + 1]);
            }
        }

        /** The inverse cosine transform of 2 by 2 points, for a row of blocks. */
        private void transform(int row, float[] upper, float[] lower) {
            short[] kept = plane.coefficients;
            float forMean = (float) plane.quantization[0] / SIDE;
            float forAcross = (float) plane.quantization[1] / SIDE;
            float forDown = (float) plane.quantization[2] / SIDE;
            float forBoth = (float) plane.quantization[4] / SIDE;
            for (int x = 0, at = row * plane.blocksInRow * KEPT; x < upper.length; x += 2, at += KEPT) {
                float mean = kept[at] * forMean;
                float across = kept[at + 1] * forAcross;
                float down = kept[at + 2] * forDown;
                float both = kept[at + 4] * forBoth;
                upper[x] = (mean + down) + (across + both);
                upper[x + 1] = (mean + down) - (across + both);
                lower[x] = (mean - down) + (across - both);
                lower[x + 1] = (mean - down) - (across - both);
            }
        }

        void filter(int rowOfUnits) {
            for (int y = 0; y < rows.length; y++) {
                filter.accept(rowOfUnits * rows.length + y, rows[y]);
            }
        }

        private void filterAcross(float[] samples, int y) {
            for (int x = 0; x < columns.length; x++) {
                result[y * columns.length + x] = columns[x].apply(samples, 1);
            }
        }
    }
}
