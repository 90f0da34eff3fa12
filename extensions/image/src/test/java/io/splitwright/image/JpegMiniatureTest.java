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

/** A JPEG at a twelfth of its size or less, or a large one at a sixth, which is made from its coefficients. */
class JpegMiniatureTest {
    private final Random random = new Random(15);

    @ParameterizedTest
    @MethodSource("io.splitwright.image.Jpegs#kinds")
    void looksLikeTheWholeImageShrunk(Jpegs.Kind kind) throws IOException {
        Random random = new Random(kind.toString().hashCode());
        Size size = new Size(400 + random.nextInt(100), 300 + random.nextInt(100));
        byte[] file = kind.write(Jpegs.scene(size.width(), size.height(), random));
        assertThat(JpegCoefficients.of(file, size, Frequencies.TWO))
                .as("the short way is taken")
                .isPresent();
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

    @ParameterizedTest
    @MethodSource("io.splitwright.image.Jpegs#kinds")
    void theSameHoldsWithFourByFourCoefficients(Jpegs.Kind kind) throws IOException {
        BufferedImage scene = Jpegs.scene(333, 251, random);
        Jpegs.Kind other = new Jpegs.Kind(kind.across(), kind.down(), !kind.progressive(), 0, kind.quality());
        byte[] file = kind.write(scene);
        BufferedImage whole = Images.fit(EncodedImage.of(file).decode(), 50, 50);
        BufferedImage small = fromFourByFour(file, Size.of(scene), Size.of(whole));
        assertThat(Jpegs.psnr(small, whole)).isGreaterThan(46);
        assertThat(Samples.argb(fromFourByFour(other.write(scene), Size.of(scene), Size.of(whole))))
                .isEqualTo(Samples.argb(small));
    }

    private static BufferedImage fromFourByFour(byte[] file, Size stored, Size wanted) {
        return JpegMiniature.of(
                        JpegCoefficients.of(file, stored, Frequencies.FOUR).orElseThrow(), wanted)
                .toImage();
    }

    @Test
    void aLargeImageLooksLikeTheWholeShrunkAtEverySize() throws IOException {
        byte[] file = Samples.file("jpeg", Jpegs.scene(1203, 901, random));
        assertThat(psnrAgainstWhole(file, 250)).isInfinite();
        for (int box : new int[] {200, 150, 110, 90}) {
            assertThat(psnrAgainstWhole(file, box)).isFinite().isGreaterThan(48);
        }
    }

    /** Down the image, the stripes' period grows from 2 to 8 pixels. All are too fine for a sixth of the size. */
    @Test
    void stripesTooFineForASixthLeaveNoMoire() throws IOException {
        BufferedImage stripes = Samples.draw(
                1020,
                1020,
                BufferedImage.TYPE_INT_RGB,
                (x, y) -> 0x010101 * (int) (128 + 60 * Math.cos(2 * Math.PI * x / (2 + Math.floorDiv(y, 34) * 0.2))));
        EncodedImage image = EncodedImage.of(Samples.file("jpeg", stripes));
        for (int box : new int[] {170, 120, 90}) {
            for (int color : Samples.argb(image.decodeToFit(box, box).getSubimage(3, 3, box - 6, box - 6))) {
                Samples.assertColor(color, 0xff808080, 4);
            }
        }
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
