package io.splitwright.image;

import java.util.Arrays;

/** One component of a JPEG, with only the lowest frequencies of each block of 8 by 8 samples. */
final class JpegPlane {
    static final int SIDE = 8;
    static final int LAST = 63;

    final Frequencies kept;
    final int id;
    /** Its blocks in each unit of a scan that has several components. */
    final int across;

    final int down;
    final int quantizationSlot;

    /** Its size in samples, of which the last may stand for less than a whole one. */
    double width;

    double height;
    /** With the blocks that only fill up the last unit. */
    int blocksInRow;

    short[] coefficients = {};
    /** For each block of a progressive image, a bit for each coefficient that is not zero so far. */
    long[] known = {};

    int[] quantization = {};

    /** For each coefficient, how many of its low bits are still to come; -1 before its first scan. */
    private final int[] missingBits = new int[LAST + 1];

    JpegPlane(Frequencies kept, int id, int sampling, int quantizationSlot) {
        this.kept = kept;
        this.id = id;
        this.across = sampling >> 4 & 15;
        this.down = sampling & 15;
        this.quantizationSlot = quantizationSlot;
        Arrays.fill(missingBits, -1);
    }

    Size blocks() {
        return new Size((int) Math.ceil(width / SIDE), (int) Math.ceil(height / SIDE));
    }

    /** Notes a scan, which must go on where the last one for these coefficients stopped. */
    void advance(int first, int last, int missingBefore, int missingAfter) throws UnusualJpeg {
        UnusualJpeg.unless(first == 0 || missingBits[0] >= 0);
        for (int at = first; at <= last; at++) {
            UnusualJpeg.unless(missingBits[at] == (missingBefore == 0 ? -1 : missingBefore));
            missingBits[at] = missingAfter;
        }
    }

    boolean isComplete() {
        return Arrays.stream(missingBits).allMatch(bits -> bits == 0);
    }
}
