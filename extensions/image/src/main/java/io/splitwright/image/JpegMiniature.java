package io.splitwright.image;

import java.util.List;
import java.util.Optional;

/**
 * Makes a small picture from a JPEG's lowest frequencies. Each block gives a few samples, each plane is filtered at
 * its own resolution, and only the result's pixels have their colors worked out.
 */
final class JpegMiniature {
    /** A smaller image is decoded in full within milliseconds, so only a great saving is worth other shades. */
    private static final long LARGE = 1_000_000;

    private JpegMiniature() {}

    /** The fewest that leave the filter enough to do; nothing if the picture is to be too large for any. */
    static Optional<Frequencies> enoughFor(Size wanted, Size stored) {
        int coarse = Shrinker.coarseFactor(stored, wanted);
        if (coarse >= Frequencies.TWO.step()) {
            return Optional.of(Frequencies.TWO);
        }
        return coarse >= Frequencies.FOUR.step() && stored.pixels() >= LARGE
                ? Optional.of(Frequencies.FOUR)
                : Optional.empty();
    }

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
        private final InverseCosines cosines;
        private final Taps[] columns;
        private final LanczosRows filter;

        Strip(JpegPlane plane, Size wanted) {
            this.plane = plane;
            rows = new float[plane.kept.side * plane.down][plane.kept.side * plane.blocksInRow];
            cosines = new InverseCosines(plane);
            result = new float[Math.toIntExact(wanted.pixels())];
            columns = Taps.along(plane.width / plane.kept.step(), wanted.width(), 0);
            filter = new LanczosRows(
                    Taps.along(plane.height / plane.kept.step(), wanted.height(), 0), this::filterAcross);
        }

        void transform(int rowOfUnits) {
            for (int y = 0; y < plane.down; y++) {
                cosines.transform(rowOfUnits * plane.down + y, rows, y * plane.kept.side);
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
