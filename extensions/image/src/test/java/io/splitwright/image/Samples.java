package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures and files for tests, made without the code under test. */
final class Samples {
    static final int RED = 0xffff0000;
    static final int GREEN = 0xff00ff00;
    static final int BLUE = 0xff0000ff;
    static final int BLACK = 0xff000000;
    static final int WHITE = 0xffffffff;

    private Samples() {}

    static BufferedImage draw(int width, int height, int type, IntBinaryOperator argb) {
        BufferedImage image = new BufferedImage(width, height, type);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                image.setRGB(x, y, argb.applyAsInt(x, y));
            }
        }
        return image;
    }

    /** 64 by 32: red and green above, blue and black below. */
    static BufferedImage quarters() {
        int[] colors = {RED, GREEN, BLUE, BLACK};
        return draw(64, 32, BufferedImage.TYPE_INT_RGB, (x, y) -> colors[y / 16 * 2 + x / 32]);
    }

    static byte[] file(String format, BufferedImage... pages) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            if (pages.length == 1) {
                writer.write(pages[0]);
            } else {
                writer.prepareWriteSequence(null);
                for (BufferedImage page : pages) {
                    writer.writeToSequence(new IIOImage(page, null, null), null);
                }
                writer.endWriteSequence();
            }
        }
        return bytes.toByteArray();
    }

    static byte[] progressiveJpeg(BufferedImage image) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam param = writer.getDefaultWriteParam();
        param.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), param);
        }
        return bytes.toByteArray();
    }

    /** An uncompressed TIFF of 8-bit samples. {@code tags} are further pairs of a tag and its value, or overrides. */
    static byte[] tiff(int width, int height, byte[] samples, int... tags) {
        int bands = samples.length / (width * height);
        Map<Integer, Integer> all = new TreeMap<>(
                Map.of(256, width, 257, height, 258, 8, 262, 2, 273, 8, 277, bands, 278, height, 279, samples.length));
        for (int i = 0; i < tags.length; i += 2) {
            all.put(tags[i], tags[i + 1]);
        }
        ByteBuffer file = ByteBuffer.allocate(14 + samples.length + 12 * all.size());
        file.putInt(0x4d4d002a).putInt(8 + samples.length).put(samples).putShort((short) all.size());
        all.forEach((tag, value) ->
                file.putShort(tag.shortValue()).putShort((short) 3).putInt(1).putInt(value << 16));
        return file.array();
    }

    static byte[] exif(int orientation) {
        return tiff(1, 1, new byte[2], 274, orientation);
    }

    static byte[] withSegment(byte[] jpeg, int marker, String preamble, byte[] data) {
        byte[] body = join(ascii(preamble), data);
        byte[] head = ByteBuffer.allocate(4)
                .putInt((0xff00 | marker) << 16 | body.length + 2)
                .array();
        return insert(jpeg, 20, join(head, body));
    }

    static byte[] withChunk(byte[] png, String type, byte[] data) {
        return insert(png, 33, pngChunk(type, data));
    }

    static byte[] pngChunk(String type, byte[] data) {
        byte[] body = join(ascii(type), data);
        CRC32 checksum = new CRC32();
        checksum.update(body);
        return ByteBuffer.allocate(body.length + 8)
                .putInt(data.length)
                .put(body)
                .putInt((int) checksum.getValue())
                .array();
    }

    static byte[] riffChunk(String type, byte[]... parts) {
        byte[] data = join(parts);
        return ByteBuffer.allocate(8 + data.length + data.length % 2)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(ascii(type))
                .putInt(data.length)
                .put(data)
                .array();
    }

    static byte[] insert(byte[] file, int at, byte[] part) {
        return join(Arrays.copyOf(file, at), part, Arrays.copyOfRange(file, at, file.length));
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    static int[] argb(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    static void assertColor(int actual, int expected, int tolerance) {
        for (int shift = 0; shift < 32; shift += 8) {
            assertThat(Math.abs((actual >> shift & 0xff) - (expected >> shift & 0xff)))
                    .as("%08x against %08x", actual, expected)
                    .isLessThanOrEqualTo(tolerance);
        }
    }
}
