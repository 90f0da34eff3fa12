package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A JVM with a small heap and no temporary directory, whose ImageIO has not found TwelveMonkeys. */
class TightJvmTest {
    @Test
    void decodesWhatFitsAndNamesTheSettingForWhatDoesNot(@TempDir Path dir) throws Exception {
        BufferedImage large = new BufferedImage(4000, 4000, BufferedImage.TYPE_3BYTE_BGR);
        List<byte[]> files = List.of(
                Samples.file("tiff", Samples.quarters()),
                Samples.withSegment(Samples.file("jpeg", Samples.quarters()), 0xe2, "ICC_PROFILE\0\1\1", new byte[200]),
                Samples.file("jpeg", large),
                BadImageTest.pngClaiming(15_000),
                BadImageTest.pngClaiming(3_200));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + dir.resolve("absent"),
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName()));
        for (byte[] file : files) {
            command.add(Files.write(dir.resolve("image" + command.size()), file).toString());
        }
        Process child = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();

        assertThat(child.waitFor()).isZero();
        assertThat(lines).hasSize(6);
        assertThat(lines.subList(0, 3)).containsExactly("64", "64", "100");
        assertThat(lines.subList(3, 5))
                .allMatch(line -> line.contains("does not fit in a heap") && line.contains("mapreduce.map.memory.mb"));
        assertThat(lines.get(5)).isEqualTo("cache true, WebP false");
    }

    static final class Child {
        private Child() {}

        public static void main(String[] files) throws IOException {
            Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
            for (String file : files) {
                try {
                    BufferedImage image =
                            EncodedImage.of(Files.readAllBytes(Path.of(file))).decodeToFit(100, 100);
                    System.out.println(
                            EncodedImage.encode(image, ImageFormat.TIFF).width());
                } catch (OutOfMemoryError e) {
                    System.out.println(e.getMessage());
                }
            }
            System.out.println("cache " + ImageIO.getUseCache() + ", WebP "
                    + ImageIO.getImageReadersBySuffix("webp").hasNext());
        }
    }
}
