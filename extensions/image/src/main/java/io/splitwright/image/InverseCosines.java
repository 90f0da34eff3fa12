package io.splitwright.image;

/** Turns the kept coefficients of a plane's blocks into samples, 2 by 2 or 4 by 4 for each. */
final class InverseCosines {
    /** The cosines of an eighth of pi and of three eighths, over that of a quarter. */
    private static final float OUTER = 1.306563f;

    private static final float INNER = 0.541196f;

    private final JpegPlane plane;
    /** For each place of a block, the step in which it was stored, with the transform's factor. */
    private final float[] steps;

    InverseCosines(JpegPlane plane) {
        this.plane = plane;
        steps = new float[plane.kept.length];
        for (int at = 0; at < plane.kept.end; at++) {
            steps[plane.kept.places[at]] = (float) plane.quantization[at] / JpegPlane.SIDE;
        }
    }

    /** Fills the rows from {@code top} on with the samples of a row of blocks. */
    void transform(int rowOfBlocks, float[][] rows, int top) {
        int first = rowOfBlocks * plane.blocksInRow * plane.kept.length;
        if (plane.kept == Frequencies.TWO) {
            twoByTwo(first, rows[top], rows[top + 1]);
        } else {
            for (int y = 0; y < 4; y++) {
                fourAcross(first, 4 * y, rows[top + y]);
            }
            fourDown(rows[top], rows[top + 1], rows[top + 2], rows[top + 3]);
        }
    }

    private void twoByTwo(int first, float[] upper, float[] lower) {
        short[] kept = plane.coefficients;
        for (int x = 0, at = first; x < upper.length; x += 2, at += steps.length) {
            float mean = kept[at] * steps[0];
            float across = kept[at + 1] * steps[1];
            float down = kept[at + 2] * steps[2];
            float both = kept[at + 3] * steps[3];
            upper[x] = (mean + down) + (across + both);
            upper[x + 1] = (mean + down) - (across + both);
            lower[x] = (mean - down) + (across - both);
            lower[x + 1] = (mean - down) - (across - both);
        }
    }

    private void fourAcross(int first, int place, float[] row) {
        short[] kept = plane.coefficients;
        for (int x = 0, at = first + place; x < row.length; x += 4, at += steps.length) {
            float mean = kept[at] * steps[place];
            float low = kept[at + 1] * steps[place + 1];
            float middle = kept[at + 2] * steps[place + 2];
            float high = kept[at + 3] * steps[place + 3];
            float outer = OUTER * low + INNER * high;
            float inner = INNER * low - OUTER * high;
            row[x] = mean + middle + outer;
            row[x + 1] = mean - middle + inner;
            row[x + 2] = mean - middle - inner;
            row[x + 3] = mean + middle - outer;
        }
    }

    private static void fourDown(float[] first, float[] second, float[] third, float[] fourth) {
        for (int x = 0; x < first.length; x++) {
            float mean = first[x];
            float middle = third[x];
            float outer = OUTER * second[x] + INNER * fourth[x];
            float inner = INNER * second[x] - OUTER * fourth[x];
            first[x] = mean + middle + outer;
            second[x] = mean - middle + inner;
            third[x] = mean - middle - inner;
            fourth[x] = mean + middle - outer;
        }
    }
}
