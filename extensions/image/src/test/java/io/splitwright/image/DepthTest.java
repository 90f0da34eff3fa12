package io.splitwright.image;

import static io.splitwright.image.Samples.assertColor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.zip.DeflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Samples of over 8 bits. A TIFF's sample format is 1 for unsigned, 2 for signed and 3 for floating-point. */
class DepthTest {
    private static final int WIDTH = 32;
    private static final int HEIGHT = 8;
    private static final int LAST = WIDTH * HEIGHT - 1;

    private final BufferedImageCodec codec = new BufferedImageCodec(Settings.of(Map.of()));
    private final EncodedImageCodec encoded = new EncodedImageCodec(Settings.of(Map.of()));

    @ParameterizedTest
    @CsvSource({
        "16,1,1,0,65535",
        "16,1,3,0,4095",
        "16,1,4,1,60001",
        "16,2,1,-1000,1675",
        "16,2,3,-9,9000",
        "32,1,1,5,4000000000",
        "32,2,1,-70000,2000000001",
        "32,3,1,-120.5,1800.25",
        "32,3,3,0,7.5",
        "64,3,1,-1e-3,1e40"
    })
    void samplesSurviveReadingTheShuffleAndATiff(int bits, int format, int bands, double low, double high) {
        BufferedImage read = codec.decode(ramp(bits, format, bands, low, high));
        double[] samples = samples(read);
        assertThat(samples).hasSize(WIDTH * HEIGHT * bands);
        assertThat(samples[0]).isEqualTo(low);
        assertThat(samples[samples.length - 1]).isEqualTo(format == 1 ? (int) (long) high : high);

        for (BufferedImage image : List.of(read, read.getSubimage(3, 2, 9, 5))) {
            for (byte[] file : List.of(codec.encode(image), codec.encodeFile(image, "a.tif"))) {
                BufferedImage back = codec.decode(file);
                assertThat(samples(back)).isEqualTo(samples(image));
                assertThat(back.getColorModel()).isEqualTo(image.getColorModel());
                assertThat(Samples.argb(back)).isEqualTo(Samples.argb(image));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void sixteenBitsStaySoInAPng(int bands) throws IOException {
        EncodedImage tiff = EncodedImage.of(ramp(16, 1, bands, 0, 30));
        byte[] png = encoded.encodeFile(tiff, "a.png");
        assertThat(samples(ImageIO.read(new ByteArrayInputStream(png)))).isEqualTo(samples(tiff.decode()));
        assertThat(samples(codec.decode(png))).isEqualTo(samples(tiff.decode()));
    }

    @ParameterizedTest
    @CsvSource({
        "16,1,0,65535",
        "16,2,-32768,32767",
        "32,1,0,4294967295",
        "32,2,-2147483648,2147483647",
        "32,3,0,1",
        "8,2,-128,127"
    })
    void colorsAreScaledFromTheDeclaredRange(int bits, int format, double low, double high) {
        BufferedImage image = codec.decode(ramp(bits, format, 1, low, high));
        int[] grays = IntStream.rangeClosed(0, LAST)
                .map(i -> 0xff000000 | 0x010101 * i)
                .toArray();
        assertThat(Samples.argb(image)).isEqualTo(grays);
        for (String name : List.of("a.bmp", "a.gif", "a.png")) {
            assertThat(Samples.argb(codec.decode(codec.encodeFile(image, name))))
                    .isEqualTo(grays);
        }

        BufferedImage canvas = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D drawing = canvas.createGraphics();
        drawing.drawImage(image, 0, 0, null);
        drawing.dispose();
        assertThat(Samples.argb(canvas)).isEqualTo(grays);

        image.setRGB(0, 0, 0xff646464);
        assertThat(image.getRGB(0, 0)).isEqualTo(0xff646464);
    }

    @ParameterizedTest
    @CsvSource({"16,2", "32,1", "32,2"})
    void otherIntegersStaySoInAPngIfTheyFit(int bits, int format) {
        BufferedImage image = codec.decode(ramp(bits, format, 1, 100, 1675));
        assertThat(samples(codec.decode(codec.encodeFile(image, "a.png")))).isEqualTo(samples(image));
    }

    @Test
    void grayWithAlphaCrossesTheShuffleAndIsRgbInATiff() {
        BufferedImage image = codec.decode(tiff(16, 1, 2, i -> 1000 + i));
        assertThat(samples(codec.decode(codec.encode(image)))).isEqualTo(samples(image));
        assertThat(samples(codec.decode(codec.encodeFile(image, "a.tif"))))
                .startsWith(1000, 1000, 1000, 1001, 1002, 1002, 1002, 1003);
    }

    @Test
    void aRangeInTheTagsIsUsedUnlessTheSamplesContradictIt() {
        for (byte[] file :
                List.of(ramp(16, 1, 1, 0, 4095, 281, 4095), ramp(32, 3, 1, 120, 1800, 340, 120, 341, 1800))) {
            BufferedImage shuffled = codec.decode(codec.encode(codec.decode(file)));
            int[] shown = Samples.argb(codec.decode(codec.encodeFile(shuffled, "a.bmp")));
            assertThat(List.of(shown[0], shown[100], shown[LAST]))
                    .containsExactly(Samples.BLACK, 0xff646464, Samples.WHITE);
        }
        assertThat(Samples.argb(codec.decode(ramp(16, 1, 1, 0, 65535, 281, 255)))[100])
                .isEqualTo(0xff646464);
    }

    @Test
    void twelveBitsAreWidenedToSixteen() {
        byte[] packed = {0, 0x0f, (byte) 0xff};
        assertThat(samples(codec.decode(Samples.tiff(2, 1, packed, 258, 12, 262, 1, 277, 1))))
                .containsExactly(0, 65535);
    }

    @ParameterizedTest
    @CsvSource({
        "16,1,0,30",
        "16,1,0,255",
        "16,2,100,1675",
        "16,2,-100,1675",
        "32,2,0,1023",
        "32,3,120,1800",
        "32,3,0,255",
        "32,3,-1,1"
    })
    void anImageThatWouldBeBlankIsRefusedWithAdviceThatWorks(int bits, int format, double low, double high) {
        EncodedImage file = EncodedImage.of(ramp(bits, format, 1, low, high));
        for (String name : format == 3 || low < 0
                ? List.of("a.jpg", "a.bmp", "a.gif", "a.png")
                : List.of("a.jpg", "a.bmp", "a.gif")) {
            assertThatThrownBy(() -> encoded.encodeFile(file, name))
                    .isInstanceOf(BadRecordException.class)
                    .hasMessageContainingAll("blank", "TIFF", "Images.stretch");
        }
        assertThatThrownBy(() -> Images.toEightBits(file.decodeToFit(16, 16))).hasMessageContaining("blank");

        int[] stretched = Samples.argb(codec.decode(codec.encodeFile(Images.stretch(file.decode()), "a.bmp")));
        assertThat(List.of(stretched[0], stretched[LAST])).containsExactly(Samples.BLACK, Samples.WHITE);
    }

    @Test
    void aHotPixelOrMissingDataGivesNoContrast() {
        for (byte[] file :
                List.of(tiff(16, 1, 1, i -> i == 7 ? 65535 : i % 30), tiff(16, 2, 1, i -> i < 50 ? -32768 : 100 + i))) {
            assertThatThrownBy(() -> codec.encodeFile(codec.decode(file), "a.jpg"))
                    .hasMessageContaining("blank");
        }
    }

    @Test
    void anImageOfOneColorIsNoLoss() {
        assertThat(Samples.argb(Images.toEightBits(codec.decode(tiff(16, 1, 1, i -> 7)))))
                .containsOnly(Samples.BLACK);
    }

    @ParameterizedTest
    @CsvSource({"16,1,1", "16,1,3", "16,1,4", "16,2,1", "32,1,1", "32,3,1", "32,3,3"})
    void shrinkingAndGrayscaleKeepTheDepth(int bits, int format, int bands) {
        EncodedImage file =
                EncodedImage.of(tiff(bits, format, bands, i -> i % bands == 3 ? 65535 : 1000 + i / bands % WIDTH * 2));
        BufferedImage whole = file.decode();
        for (BufferedImage small : List.of(file.decodeToFit(16, 16), Images.fit(whole, 16, 16))) {
            assertThat(small.getColorModel()).isEqualTo(whole.getColorModel());
            assertThat(small.getRaster().getSampleDouble(8, 2, 0)).isCloseTo(1033, within(0.01));
        }
        Raster gray = Images.grayscale(whole).getRaster();
        assertThat(gray.getNumBands()).isEqualTo(bands == 4 ? 2 : 1);
        assertThat(gray.getSampleDouble(5, 0, 0)).isCloseTo(1010, within(0.01));
    }

    @Test
    void aDeepImageIsTurnedUpright() {
        Raster turned = codec.decode(ramp(32, 3, 1, 0, LAST, 274, 6)).getRaster();
        assertThat(turned.getWidth()).isEqualTo(HEIGHT);
        assertThat(turned.getSample(HEIGHT - 1, 3, 0)).isEqualTo(3);
        assertThat(turned.getSample(0, 0, 0)).isEqualTo(WIDTH * (HEIGHT - 1));
    }

    @Test
    void aColorProfileIsAppliedInSixteenBits() throws IOException {
        byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        byte[] png = Samples.withChunk(
                codec.encodeFile(codec.decode(tiff(16, 1, 3, i -> 32768 + i / 3 * 4)), "a.png"),
                "iCCP",
                Samples.join(
                        Samples.ascii("p\0\0"),
                        new DeflaterInputStream(new ByteArrayInputStream(linear)).readAllBytes()));
        BufferedImage image = codec.decode(png);
        assertColor(image.getRGB(0, 0), 0xffbcbcbc, 1);
        assertThat(Arrays.stream(samples(image)).distinct().count()).isGreaterThan(100);
    }

    @Test
    void samplesThatNoImageHoldsAreRefused() {
        assertThatThrownBy(() -> codec.decode(ramp(64, 1, 1, 0, 9))).hasMessageContaining("integers of 64 bits");
        assertThatThrownBy(() -> codec.decode(ramp(32, 5, 1, 0, 9))).hasMessageContaining("complex");
    }

    private static byte[] ramp(int bits, int format, int bands, double low, double high, int... tags) {
        int last = WIDTH * HEIGHT * bands - 1;
        return tiff(bits, format, bands, i -> i == last ? high : low + (high - low) * i / last, tags);
    }

    private static byte[] tiff(int bits, int format, int bands, IntToDoubleFunction sample, int... tags) {
        ByteBuffer data = ByteBuffer.allocate(WIDTH * HEIGHT * bands * bits / 8);
        for (int i = 0; data.hasRemaining(); i++) {
            double value = sample.applyAsDouble(i);
            switch (bits) {
                case 8 -> data.put((byte) Math.round(value));
                case 16 -> data.putShort((short) Math.round(value));
                case 32 -> data.putInt(format == 3 ? Float.floatToIntBits((float) value) : (int) Math.round(value));
                default -> data.putDouble(value);
            }
        }
        IntStream layout = IntStream.of(258, bits, 262, bands < 3 ? 1 : 2, 277, bands, 339, format);
        return Samples.tiff(
                WIDTH,
                HEIGHT,
                data.array(),
                IntStream.concat(layout, IntStream.of(tags)).toArray());
    }

    private static double[] samples(BufferedImage image) {
        return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (double[]) null);
    }
}
