package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.math.BigDecimal;
import java.math.MathContext;

/** The values that a deep image uses, and whether scaling from its declared range would show them. */
final class Contrast {
    /** Filters and color conversions overshoot a little. */
    private static final double OVERSHOOT = 1.0 / 16;
    /** So many highlights may be cut off. */
    private static final double CLIPPED_SHARE = 0.05;
    /** No viewer scales measurements from their type's range, so a few faint shades are not their picture. */
    private static final int FEWEST_SHADES = 16;

    private final Depth depth;
    private final boolean gray;
    private final Lowest lowest = new Lowest();
    private final Lowest negatedHighest = new Lowest();
    private long samples;
    private long clipped;
    private boolean colorVaries;
    private boolean alphaVaries;

    Contrast(DeepPixels pixels) {
        depth = pixels.depth();
        gray = pixels.colors() == 1;
        int bands = pixels.bands();
        int colors = pixels.colors();
        double[] first = pixels.newRow();
        double[] row = pixels.newRow();
        pixels.read(0, first);
        for (int y = 0; y < pixels.size().height(); y++) {
            pixels.read(y, row);
            for (int at = 0; at < row.length; at += bands) {
                for (int band = 0; band < colors; band++) {
                    colorVaries |= row[at + band] != first[band];
                    add(row[at + band]);
                }
                alphaVaries |= bands > colors && row[at + colors] != first[colors];
            }
        }
    }

    private void add(double value) {
        if (Double.isFinite(value)) {
            double slack = OVERSHOOT * (depth.high() - depth.low());
            samples++;
            clipped += value < depth.low() - slack || value > depth.high() + slack ? 1 : 0;
            lowest.add(value);
            negatedHighest.add(-value);
        }
    }

    double min() {
        return lowest.value;
    }

    double max() {
        return -negatedHighest.value;
    }

    boolean isInRange() {
        return clipped == 0;
    }

    /** From the lowest sample to the highest; the declared range if all are equal. */
    Depth rangeInUse() {
        return min() < max() ? new Depth(depth.kind(), min(), max()) : depth;
    }

    /** Refuses an image that a scale from 0 to {@code top} would leave blank, or cut off. */
    void requireShown(int top, String wayOut) {
        boolean cutOff = clipped > CLIPPED_SHARE * samples;
        if (cutOff || (colorVaries && !alphaVaries && isBlank(top))) {
            throw new BadRecordException("its " + depth.kind().label + " samples run from " + shown(min()) + " to "
                    + shown(max()) + ", so scaled from their declared range of "
                    + shown(depth.low()) + " to " + shown(depth.high()) + ", the image would be "
                    + (cutOff ? "blank wherever they lie outside it" : "blank") + "; " + wayOut);
        }
    }

    /** A hot pixel, or a value that marks missing data, gives no contrast to the samples between the extremes. */
    private boolean isBlank(int top) {
        long between = samples - lowest.count - negatedHighest.count;
        return isBlank(min(), max(), top)
                || (gray && between > samples / 3 && isBlank(lowest.next, -negatedHighest.next, top));
    }

    private boolean isBlank(double from, double to, int top) {
        int brightest = depth.level(to, top);
        int shades = brightest - depth.level(from, top) + 1;
        return from < to
                && (depth.kind() == Depth.Kind.UNSIGNED_16 ? shades == 1 || brightest == 1 : shades < FEWEST_SHADES);
    }

    private static String shown(double value) {
        return value == (long) value
                ? Long.toString((long) value)
                : new BigDecimal(value, new MathContext(6)).stripTrailingZeros().toString();
    }

    /** The lowest value, how often it occurs, and the next above it. */
    private static final class Lowest {
        double value = Double.POSITIVE_INFINITY;
        double next = Double.POSITIVE_INFINITY;
        long count;

        void add(double sample) {
            if (sample < value) {
                next = value;
                value = sample;
                count = 1;
            } else if (sample == value) {
                count++;
            } else if (sample < next) {
                next = sample;
            }
        }
    }
}
