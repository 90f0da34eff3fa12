package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.splitwright.runtime.Settings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pixels that are not square. */
class AspectTest {
    private final BufferedImageCodec codec = new BufferedImageCodec(Settings.of(Map.of()));

    @ParameterizedTest
    @CsvSource({"204,98,1", "204,196,1", "100,200,1", "204,98,6"})
    void aFaxShowsARoundCircle(int across, int down, int orientation) {
        byte[] gray = new byte[across * down];
        for (int i = 0; i < gray.length; i++) {
            double distance =
                    Math.hypot((i % across + 0.5) / across - 0.5, (Math.floorDiv(i, across) + 0.5) / down - 0.5);
            gray[i] = (byte) (distance < 0.4 ? 0 : 255);
        }
        EncodedImage fax =
                EncodedImage.of(Samples.tiff(across, down, gray, 262, 1, 274, orientation, 282, across, 283, down));

        int side = Math.max(across, down);
        assertThat(List.of(fax.width(), fax.height())).containsOnly(side);
        for (BufferedImage image : List.of(fax.decode(), fax.decodeToFit(150, 150), fax.decodeToFit(20, 20))) {
            int size = image.getWidth();
            assertThat(image.getHeight()).isEqualTo(size);
            assertThat(dark(image.getSubimage(0, size / 2, size, 1))).isCloseTo(0.8 * size, within(2.0));
            assertThat(dark(image.getSubimage(size / 2, 0, 1, size))).isCloseTo(0.8 * size, within(2.0));
            assertThat(EncodedImage.encode(image, ImageFormat.PNG).pixelAspect())
                    .isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"0,72", "72,0", "300,299", "1,9600"})
    void junkOrRoundedResolutionsChangeNothing(int across, int down) {
        EncodedImage file = EncodedImage.of(Samples.tiff(400, 1, new byte[1200], 282, across, 283, down));
        assertThat(List.of(file.width(), file.height())).containsExactly(400, 1);
        assertThat(file.pixelAspect()).isEqualTo(1);
    }

    @Test
    void otherFormatsKeepTheirPixelsAndPassOnTheirShape() throws IOException {
        for (byte[] bytes : tallPixels()) {
            assertThat(EncodedImage.of(bytes).pixelAspect()).isEqualTo(0.5);
            BufferedImage image = codec.decode(bytes);
            assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(64, 32);
            BufferedImage shuffled = codec.decode(codec.encode(image));
            for (BufferedImage changed : List.of(Images.fit(shuffled, 16, 16), Images.grayscale(shuffled))) {
                for (ImageFormat format : List.of(
                        ImageFormat.PNG, ImageFormat.JPEG, ImageFormat.BMP, ImageFormat.GIF, ImageFormat.TIFF)) {
                    EncodedImage file = EncodedImage.encode(changed, format);
                    assertThat(file.width() * file.pixelAspect())
                            .as("%s", format)
                            .isEqualTo(file.height());
                }
            }
            assertThat(EncodedImage.of(bytes)
                            .convertPage(0, ImageFormat.BMP, ImageOptions.DEFAULTS)
                            .pixelAspect())
                    .isEqualTo(0.5);
        }
    }

    @Test
    void turningAnImageTurnsItsPixels() throws IOException {
        byte[] png = Samples.withChunk(tallPixels().get(0), "eXIf", Samples.exif(6));
        assertThat(EncodedImage.of(png).pixelAspect()).isEqualTo(2);
    }

    /** 64 by 32 pixels, each twice as high as wide. */
    private static List<byte[]> tallPixels() throws IOException {
        BufferedImage picture = Samples.quarters();
        byte[] png = Samples.withChunk(Samples.file("png", picture), "pHYs", new byte[] {0, 0, 0, 2, 0, 0, 0, 1, 0});
        byte[] jfif = Samples.file("jpeg", picture);
        ByteBuffer.wrap(jfif).putShort(14, (short) 200).putShort(16, (short) 100);
        byte[] exif = Samples.withSegment(
                Samples.file("jpeg", picture), 0xe1, "Exif\0\0", Samples.tiff(1, 1, new byte[2], 282, 200, 283, 100));
        byte[] bmp = Samples.file("bmp", picture);
        ByteBuffer.wrap(bmp).order(ByteOrder.LITTLE_ENDIAN).putInt(38, 2800).putInt(42, 1400);
        byte[] gif = Samples.file("gif", picture);
        gif[12] = 32 - 15;
        byte[] deep = Samples.tiff(64, 32, new byte[64 * 32 * 2], 258, 16, 262, 1, 277, 1, 282, 200, 283, 100);
        return List.of(png, jfif, exif, bmp, gif, deep);
    }

    private static double dark(BufferedImage image) {
        return (double) Arrays.stream(Samples.argb(image))
                .filter(color -> (color & 0xff) < 128)
                .count();
    }
}
