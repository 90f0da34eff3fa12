package io.splitwright.example.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two tasks share a heap that holds one decoded image, of 60 MB, and never two. */
class SmallHeapTest {
    private static final int IMAGES = 4;

    @TempDir
    static Path input;

    @TempDir
    Path scratch;

    @BeforeAll
    static void drawPhotos() throws IOException {
        Path first = input.resolve("0.jpg");
        ImageIO.write(new BufferedImage(5000, 4000, BufferedImage.TYPE_3BYTE_BGR), "jpeg", first.toFile());
        for (int i = 1; i < IMAGES; i++) {
            Files.copy(first, input.resolve(i + ".jpg"));
        }
    }

    @ParameterizedTest
    @CsvSource({"bmp,false", "jpg,false", "bmp,true"})
    void imagesThatFitOneAtATimeAllConvert(String format, boolean shuffle) throws Exception {
        assertThat(convert("128m", format, shuffle, 0)).contains("Converted 4 of 4 images");
        for (int i = 0; i < IMAGES; i++) {
            assertThat(scratch.resolve("out/" + i + "." + format)).isNotEmptyFile();
        }
    }

    @Test
    void anImageThatCannotFitFailsTheJobAndIsNoBadRecord() throws Exception {
        assertThat(convert("56m", "jpg", false, 1))
                .contains("The job failed", "mapreduce.map.memory.mb", "-Xmx")
                .doesNotContain("could not be converted");
    }

    private String convert(String heap, String format, boolean shuffle, int exitCode) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + heap,
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "-Dhadoop.tmp.dir=" + scratch.resolve("tmp"),
                        "-Dmapreduce.job.reduces=2",
                        "-Dmapreduce.local.reduce.tasks.maximum=2",
                        "-Dmapreduce.local.map.tasks.maximum=2",
                        "-Dsplitwright.split.parallelism=2",
                        input.toString(),
                        scratch.resolve("out").toString(),
                        "--shuffle=" + shuffle,
                        "--format",
                        format)
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isEqualTo(exitCode);
        return printed;
    }
}
