package io.splitwright.image;

import java.util.ArrayDeque;
import java.util.Deque;

/** A three-lobed Lanczos filter that shrinks an image as its rows arrive, holding only the rows under way. */
final class Lanczos {
    private static final int LOBES = 3;

    private final Pixels target;
    private final Taps[] columns;
    private final Taps[] rows;
    /** The weighted sums for the target's rows from {@link #finished} on, still as wide as the source. */
    private final Deque<float[]> underWay = new ArrayDeque<>();

    private int finished;

    /** The source's size is fractional where its last column or row stands for less than a whole one. */
    Lanczos(Pixels target, double width, double height, double lean) {
        this.target = target;
        columns = Taps.along(width, target.size().width(), lean);
        rows = Taps.along(height, target.size().height(), lean);
    }

    /** Takes the next row, or row 0 to start again. It may change the array. */
    void accept(int y, float[] samples) {
        if (y == 0) {
            finished = 0;
        }
        if (target.bands() == Pixels.ABGR) {
            premultiply(samples);
        }
        while (finished + underWay.size() < rows.length && rows[finished + underWay.size()].first <= y) {
            underWay.addLast(new float[samples.length]);
        }
        int row = finished;
        for (float[] sums : underWay) {
            Taps taps = rows[row++];
            add(samples, taps.weights[y - taps.first], sums);
        }
        while (!underWay.isEmpty() && rows[finished].last() == y) {
            filterAcross(underWay.removeFirst(), finished++);
        }
    }

    private static void premultiply(float[] samples) {
        for (int at = 0; at < samples.length; at += Pixels.ABGR) {
            for (int band = 1; band < Pixels.ABGR; band++) {
                samples[at + band] *= samples[at];
            }
        }
    }

    private static void add(float[] samples, float weight, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += samples[i] * weight;
        }
    }

    private void filterAcross(float[] samples, int y) {
        byte[] data = target.data();
        int bands = target.bands();
        int next = y * target.rowLength();
        for (Taps taps : columns) {
            float gain = 1;
            if (bands != Pixels.BGR) {
                float grayOrAlpha = taps.apply(samples, bands);
                data[next++] = toByte(grayOrAlpha);
                gain = grayOrAlpha > 0 ? 1 / grayOrAlpha : 0;
            }
            if (bands != Pixels.GRAY) {
                // Three sums in one loop do not wait for each other.
                float blue = 0;
                float green = 0;
                float red = 0;
                int at = (taps.first + 1) * bands - Pixels.BGR;
                for (float weight : taps.weights) {
                    blue += samples[at] * weight;
                    green += samples[at + 1] * weight;
                    red += samples[at + 2] * weight;
                    at += bands;
                }
                data[next++] = toByte(blue * gain);
                data[next++] = toByte(green * gain);
                data[next++] = toByte(red * gain);
            }
        }
    }

    private static byte toByte(float sample) {
        return (byte) Math.max(0, Math.min(255, (int) (sample + 0.5f)));
    }

    /** The source pixels that make one of the target's, along one axis, with weights that sum to 1. */
    private static final class Taps {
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

        static Taps[] along(double length, int count, double lean) {
            double scale = length / count;
            Taps[] taps = new Taps[count];
            for (int i = 0; i < count; i++) {
                taps[i] = new Taps(length, (i + 0.5) * scale, scale, lean);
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
}
