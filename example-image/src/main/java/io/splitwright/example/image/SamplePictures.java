package io.splitwright.example.image;

import static java.lang.Math.hypot;
import static java.lang.Math.sin;

import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** Something to convert, for a first run. */
final class SamplePictures {
    private SamplePictures() {}

    /** Gives the folder that holds them, and one for the results. */
    static List<String> draw() throws IOException {
        Path in = Files.createTempDirectory("splitwright-example").resolve("in");
        PhotoFiles.write(
                in,
                List.of(
                        paint("sunset.jpg", (x, y) -> hypot(x, y) < 0.35 ? 0.15 : 0.95 + y / 5),
                        paint("wheel.png", (x, y) -> Math.atan2(y, x) / (2 * Math.PI)),
                        paint("patterns/rings.gif", (x, y) -> Math.floor(8 * hypot(x, y)) / 12),
                        paint("patterns/waves.tiff", (x, y) -> 0.55 + sin(9 * y + 2 * sin(4 * x)) / 12)));
        System.out.println("Drew sample pictures in " + in);
        return List.of(in.toString(), in.resolveSibling("out").toString());
    }

    /** The origin of the hue's points is the center, and the top edge is at -1. */
    private static Photo paint(String path, DoubleBinaryOperator hue) {
        BufferedImage picture = new BufferedImage(640, 480, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < 480; y++) {
            for (int x = 0; x < 640; x++) {
                float turns = (float) hue.applyAsDouble((x - 320) / 240.0, (y - 240) / 240.0);
                picture.setRGB(x, y, Color.HSBtoRGB(turns, 0.7f, 0.95f));
            }
        }
        return new Photo(
                path, EncodedImage.encode(picture, ImageFormat.ofName(path).orElseThrow()));
    }
}
