package io.splitwright.image;

import static io.splitwright.image.Samples.BLACK;
import static io.splitwright.image.Samples.BLUE;
import static io.splitwright.image.Samples.GREEN;
import static io.splitwright.image.Samples.RED;
import static io.splitwright.image.Samples.WHITE;
import static io.splitwright.image.Samples.assertColor;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.DeflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
    /** libwebp's coding of 2 by 2 red pixels, lossy, and of 300 by 300, lossless. */
    static final byte[] LOSSY_RED = HexFormat.of()
            .parseHex(
                    "3002009d012a0200020000c01225a00274ba01f801f80004680000fefa2197ff779ab0d377f5adfff5a39fae89feb473ff595800");

    private static final byte[] LOSSLESS_RED =
            HexFormat.of().parseHex("2f2bc14a000710fd8ffe070014e9ff7f8ae87fea7fff2302");

    @ParameterizedTest
    @CsvSource({"0,RGBK", "1,RGBK", "2,GRKB", "3,KBGR", "4,BKRG", "5,RBGK", "6,BRKG", "7,KGBR", "8,GKRB", "9,RGBK"})
    void turnsEachFormatUpright(int orientation, String corners) throws IOException {
        BufferedImage stored = Samples.quarters();
        byte[] rgb = new byte[64 * 32 * 3];
        int[] colors = Samples.argb(stored);
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) (colors[i / 3] >> (16 - i % 3 * 8));
        }
        byte[] exif = Samples.exif(orientation);
        for (byte[] file : List.of(
                Samples.withSegment(Samples.file("jpeg", stored), 0xe1, "Exif\0\0", exif),
                Samples.withChunk(Samples.file("png", stored), "eXIf", exif),
                Samples.tiff(64, 32, rgb, 274, orientation))) {
            EncodedImage image = EncodedImage.of(file);
            assertThat(image.width()).isEqualTo(orientation >= 5 && orientation <= 8 ? 32 : 64);
            assertThat(image.decode().getWidth()).isEqualTo(image.width());
            assertThat(image.decodeToFit(16, 1000).getHeight()).isEqualTo(16 * image.height() / image.width());
            for (BufferedImage shown : List.of(image.decode(), image.decodeToFit(32, 32))) {
                for (int i = 0; i < 4; i++) {
                    assertColor(
                            shown.getRGB(i % 2 * (shown.getWidth() - 1), i / 2 * (shown.getHeight() - 1)),
                            List.of(RED, GREEN, BLUE, BLACK).get("RGBK".indexOf(corners.charAt(i))),
                            8);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "tiff", "bmp"})
    void grayKeepsItsBrightness(String format) throws IOException {
        BufferedImage gray = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        gray.getRaster().setSample(0, 0, 0, 100);
        assertColor(firstPixel(Samples.file(format, gray)), 0xff646464, 1);
    }

    @Test
    void sixteenBitGrayKeepsItsBrightness() throws IOException {
        BufferedImage gray = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        gray.getRaster().setSample(0, 0, 0, 100 * 257);
        assertThat(firstPixel(Samples.file("png", gray))).isEqualTo(0xff646464);
    }

    @Test
    void appliesAColorProfileAndPassesOverABrokenOne() throws IOException {
        BufferedImage image = Samples.draw(8, 8, BufferedImage.TYPE_INT_RGB, (x, y) -> 0xff800000);
        byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        for (byte[] profile : List.of(linear, Samples.ascii("no profile"))) {
            byte[] deflated = new DeflaterInputStream(new ByteArrayInputStream(profile)).readAllBytes();
            int expected = profile.length == linear.length ? 0xffbc0000 : 0xff800000;
            byte[] png = Samples.withChunk(
                    Samples.file("png", image), "iCCP", Samples.join(Samples.ascii("p\0\0"), deflated));
            assertColor(firstPixel(png), expected, 2);
            byte[] jpeg = Samples.withSegment(Samples.file("jpeg", image), 0xe2, "ICC_PROFILE\0\1\1", profile);
            assertColor(firstPixel(jpeg), expected, 14);
        }
    }

    @Test
    void undoesPremultipliedAlpha() {
        assertColor(firstPixel(Samples.tiff(1, 1, new byte[] {64, 0, 0, 64}, 338, 1)), 0x40ff0000, 0);
    }

    @Test
    void placesAGifFrameOnItsScreen() throws IOException {
        byte[] gif = Samples.file("gif", Samples.draw(2, 2, BufferedImage.TYPE_BYTE_BINARY, (x, y) -> WHITE));
        gif[6] = 5;
        gif[8] = 4;
        gif[new String(gif, StandardCharsets.ISO_8859_1).indexOf(",\0\0\0\0") + 1] = 3;
        BufferedImage screen = EncodedImage.of(gif).decode();
        assertThat(List.of(screen.getWidth(), screen.getHeight())).containsExactly(5, 4);
        assertThat(List.of(screen.getRGB(3, 0), screen.getRGB(2, 0), screen.getRGB(3, 2)))
                .containsExactly(WHITE, BLACK, BLACK);
    }

    @Test
    void tellsPagesFromFrames() throws IOException {
        BufferedImage second = Samples.draw(64, 32, BufferedImage.TYPE_INT_RGB, (x, y) -> GREEN);
        EncodedImage tiff = EncodedImage.of(Samples.file("tiff", Samples.quarters(), second));
        assertThat(tiff.pages()).isEqualTo(2);
        assertThat(tiff.isAnimated()).isFalse();
        assertThat(tiff.decodePage(1).getRGB(0, 0)).isEqualTo(GREEN);

        EncodedImage gif = EncodedImage.of(Samples.file("gif", Samples.quarters(), second));
        assertThat(gif.pages()).isEqualTo(1);
        assertThat(gif.isAnimated()).isTrue();
        assertThat(gif.decode().getRGB(0, 0)).isEqualTo(RED);
    }

    @Test
    void readsWhatPeopleReallySave() throws IOException {
        byte[] gif = Samples.file("gif", Samples.quarters());
        assertColor(firstPixel(Arrays.copyOf(gif, gif.length - 1)), RED, 0);
        byte[] jpeg = Samples.file("jpeg", Samples.quarters());
        assertColor(firstPixel(Samples.join(jpeg, Samples.ascii("a camera's trailer"))), RED, 4);
        assertColor(firstPixel(Samples.insert(jpeg, 20, new byte[3])), RED, 4);
    }

    @Test
    void readsAWebpThatIsFarSmallerThanItsPixels() {
        assertThat(firstPixel(webp(Samples.riffChunk("VP8L", LOSSLESS_RED)))).isEqualTo(RED);
    }

    @ParameterizedTest
    @CsvSource({"0,10,20,30,40", "1,10,30,40,80", "2,10,30,40,70", "3,10,30,40,100"})
    void readsUncompressedWebpAlpha(int filter, int first, int second, int third, int fourth) {
        byte[] file = webp(
                Samples.riffChunk("VP8X", new byte[] {0x10, 0, 0, 0, 1, 0, 0, 1, 0, 0}),
                Samples.riffChunk("ALPH", new byte[] {(byte) (filter << 2), 10, 20, 30, 40}),
                Samples.riffChunk("VP8 ", LOSSY_RED));
        assertThat(Arrays.stream(Samples.argb(EncodedImage.of(file).decode())).map(color -> color >>> 24))
                .containsExactly(first, second, third, fourth);
    }

    @Test
    void placesAndTurnsAWebpFrame() {
        byte[] frame = {1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0};
        BufferedImage shown = EncodedImage.of(webp(
                        Samples.riffChunk("VP8X", new byte[] {0x0a, 0, 0, 0, 3, 0, 0, 1, 0, 0}),
                        Samples.riffChunk("ANIM", new byte[6]),
                        Samples.riffChunk("ANMF", frame, Samples.riffChunk("VP8 ", LOSSY_RED)),
                        Samples.riffChunk("EXIF", Samples.exif(6))))
                .decode();
        assertThat(shown.getRGB(0, 0)).isZero();
        assertColor(shown.getRGB(0, 3), RED, 4);
    }

    static byte[] webp(byte[]... chunks) {
        return Samples.riffChunk("RIFF", Samples.ascii("WEBP"), Samples.join(chunks));
    }

    private static int firstPixel(byte[] file) {
        return EncodedImage.of(file).decode().getRGB(0, 0);
    }
}
