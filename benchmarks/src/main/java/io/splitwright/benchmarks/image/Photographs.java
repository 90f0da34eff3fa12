package io.splitwright.benchmarks.image;

import io.splitwright.benchmarks.harness.Data;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/**
 * Draws pictures that cost a decoder what a phone's photographs do: 4:2:0 JPEG at quality 0.9, about 2 bits
 * a pixel. Each has smooth color, grain, and a band of stripes too fine for a thumbnail, where aliasing would show.
 */
enum Photographs {
    BASELINE,
    PROGRESSIVE;

    private static final int GRAIN = 15;
    /** Drawing a photograph takes longer than shrinking it, so further files are hard links to these few. */
    private static final int DISTINCT = 6;

    /** Writes so many of each kind. */
    static void write(Data data, int count) throws IOException {
        Random random = data.random();
        for (int i = 0; i < Math.min(count, DISTINCT); i++) {
            BufferedImage image = draw(4000, 3000, random);
            for (Photographs kind : values()) {
                Files.createDirectories(kind.folder(data));
                List<Path> files = kind.files(data, count);
                kind.write(image, files.get(i));
                for (int copy = i + DISTINCT; copy < count; copy += DISTINCT) {
                    Files.createLink(files.get(copy), files.get(i));
                }
            }
        }
    }

    Path folder(Data data) {
        return data.dir().resolve(name());
    }

    List<Path> files(Data data, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> folder(data).resolve("photo" + i + ".jpg"))
                .toList();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT) + " 12-megapixel JPEGs";
    }

    private void write(BufferedImage image, Path file) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam param = writer.getDefaultWriteParam();
        param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        param.setCompressionQuality(0.9f);
        param.setProgressiveMode(this == PROGRESSIVE ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        try (ImageOutputStream out = new FileImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), param);
        } finally {
            writer.dispose();
        }
    }

    private static BufferedImage draw(int width, int height, Random random) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        byte[] samples = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int[][] across = {wave(width, random), wave(width, random), wave(width, random)};
        int[][] down = {wave(height, random), wave(height, random), wave(height, random)};
        int[] grain = random.ints(2L * width, 0, GRAIN).toArray();
        int[] stripes = new int[width];
        for (int x = 0; x < width; x++) {
            // The period falls from 16 pixels to 2.
            stripes[x] = (int) (35 * Math.cos(2 * Math.PI * x * (1.0 / 16 + 7.0 / 32 * x / width)));
        }
        for (int y = 0, next = 0; y < height; y++) {
            int shift = random.nextInt(width);
            int striped = y < height / 8 ? 1 : 0;
            for (int x = 0; x < width; x++) {
                int light = 120 + grain[x + shift] + striped * stripes[x];
                for (int band = 0; band < 3; band++) {
                    samples[next++] = (byte) (light + across[band][x] + down[band][y]);
                }
            }
        }
        return image;
    }

    private static int[] wave(int length, Random random) {
        double turns = 1 + 5 * random.nextDouble();
        double phase = random.nextDouble();
        int[] wave = new int[length];
        for (int i = 0; i < length; i++) {
            wave[i] = (int) (40 * Math.sin(2 * Math.PI * (phase + turns * i / length)));
        }
        return wave;
    }
}
