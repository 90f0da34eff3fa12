package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.runtime.BadRecordException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A JPEG at a twelfth of its size or less, which is made from its coefficients. */
class JpegMiniatureTest {
    private final Random random = new Random(15);

    @ParameterizedTest
    @MethodSource("io.splitwright.image.Jpegs#kinds")
    void looksLikeTheWholeImageShrunk(Jpegs.Kind kind) throws IOException {
        Random random = new Random(kind.toString().hashCode());
        Size size = new Size(400 + random.nextInt(100), 300 + random.nextInt(100));
        byte[] file = kind.write(Jpegs.scene(size.width(), size.height(), random));
        assertThat(JpegCoefficients.of(file, size)).as("the short way is taken").isPresent();
        for (int box : new int[] {size.width() / 13, size.width() / 25}) {
            assertThat(psnrAgainstWhole(file, box)).isGreaterThan(46);
        }
    }

    /** Both kinds of file store the same coefficients, so every bit of every scan must have been placed rightly. */
    @ParameterizedTest
    @MethodSource("io.splitwright.image.Jpegs#kinds")
    void isTheSameHoweverTheCoefficientsAreCoded(Jpegs.Kind kind) throws IOException {
        BufferedImage scene = Jpegs.scene(333, 251, random);
        Jpegs.Kind other = new Jpegs.Kind(kind.across(), kind.down(), !kind.progressive(), 0, kind.quality());
        assertThat(Samples.argb(EncodedImage.of(kind.write(scene)).decodeToFit(25, 25)))
                .isEqualTo(Samples.argb(EncodedImage.of(other.write(scene)).decodeToFit(25, 25)));
    }

    @Test
    void isUprightAndInSrgb() throws IOException {
        byte[] plain = Samples.file("jpeg", Jpegs.scene(500, 300, random));
        for (int orientation = 1; orientation <= 8; orientation++) {
            byte[] turned = Samples.withSegment(plain, 0xe1, "Exif\0\0", Samples.exif(orientation));
            assertThat(psnrAgainstWhole(turned, 40)).isGreaterThan(46);
        }
        byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        byte[] profiled = Samples.withSegment(plain, 0xe2, "ICC_PROFILE\0\1\1", linear);
        assertThat(psnrAgainstWhole(profiled, 40)).isGreaterThan(36);
        assertThat(Jpegs.psnr(
                        EncodedImage.of(profiled).decodeToFit(40, 40),
                        EncodedImage.of(plain).decodeToFit(40, 40)))
                .isLessThan(20);
    }

    @Test
    void eachFileIsConvertedFromItsOwnProfile() throws IOException {
        byte[] red = Samples.file("jpeg", Samples.draw(96, 96, BufferedImage.TYPE_INT_RGB, (x, y) -> Samples.RED));
        ICC_Profile linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB);
        ICC_Profile swapped = ICC_Profile.getInstance(linear.getData());
        swapped.setData(ICC_Profile.icSigRedColorantTag, linear.getData(ICC_Profile.icSigBlueColorantTag));
        swapped.setData(ICC_Profile.icSigBlueColorantTag, linear.getData(ICC_Profile.icSigRedColorantTag));
        for (boolean swaps : new boolean[] {false, false, true, true, false}) {
            byte[] file = Samples.withSegment(red, 0xe2, "ICC_PROFILE\0\1\1", (swaps ? swapped : linear).getData());
            int color = EncodedImage.of(file).decodeToFit(8, 8).getRGB(4, 4);
            Samples.assertColor(color, swaps ? Samples.BLUE : Samples.RED, 20);
        }
    }

    @Test
    void takesNoOtherColorsForYCbCr() throws IOException {
        byte[] file = new Jpegs.Kind(1, 1, false, 0, 0.9f).write(Jpegs.scene(500, 300, random));
        file[3] = (byte) 0xef; // What was the JFIF segment now says nothing.
        byte[] rgb = Samples.withSegment(file, 0xee, "Adobe", new byte[] {0, 100, 0, 0, 0, 0, 0});
        assertThat(Jpegs.psnr(
                        EncodedImage.of(rgb).decode(), EncodedImage.of(file).decode()))
                .isLessThan(20);
        assertThat(psnrAgainstWhole(rgb, 40)).isGreaterThan(36);
    }

    @Test
    void passesOverPaddingBeforeTheEndMarker() throws IOException {
        byte[] file = Samples.file("jpeg", Jpegs.scene(500, 300, random));
        byte[] padded = Samples.insert(file, file.length - 2, new byte[20_000]);
        assertThat(Samples.argb(EncodedImage.of(padded).decodeToFit(40, 40)))
                .isEqualTo(Samples.argb(EncodedImage.of(file).decodeToFit(40, 40)));
    }

    @Test
    void refusesTheFilesThatAFullDecodeRefusesInTheSameWords() throws IOException {
        BufferedImage scene = Jpegs.scene(120, 96, random);
        ImageOptions small = new ImageOptions(1_000_000, 0.9);
        int refused = 0;
        List<Jpegs.Kind> kinds = Jpegs.kinds();
        for (Jpegs.Kind kind : kinds) {
            byte[] file = kind.write(scene);
            for (int round = 0; round < 30; round++) {
                byte[] damaged = Jpegs.damaged(file, random);
                String whole = verdict(damaged, small, EncodedImage::decode);
                assertThat(verdict(damaged, small, image -> image.decodeToFit(8, 8)))
                        .as("%s, round %d", kind, round)
                        .isEqualTo(whole);
                refused += whole.isEmpty() ? 0 : 1;
            }
        }
        assertThat(refused).isGreaterThan(kinds.size() * 10);
    }

    private static String verdict(byte[] file, ImageOptions options, Function<EncodedImage, BufferedImage> decode) {
        try {
            assertThat(decode.apply(EncodedImage.of(file, options))).isNotNull();
            return "";
        } catch (BadRecordException e) {
            return e.getMessage();
        }
    }

    private static double psnrAgainstWhole(byte[] file, int box) {
        EncodedImage image = EncodedImage.of(file);
        return Jpegs.psnr(image.decodeToFit(box, box), Images.fit(image.decode(), box, box));
    }
}
