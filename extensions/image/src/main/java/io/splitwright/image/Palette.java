package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Picks a GIF's colors by cutting the set of colors in two where it varies most, again and again. An image with few
 * enough colors keeps them exactly. The JDK's own choice can be far off, and drops all but opaque pixels.
 */
final class Palette {
    private static final int COLORS = 256;
    private static final int CLEAR = 1 << 24;

    private Palette() {}

    /** Pixels that are wholly transparent stay so, and those that are partly so are shown over white. */
    static BufferedImage reduce(Pixels pixels) {
        int[] colors = colorsOf(pixels);
        int[] sorted = colors.clone();
        Arrays.sort(sorted);
        List<Shade> shades = new ArrayList<>();
        for (int start = 0, end = 0; start < sorted.length && sorted[start] != CLEAR; start = end) {
            while (end < sorted.length && sorted[end] == sorted[start]) {
                end++;
            }
            shades.add(new Shade(sorted[start], end - start));
        }
        boolean clear = sorted[sorted.length - 1] == CLEAR;
        int[] distinct = shades.stream().mapToInt(Shade::rgb).toArray();

        int[] palette = new int[COLORS];
        byte[] indexes = new byte[distinct.length];
        int next = 0;
        for (Group group : cut(shades, clear ? COLORS - 1 : COLORS)) {
            for (Shade shade : group.shades) {
                indexes[Arrays.binarySearch(distinct, shade.rgb)] = (byte) next;
            }
            palette[next++] = group.meanColor();
        }

        IndexColorModel model =
                new IndexColorModel(8, COLORS, palette, 0, false, clear ? COLORS - 1 : -1, DataBuffer.TYPE_BYTE);
        Size size = pixels.size();
        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] data = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < data.length; i++) {
            data[i] = colors[i] == CLEAR ? (byte) (COLORS - 1) : indexes[Arrays.binarySearch(distinct, colors[i])];
        }
        return image;
    }

    private static int[] colorsOf(Pixels pixels) {
        byte[] source = pixels.data();
        boolean alpha = pixels.bands() == Pixels.ABGR;
        byte[] bgr = pixels.overWhite().data();
        int[] colors = new int[bgr.length / Pixels.BGR];
        for (int i = 0, at = 0; i < colors.length; i++, at += Pixels.BGR) {
            colors[i] = alpha && source[i * Pixels.ABGR] == 0
                    ? CLEAR
                    : (bgr[at] & 0xff) | (bgr[at + 1] & 0xff) << 8 | (bgr[at + 2] & 0xff) << 16;
        }
        return colors;
    }

    private static Iterable<Group> cut(List<Shade> shades, int most) {
        PriorityQueue<Group> groups = new PriorityQueue<>(Comparator.comparingDouble(group -> -group.error));
        groups.add(new Group(shades));
        while (groups.size() < most && groups.element().error > 0) {
            Group worst = groups.remove();
            List<Shade> low = new ArrayList<>();
            List<Shade> high = new ArrayList<>();
            for (Shade shade : worst.shades) {
                (shade.sample(worst.widest) > worst.means[worst.widest] ? high : low).add(shade);
            }
            groups.add(new Group(low));
            groups.add(new Group(high));
        }
        return groups;
    }

    private record Shade(int rgb, int count) {
        int sample(int band) {
            return (rgb >> (8 * band)) & 0xff;
        }
    }

    /** Shades that share an entry of the palette, with the squared error of that in the band where it is largest. */
    private static final class Group {
        final List<Shade> shades;
        final double[] means = new double[3];
        int widest;
        double error;

        Group(List<Shade> shades) {
            this.shades = shades;
            long count = shades.stream().mapToLong(Shade::count).sum();
            for (int band = 0; band < means.length; band++) {
                long sum = 0;
                for (Shade shade : shades) {
                    sum += (long) shade.sample(band) * shade.count;
                }
                means[band] = (double) sum / Math.max(1, count);
                double squares = 0;
                for (Shade shade : shades) {
                    double off = shade.sample(band) - means[band];
                    squares += off * off * shade.count;
                }
                if (squares > error) {
                    error = squares;
                    widest = band;
                }
            }
        }

        int meanColor() {
            return (int) (Math.round(means[0]) | Math.round(means[1]) << 8 | Math.round(means[2]) << 16);
        }
    }
}
