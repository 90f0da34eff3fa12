package io.splitwright.image;

/** The source pixels that make one of the target's, along one axis, with weights that sum to 1. */
final class Taps {
    private static final int LOBES = 3;

    final int first;
    final float[] weights;

    private Taps(double length, double center, double scale, double lean) {
        first = (int) Math.max(0, center - LOBES * scale + 0.5);
        weights = new float[(int) Math.min(Math.ceil(length), center + LOBES * scale + 0.5) - first];
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            double width = Math.min(1, length - (first + i));
            double distance = (first + i + width / 2 - center) / scale;
            double emphasis = (first + i) % 2 == 0 ? 1 + lean : 1 - lean;
            weights[i] = (float) (emphasis * width * sinc(distance) * sinc(distance / LOBES));
            total += weights[i];
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) (weights[i] / total);
        }
    }

    /** For {@code count} pixels. Where they are more than the source has, the filter keeps the source's width. */
    static Taps[] along(double length, int count, double lean) {
        return along(length, 0, length, count, lean);
    }

    /** For pixels that show only {@code span} of the source's, from {@code start} on. */
    static Taps[] along(double length, double start, double span, int count, double lean) {
        double scale = span / count;
        Taps[] taps = new Taps[count];
        for (int i = 0; i < count; i++) {
            taps[i] = new Taps(length, start + (i + 0.5) * scale, Math.max(1, scale), lean);
        }
        return taps;
    }

    int last() {
        return first + weights.length - 1;
    }

    /** The weighted sum of the first band. */
    float apply(float[] samples, int bands) {
        float sum = 0;
        for (int i = 0, at = first * bands; i < weights.length; i++, at += bands) {
            sum += samples[at] * weights[i];
        }
        return sum;
    }

    private static double sinc(double x) {
        return x == 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x);
    }
}
