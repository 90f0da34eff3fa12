package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the public test images with Pillow's reading of them, which drops alpha and ignores color profiles. */
class PublicImagesTest {
    @ParameterizedTest
    @ValueSource(strings = {"bmp", "exif-orientation", "gif", "jpeg", "photos", "pngsuite", "tiff", "webp"})
    void sizesAndColorsAreRight(String set) throws IOException {
        String data = System.getProperty("splitwright.testData", "");
        assumeFalse(data.isEmpty(), "set -Dsplitwright.testData to the folder of public test files");
        Path folder = Path.of(data, "images", set);
        List<String> rows = Files.readAllLines(folder.resolve("expected.tsv"));
        assertThat(rows).hasSizeGreaterThan(1);
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            EncodedImage file = EncodedImage.of(Files.readAllBytes(folder.resolve(cells[0])));
            BufferedImage image = file.decode();
            assertThat(file.format().name()).as(cells[0]).isEqualTo(cells[2]);
            assertThat(file.pages() > 1 || file.isAnimated()).as(cells[0]).isEqualTo(!cells[4].equals("1"));
            assertThat(image.getWidth() + " " + image.getHeight()).as(cells[0]).isEqualTo(cells[6] + " " + cells[7]);
            if (cells[0].equals("testimgari.jpg")) {
                assertThatThrownBy(file::withoutMetadata).hasMessageContaining("arithmetic");
            } else if (!set.equals("photos")) {
                WithoutMetadataTest.assertShowsTheSame(file.withoutMetadata(), file, cells[0]);
            }

            if (set.equals("gif") && cells[14].contains("alpha")) {
                continue; // Around a small frame, the color of clear pixels is anyone's choice.
            }
            // A profile moves the colors, those of inks far more than those of light.
            boolean profiled = new String(file.bytes(), StandardCharsets.ISO_8859_1).contains("ICC_PROFILE");
            double tolerance = cells[3].equals("CMYK") ? 56 : profiled ? 20 : 4;
            int[] whole = Samples.argb(image);
            int[] corner = Samples.argb(
                    image.getSubimage(0, 0, Math.max(1, image.getWidth() / 2), Math.max(1, image.getHeight() / 2)));
            for (int band = 0; band < 3; band++) {
                assertThat(mean(whole, band))
                        .as(cells[0])
                        .isCloseTo(Double.parseDouble(cells[8 + band]), within(tolerance));
                assertThat(mean(corner, band))
                        .as(cells[0])
                        .isCloseTo(Double.parseDouble(cells[11 + band]), within(tolerance));
            }
        }
    }

    private static double mean(int[] colors, int band) {
        return Arrays.stream(colors)
                .map(color -> (color >> (16 - 8 * band)) & 0xff)
                .average()
                .orElseThrow();
    }
}
