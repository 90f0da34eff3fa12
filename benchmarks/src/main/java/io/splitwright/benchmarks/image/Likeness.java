package io.splitwright.benchmarks.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Checks two folders of thumbnails of {@link Photographs}. */
final class Likeness {
    static final int BOX = 256;
    /** The mean difference of a sample, out of 255, that two filters and a JPEG encoder may leave. */
    private static final double TOLERANCE = 2.5;

    private Likeness() {}

    /** The pictures must agree, and ours must show nothing of the stripes. The peers may alias. */
    static boolean holds(List<Path> files, Path ours, Path other) throws IOException {
        for (Path file : files) {
            BufferedImage a = ImageIO.read(ours.resolve(file.getFileName()).toFile());
            BufferedImage b = ImageIO.read(other.resolve(file.getFileName()).toFile());
            if (a.getWidth() != b.getWidth()
                    || a.getHeight() != b.getHeight()
                    || distance(a, b) > TOLERANCE
                    || moire(a) > TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    private static double distance(BufferedImage a, BufferedImage b) {
        int[] first = a.getRaster().getPixels(0, 0, BOX, a.getHeight(), (int[]) null);
        int[] second = b.getRaster().getPixels(0, 0, BOX, b.getHeight(), (int[]) null);
        return IntStream.range(0, first.length)
                .map(i -> Math.abs(first[i] - second[i]))
                .average()
                .orElseThrow();
    }

    /** How far the pixels of a striped row are from the mean of their neighbors. */
    private static double moire(BufferedImage image) {
        int[] row = image.getRaster().getSamples(0, image.getHeight() / 16, BOX, 1, 1, (int[]) null);
        return IntStream.range(1, BOX - 1)
                .mapToDouble(x -> Math.abs(row[x] - (row[x - 1] + row[x + 1]) / 2.0))
                .average()
                .orElseThrow();
    }
}
