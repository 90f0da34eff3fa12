package io.splitwright.image;

import static io.splitwright.image.Samples.assertColor;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShrinkingTest {
    @Test
    void keepsProportionsAndNeverEnlarges() throws IOException {
        EncodedImage image = EncodedImage.of(Samples.file("png", Samples.quarters()));
        assertThat(sides(image.decodeToFit(10, 10))).containsExactly(10, 5);
        assertThat(sides(image.decodeToFit(100, 4))).containsExactly(8, 4);
        assertThat(sides(image.decodeToFit(1, 1))).containsExactly(1, 1);
        assertThat(sides(image.decodeToFit(500, 500))).containsExactly(64, 32);
    }

    @Test
    void aPlainColorStaysPlainAtEverySize() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int color = random.nextInt() | 0x01000000;
            int type = random.nextBoolean() ? BufferedImage.TYPE_3BYTE_BGR : BufferedImage.TYPE_INT_ARGB;
            BufferedImage image = Samples.draw(1 + random.nextInt(150), 1 + random.nextInt(150), type, (x, y) -> color);
            int box = 1 + random.nextInt(1 + random.nextInt(150));
            assertThat(Samples.argb(Images.fit(image, box, box))).containsOnly(image.getRGB(0, 0));
        }
    }

    /** Stripes from 2 to 20 pixels a period are all too fine for a sixteenth of the size, so only gray may be left. */
    @Test
    void stripesTooFineToShowLeaveNoMoire() throws IOException {
        for (double period = 2; period <= 20; period *= 1.07) {
            double step = 2 * Math.PI / period;
            BufferedImage stripes = Samples.draw(
                    500,
                    500,
                    BufferedImage.TYPE_INT_RGB,
                    (x, y) -> 0x010101 * (int) (128 + 60 * Math.cos(x * step) + 60 * Math.cos(y * step)));
            BufferedImage small = EncodedImage.of(Samples.file("jpeg", stripes)).decodeToFit(32, 32);
            Arrays.stream(Samples.argb(small.getSubimage(3, 3, 26, 26)))
                    .forEach(color -> assertColor(color, 0xff808080, 14));
        }
    }

    @Test
    void shrinkingWhileDecodingLooksLikeShrinkingAfterwards() throws IOException {
        BufferedImage picture = Samples.draw(
                501, 403, BufferedImage.TYPE_INT_RGB, (x, y) -> (x / 2) << 16 | (x * y % 97 + 50) << 8 | (y / 2));
        for (byte[] file : List.of(Samples.file("jpeg", picture), Samples.progressiveJpeg(picture))) {
            EncodedImage image = EncodedImage.of(file);
            for (int box : new int[] {501, 200, 60, 40, 21, 9}) {
                int[] during = Samples.argb(image.decodeToFit(box, box));
                int[] after = Samples.argb(Images.fit(image.decode(), box, box));
                assertThat(during).hasSameSizeAs(after);
                for (int i = 0; i < during.length; i++) {
                    // Only a twelfth of the size, or less, is subsampled.
                    assertColor(during[i], after[i], box > 501 / 12 ? 0 : 6);
                }
            }
        }
    }

    @Test
    void aRampStaysWhereItWas() {
        BufferedImage small =
                Images.fit(Samples.draw(253, 253, BufferedImage.TYPE_INT_RGB, (x, y) -> x << 16 | y), 11, 11);
        for (int i = 2; i < 9; i++) {
            assertColor(small.getRGB(i, 5), 0xff000000 | (23 * i + 11) << 16 | 126, 1);
        }
    }

    @Test
    void theColorOfClearPixelsDoesNotBleed() {
        BufferedImage image =
                Samples.draw(40, 40, BufferedImage.TYPE_INT_ARGB, (x, y) -> x % 2 == 0 ? Samples.RED : 0x0000ff00);
        assertColor(Images.fit(image, 10, 10).getRGB(5, 5), 0x80ff0000, 1);
    }

    @Test
    void grayscaleWeighsTheColorsAndKeepsTransparency() {
        assertThat(Images.grayscale(Samples.quarters()).getRaster().getSample(0, 0, 0))
                .isEqualTo(76);
        BufferedImage half = Samples.draw(1, 1, BufferedImage.TYPE_INT_ARGB, (x, y) -> 0x8000ff00);
        assertThat(Images.grayscale(half).getRGB(0, 0)).isEqualTo(0x80969696);
    }

    private static List<Integer> sides(BufferedImage image) {
        return List.of(image.getWidth(), image.getHeight());
    }
}
