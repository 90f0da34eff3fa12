package io.splitwright.image;

import java.util.ArrayDeque;
import java.util.Deque;

/** The filter of {@link Lanczos} for deep samples. It gives no value beyond those that the source has. */
final class DeepLanczos {
    private final DeepPixels source;
    private final Contrast values;
    private final Taps[] columns;
    private final int bands;
    private final int colors;

    private DeepLanczos(DeepPixels source, int width) {
        this.source = source;
        values = new Contrast(source);
        columns = Taps.along(source.size().width(), width, 0);
        bands = source.bands();
        colors = source.colors();
    }

    static DeepPixels shrink(DeepPixels source, Size wanted) {
        DeepPixels target = new DeepPixels(wanted, source.bands(), source.depth());
        DeepLanczos filter = new DeepLanczos(source, wanted.width());
        double[] buffer = source.newRow();
        Deque<double[]> window = new ArrayDeque<>();
        int read = 0;
        int y = 0;
        for (Taps taps : Taps.along(source.size().height(), wanted.height(), 0)) {
            while (read <= taps.last()) {
                window.addLast(filter.across(read++, buffer));
            }
            while (window.size() > taps.weights.length) {
                window.removeFirst();
            }
            double[] sums = target.newRow();
            int tap = 0;
            for (double[] row : window) {
                double weight = taps.weights[tap++];
                for (int i = 0; i < sums.length; i++) {
                    sums[i] += row[i] * weight;
                }
            }
            target.write(y++, filter.finish(sums));
        }
        return target;
    }

    /** One row at the target's width, with its colors weighted by their alpha. */
    private double[] across(int y, double[] row) {
        source.read(y, row);
        double[] sums = new double[columns.length * bands];
        for (int x = 0; x < columns.length; x++) {
            int at = columns[x].first * bands;
            for (float weight : columns[x].weights) {
                double cover =
                        bands > colors ? row[at + colors] - source.depth().low() : 1;
                for (int band = 0; band < bands; band++) {
                    sums[x * bands + band] += weight * cover * (band < colors ? row[at + band] : 1);
                }
                at += bands;
            }
        }
        return sums;
    }

    private double[] finish(double[] sums) {
        Depth depth = source.depth();
        for (int at = 0; at < sums.length; at += bands) {
            double cover = bands > colors ? sums[at + colors] : 1;
            for (int band = 0; band < colors; band++) {
                double value = cover > 0 ? sums[at + band] / cover : 0;
                sums[at + band] = Math.max(values.min(), Math.min(values.max(), value));
            }
            if (bands > colors) {
                sums[at + colors] = Math.min(depth.high(), depth.low() + Math.max(0, cover));
            }
        }
        return sums;
    }
}
