package io.splitwright.cookbook.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThumbnailsTest {
    @Test
    void eachGoodImageGetsAThumbnailAndARow(@TempDir Path folder) throws Exception {
        Path in = Files.createDirectories(folder.resolve("in/a")).getParent();
        Path out = folder.resolve("out");
        ImageIO.write(
                new BufferedImage(1024, 512, BufferedImage.TYPE_INT_RGB),
                "png",
                in.resolve("a/b.png").toFile());
        ImageIO.write(
                new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB),
                "jpeg",
                in.resolve("a/b.jpg").toFile());
        Files.writeString(in.resolve("broken.jpg"), "no picture");
        Configuration conf = new Configuration();
        conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());

        assertThat(ToolRunner.run(conf, new ThumbnailsDriver(), new String[] {in.toString(), out.toString()}))
                .isZero();

        assertThat(ImageIO.read(out.resolve("a/b.png.jpg").toFile()).getHeight())
                .isEqualTo(128);
        assertThat(ImageIO.read(out.resolve("a/b.jpg.jpg").toFile()).getHeight())
                .isEqualTo(20);
        try (Stream<Thumbnails.Row> rows = Thumbnails_RowFiles.read(out.resolve("manifest"))) {
            assertThat(rows)
                    .containsExactlyInAnyOrder(
                            new Thumbnails.Row("a/b.png", "a/b.png.jpg", 1024, 512, Optional.empty()),
                            new Thumbnails.Row("a/b.jpg", "a/b.jpg.jpg", 30, 20, Optional.empty()));
        }
    }
}
