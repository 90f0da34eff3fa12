package io.splitwright.image;

/** A three-lobed Lanczos filter that resizes an image as its rows arrive, holding only the rows under way. */
final class Lanczos {
    private final Pixels target;
    private final Taps[] columns;
    private final LanczosRows rows;

    /** The source's size is fractional where its last column or row stands for less than a whole one. */
    Lanczos(Pixels target, double width, double height, double lean) {
        this(
                target,
                Taps.along(width, target.size().width(), lean),
                Taps.along(height, target.size().height(), lean));
    }

    private Lanczos(Pixels target, Taps[] columns, Taps[] rows) {
        this.target = target;
        this.columns = columns;
        this.rows = new LanczosRows(rows, this::filterAcross);
    }

    /** What {@link Images#resizeAndCrop} keeps of an image of the size {@code full}, from a shrunk copy of it. */
    static Pixels middle(Pixels shrunk, Size full, Size wanted) {
        Size kept = wanted.within(full);
        Pixels target = new Pixels(wanted, shrunk.bands());
        Lanczos filter = new Lanczos(
                target,
                middle(shrunk.size().width(), full.width(), kept.width(), wanted.width()),
                middle(shrunk.size().height(), full.height(), kept.height(), wanted.height()));
        float[] row = new float[shrunk.rowLength()];
        for (int y = 0; y < shrunk.size().height(); y++) {
            for (int i = 0; i < row.length; i++) {
                row[i] = shrunk.data()[y * row.length + i] & 0xff;
            }
            filter.accept(y, row);
        }
        return target;
    }

    private static Taps[] middle(int shrunk, int full, int kept, int wanted) {
        double scale = (double) shrunk / full;
        int before = (full - kept) / 2;
        return Taps.along(shrunk, before * scale, kept * scale, wanted, 0);
    }

    /** Takes the next row, or row 0 to start again. It may change the array. */
    void accept(int y, float[] samples) {
        if (target.bands() == Pixels.ABGR) {
            premultiply(samples);
        }
        rows.accept(y, samples);
    }

    private static void premultiply(float[] samples) {
        for (int at = 0; at < samples.length; at += Pixels.ABGR) {
            for (int band = 1; band < Pixels.ABGR; band++) {
                samples[at + band] *= samples[at];
            }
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

    static byte toByte(float sample) {
        return (byte) Math.max(0, Math.min(255, (int) (sample + 0.5f)));
    }
}
