package io.splitwright.cli.project;

import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageFormat;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Starts a project for images. */
@Command(name = "image-job", description = "A job that makes thumbnails of a folder of images, and lists them in CSV.")
final class NewImageJob implements Subcommand {
    private static final String SAMPLE = Project.RESOURCES + "photos";

    @Mixin
    Project project = new Project();

    @Override
    public int run(Terminal terminal) throws IOException {
        project.check();
        project.set("record", "Photo")
                .set("job", "Thumbnails")
                .set("sample", SAMPLE)
                .set("purpose", "Makes thumbnails of a folder of images, and lists them in CSV.");
        project.addSource("main", "Photo", project.filled("Photo.java"));
        project.addSource("main", "Thumbnails", project.filled("Thumbnails.java"));
        project.addSource("test", "ThumbnailsTest", project.filled("ThumbnailsTest.java"));
        project.add(SAMPLE + "/colors.png", picture());
        project.write(List.of("runtime-image"), terminal);
        return FINE;
    }

    private static byte[] picture() {
        BufferedImage image = new BufferedImage(640, 480, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, (x / 80 * 36) << 16 | (y / 80 * 50) << 8 | 160);
            }
        }
        return EncodedImage.encode(image, ImageFormat.PNG).bytes();
    }
}
