package io.splitwright.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** JPEGs of every usual kind, from the JDK's writer, and damaged copies of them. */
final class Jpegs {
    private Jpegs() {}

    /** Brightness has {@code across} by {@code down} samples for each of the colors; none means a gray file. */
    record Kind(int across, int down, boolean progressive, int restartInterval, float quality) {
        byte[] write(BufferedImage picture) throws IOException {
            BufferedImage image = across == 0 ? Images.grayscale(picture) : picture;
            ImageWriter writer = ImageIoPlugins.jdkWriter(ImageFormat.JPEG).createWriterInstance();
            ImageWriteParam param = writer.getDefaultWriteParam();
            param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            param.setCompressionQuality(quality);
            param.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
            IIOMetadataNode tree = Nodes.tree(metadata);
            IIOMetadataNode brightness = Nodes.first(tree, "componentSpec");
            brightness.setAttribute("HsamplingFactor", Integer.toString(Math.max(1, across)));
            brightness.setAttribute("VsamplingFactor", Integer.toString(Math.max(1, down)));
            if (restartInterval > 0) {
                IIOMetadataNode restarts = new IIOMetadataNode("dri");
                restarts.setAttribute("interval", Integer.toString(restartInterval));
                IIOMetadataNode markers = Nodes.first(tree, "markerSequence");
                markers.insertBefore(restarts, markers.getFirstChild());
            }
            metadata.setFromTree(metadata.getNativeMetadataFormatName(), tree);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
                writer.setOutput(out);
                writer.write(null, new IIOImage(image, null, metadata), param);
            }
            return bytes.toByteArray();
        }
    }

    /** At quality 1, blocks are full, and so have no code for their end. */
    static List<Kind> kinds() {
        List<Kind> kinds = new ArrayList<>();
        for (int[] sampling : new int[][] {{0, 0}, {1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {3, 2}}) {
            for (boolean progressive : new boolean[] {false, true}) {
                kinds.add(new Kind(sampling[0], sampling[1], progressive, 0, 0.9f));
                kinds.add(new Kind(sampling[0], sampling[1], progressive, 5, 1));
                kinds.add(new Kind(sampling[0], sampling[1], progressive, 1, 0.5f));
            }
        }
        return kinds;
    }

    /** Waves of color, with sharp edges and grain in some places and none in others. */
    static BufferedImage scene(int width, int height, Random random) {
        double phase = random.nextDouble() * 6;
        return Samples.draw(width, height, BufferedImage.TYPE_3BYTE_BGR, (x, y) -> {
            int light = ((x + y / 3) / 37 + y / 29) % 2 * 70 + (y / 64 % 2 == 0 ? random.nextInt(50) : 0);
            int red = (int) (70 + 50 * Math.sin(phase + x / 23.0));
            int green = (int) (70 + 50 * Math.sin(phase + y / 31.0));
            int blue = (int) (70 + 50 * Math.sin((x - y) / 41.0));
            return (red << 16 | green << 8 | blue) + light * 0x010101;
        });
    }

    /** Changes a bit or a byte, takes bytes out or puts some in, or ends the file early with an end marker. */
    static byte[] damaged(byte[] file, Random random) {
        byte[] copy = file.clone();
        int at = 3 + random.nextInt((random.nextBoolean() ? Math.min(700, file.length) : file.length) - 5);
        byte[] before = Arrays.copyOf(file, at);
        switch (random.nextInt(5)) {
            case 0 -> copy[at] ^= (byte) (1 << random.nextInt(8));
            case 1 -> copy[at] = (byte) (random.nextBoolean() ? 0xff : random.nextInt());
            case 2 -> copy = Samples.insert(file, at, new byte[1 + random.nextInt(20)]);
            case 3 -> copy = Samples.join(before, Arrays.copyOfRange(file, at + 1, file.length));
            default -> copy = Samples.join(before, Samples.ascii("\u00ff\u00d9"));
        }
        return copy;
    }

    /** The peak signal-to-noise ratio, in decibels. */
    static double psnr(BufferedImage first, BufferedImage second) {
        int[] some = Samples.argb(first);
        int[] others = Samples.argb(second);
        double squares = 0;
        for (int i = 0; i < some.length; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                squares += Math.pow((some[i] >> shift & 0xff) - (others[i] >> shift & 0xff), 2);
            }
        }
        return 10 * Math.log10(255.0 * 255 * 3 * some.length / squares);
    }
}
