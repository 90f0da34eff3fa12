package io.splitwright.image;

import static io.splitwright.image.Samples.BLACK;
import static io.splitwright.image.Samples.BLUE;
import static io.splitwright.image.Samples.GREEN;
import static io.splitwright.image.Samples.RED;
import static io.splitwright.image.Samples.WHITE;
import static io.splitwright.image.Samples.assertColor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.runtime.BadRecordException;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExactSizeTest {
    @Test
    void anyImageTakesAnySizeAndKeepsItsColor() {
        int[] types = {
            BufferedImage.TYPE_INT_RGB,
            BufferedImage.TYPE_4BYTE_ABGR,
            BufferedImage.TYPE_BYTE_GRAY,
            BufferedImage.TYPE_USHORT_GRAY,
            BufferedImage.TYPE_BYTE_INDEXED
        };
        Random random = new Random(7);
        for (int round = 0; round < 300; round++) {
            int[] sides = random.ints(4, 0, 8)
                    .map(bits -> 1 + random.nextInt(1 << bits))
                    .toArray();
            BufferedImage image = Samples.draw(sides[0], sides[1], types[round % types.length], (x, y) -> WHITE);
            int width = sides[2];
            int height = sides[3];
            for (BufferedImage result : List.of(
                    Images.resize(image, width, height),
                    Images.resizeAndCrop(image, width, height),
                    Images.resizeAndPad(image, width, height, Color.WHITE),
                    Images.pad(image, width, height, Color.WHITE),
                    EncodedImage.encode(image, round % 2 == 0 ? ImageFormat.JPEG : ImageFormat.PNG)
                            .decodeToFill(width, height))) {
                assertThat(Size.of(result)).as(Arrays.toString(sides)).isEqualTo(new Size(width, height));
                assertThat(Arrays.stream(Samples.argb(result)).distinct()).containsExactly(WHITE);
            }
        }
    }

    @Test
    void aCropIsTheRegionItselfAndSharesNothing() {
        BufferedImage image = Samples.draw(9, 7, BufferedImage.TYPE_3BYTE_BGR, (x, y) -> x << 8 | y);
        assertThat(Samples.argb(Images.crop(image.getSubimage(1, 1, 8, 6), 2, 3, 6, 2)))
                .isEqualTo(Samples.argb(image.getSubimage(3, 4, 6, 2)));

        Images.crop(image, 0, 0, 9, 7).setRGB(0, 0, RED);
        Images.resize(image, 9, 7).setRGB(0, 0, RED);
        Images.pad(image, 9, 7, Color.RED).setRGB(0, 0, RED);
        assertThat(image.getRGB(0, 0)).isEqualTo(BLACK);
    }

    @Test
    void aRegionOutsideTheImageIsABadRecordAndAnEmptySizeAMistake() {
        assertThatThrownBy(() -> Images.crop(Samples.quarters(), 60, 0, Integer.MAX_VALUE, 1))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContainingAll("64 x 32", "x = 60");
        assertThatThrownBy(() -> Images.crop(Samples.quarters(), 0, -1, 1, 1)).isInstanceOf(BadRecordException.class);
        assertThatThrownBy(() -> Images.resize(Samples.quarters(), 0, 1)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void fillingKeepsTheMiddleOfTheUprightPicture() throws IOException {
        int[] thirds = {RED, GREEN, BLUE};
        BufferedImage wide = Samples.draw(384, 128, BufferedImage.TYPE_INT_RGB, (x, y) -> thirds[x / 128]);
        EncodedImage tall =
                EncodedImage.of(Samples.withSegment(Samples.file("jpeg", wide), 0xe1, "Exif\0\0", Samples.exif(6)));
        for (int side : new int[] {16, 400}) {
            BufferedImage square = tall.decodeToFill(side, side);
            assertColor(square.getRGB(0, side / 4), GREEN, 4);
            assertColor(square.getRGB(side - 1, side * 3 / 4), GREEN, 4);
            BufferedImage strip = tall.decodeToFill(2, side);
            assertColor(strip.getRGB(0, 0), RED, 4);
            assertColor(strip.getRGB(1, side - 1), BLUE, 4);
        }
    }

    @Test
    void fillingShowsWhatResizingAndCroppingDoes() {
        BufferedImage waves = Samples.draw(
                803,
                601,
                BufferedImage.TYPE_INT_RGB,
                (x, y) -> 0x010101 * (int) (128 + 60 * Math.sin(x / 14.0) + 60 * Math.sin(y / 14.0)));
        for (ImageFormat format : List.of(ImageFormat.JPEG, ImageFormat.PNG)) {
            EncodedImage image = EncodedImage.encode(waves, format);
            for (int[] size : new int[][] {{50, 70}, {64, 64}, {90, 31}, {400, 400}}) {
                int[] filled = Samples.argb(image.decodeToFill(size[0], size[1]));
                int[] cropped = Samples.argb(Images.resizeAndCrop(image.decode(), size[0], size[1]));
                assertThat(IntStream.range(0, filled.length)
                                .map(i -> Math.abs((filled[i] & 0xff) - (cropped[i] & 0xff)))
                                .average()
                                .orElseThrow())
                        .as(format + Arrays.toString(size))
                        .isLessThan(1);
            }
        }
    }

    @Test
    void paddingCentersAndOnlyResizingEnlarges() {
        BufferedImage padded = Images.pad(Samples.quarters(), 128, 128, Color.WHITE);
        assertThat(Samples.argb(padded.getSubimage(32, 48, 64, 32))).isEqualTo(Samples.argb(Samples.quarters()));
        assertThat(List.of(padded.getRGB(31, 48), padded.getRGB(32, 47), padded.getRGB(96, 79)))
                .containsOnly(WHITE);

        BufferedImage boxed = Images.resizeAndPad(Samples.quarters(), 128, 128, new Color(0, true));
        assertThat(List.of(boxed.getRGB(0, 31), boxed.getRGB(0, 32), boxed.getRGB(127, 95), boxed.getRGB(127, 96)))
                .containsExactly(0, RED, BLACK, 0);

        BufferedImage stretched = Images.resize(Samples.quarters(), 16, 100);
        assertThat(List.of(stretched.getRGB(15, 0), stretched.getRGB(0, 99))).containsExactly(GREEN, BLUE);
    }

    @Test
    void grayAndDeepSamplesKeepTheirValues() {
        for (int type : new int[] {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY}) {
            int full = type == BufferedImage.TYPE_BYTE_GRAY ? 0xff : 0xffff;
            BufferedImage gray = new BufferedImage(3, 1, type);
            gray.getRaster().setPixels(0, 0, 3, 1, new int[] {1, 77, full - 1});

            assertThat(samples(Images.crop(gray, 1, 0, 2, 1))).containsExactly(77, full - 1);
            assertThat(samples(Images.pad(gray, 5, 1, Color.WHITE))).containsExactly(full, 1, 77, full - 1, full);
            assertThat(samples(Images.resizeAndCrop(gray, 2, 2))).containsExactly(77, 77, 77, 77);
            BufferedImage clear = Images.pad(gray, 5, 1, new Color(0, true));
            assertThat(clear.getAlphaRaster().getPixels(0, 0, 5, 1, (int[]) null))
                    .containsExactly(0, full, full, full, 0);
        }
        BufferedImage gray = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        assertThat(Samples.argb(Images.pad(gray, 3, 1, Color.RED))).containsExactly(RED, BLACK, RED);
    }

    private static int[] samples(BufferedImage image) {
        return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    }
}
