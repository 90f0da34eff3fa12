package io.splitwright.example.image;

import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Something to convert, for a first run. */
final class SamplePictures {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;

    private SamplePictures() {}

    /** Gives the ARGB color of a point. The origin is the center, and the top edge is at -1. */
    private interface Paint {
        int at(double x, double y);
    }

    static void draw(Path folder) throws IOException {
        write(
                folder.resolve("sunset.jpg"),
                (x, y) -> Math.hypot(x, y - 0.2) < 0.35 && y < 0.3
                        ? 0xffffe9a8
                        : y < 0.3 ? hue(0.95 + y / 5) : 0xff173a5e);
        write(
                folder.resolve("wheel.png"),
                (x, y) -> Math.hypot(x, y) < 0.9 ? hue(Math.atan2(y, x) / (2 * Math.PI)) : 0);
        write(folder.resolve("patterns/rings.gif"), (x, y) -> hue(Math.floor(8 * Math.hypot(x, y)) / 12));
        write(folder.resolve("patterns/waves.tiff"), (x, y) -> hue(0.55 + Math.sin(9 * y + 2 * Math.sin(4 * x)) / 12));
    }

    private static int hue(double turns) {
        return Color.HSBtoRGB((float) turns, 0.7f, 0.95f);
    }

    private static void write(Path file, Paint paint) throws IOException {
        BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                picture.setRGB(x, y, paint.at((2.0 * x - WIDTH) / HEIGHT, (2.0 * y - HEIGHT) / HEIGHT));
            }
        }
        Files.createDirectories(file.getParent());
        Files.write(
                file,
                EncodedImage.encode(picture, ImageFormat.ofName(file.toString()).orElseThrow())
                        .bytes());
    }
}
