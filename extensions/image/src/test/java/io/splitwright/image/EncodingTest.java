package io.splitwright.image;

import static io.splitwright.image.Samples.assertColor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EncodingTest {
    private final Configuration conf = new Configuration(false);
    private final BufferedImageCodec codec = new BufferedImageCodec(new HadoopSettings(conf));
    private final Random random = new Random(1);

    static IntStream types() {
        return IntStream.rangeClosed(BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_INDEXED);
    }

    @ParameterizedTest
    @MethodSource("types")
    void everyTypeCrossesTheShuffleUnchanged(int type) {
        BufferedImage whole = Samples.draw(90, 70, type, (x, y) -> random.nextInt());
        for (BufferedImage image : List.of(whole, whole.getSubimage(3, 5, 20, 11))) {
            BufferedImage back = codec.decode(codec.encode(image));
            assertThat(back.getType()).isEqualTo(type);
            assertThat(Samples.argb(back)).isEqualTo(Samples.argb(image));
            assertThat(samples(back)).isEqualTo(samples(image));
        }
    }

    @Test
    void aPaletteCrossesTheShuffleWithItsIndexes() {
        int[] grays = IntStream.range(0, 256)
                .map(gray -> 0xff000000 | 0x010101 * gray)
                .toArray();
        for (int[] colors : List.of(random.ints(200).toArray(), random.ints(3).toArray(), grays)) {
            ColorModel model = new IndexColorModel(
                    colors.length == 3 ? 2 : 8, colors.length, colors, 0, true, -1, DataBuffer.TYPE_BYTE);
            BufferedImage image = noise(model, colors.length);
            BufferedImage back = codec.decode(codec.encode(image));
            assertThat(Samples.argb(back)).isEqualTo(Samples.argb(image));
            assertThat(samples(back)).isEqualTo(samples(image));
        }
    }

    @Test
    void deepSamplesCrossTheShuffleOrAreRefused() {
        BufferedImage deep = noise(rgba(DataBuffer.TYPE_USHORT), 1 << 16);
        assertThat(samples(codec.decode(codec.encode(deep)))).isEqualTo(samples(deep));
        assertThatThrownBy(() -> codec.encode(noise(rgba(DataBuffer.TYPE_FLOAT), 2)))
                .hasMessageContaining("read back equal");
    }

    @ParameterizedTest
    @MethodSource("types")
    void everyTypeIsWrittenInEveryFormat(int type) {
        BufferedImage image = Samples.draw(40, 30, type, (x, y) -> x < 16 ? Samples.BLACK : Samples.WHITE)
                .getSubimage(8, 1, 30, 20);
        for (String name : List.of("a.png", "a.JPG", "a.bmp", "a.gif", "a.tif")) {
            EncodedImage file = EncodedImage.of(codec.encodeFile(image, name));
            assertThat(ImageFormat.ofName(name)).contains(file.format());
            assertColor(file.decode().getRGB(7, 19), Samples.BLACK, 2);
            assertColor(file.decode().getRGB(8, 0), Samples.WHITE, 2);
        }
    }

    @ParameterizedTest
    @CsvSource({"bmp,ffff7f7f,ffffffff", "jpg,ffff7f7f,ffffffff", "gif,ffff7f7f,0", "png,80ff0000,0", "tiff,80ff0000,0"
    })
    void transparencyIsKeptOrShownOverWhite(String ending, String half, String clear) throws IOException {
        BufferedImage image = Samples.draw(32, 32, BufferedImage.TYPE_INT_ARGB, (x, y) -> x < 16 ? 0x80ff0000 : 0);
        BufferedImage read = ImageIO.read(new ByteArrayInputStream(codec.encodeFile(image, "a." + ending)));
        assertColor(read.getRGB(0, 0), Integer.parseUnsignedInt(half, 16), 2);
        assertColor(read.getRGB(31, 31), Integer.parseUnsignedInt(clear, 16), 2);
    }

    @Test
    void aGifKeepsUpTo256ColorsExactlyAndMoreClosely() {
        BufferedImage few = Samples.draw(16, 16, BufferedImage.TYPE_INT_RGB, (x, y) -> random.nextInt());
        assertThat(Samples.argb(codec.decode(codec.encodeFile(few, "a.gif")))).isEqualTo(Samples.argb(few));

        BufferedImage many = Samples.draw(64, 64, BufferedImage.TYPE_INT_RGB, (x, y) -> x << 18 | y << 2);
        int[] read = Samples.argb(codec.decode(codec.encodeFile(many, "a.gif")));
        for (int i = 0; i < read.length; i++) {
            assertColor(read[i], many.getRGB(i % 64, i / 64), 8);
        }
    }

    @Test
    void anEncodedImageIsCopiedUnlessItsNameSaysAnotherFormat() throws IOException {
        EncodedImageCodec encoded = new EncodedImageCodec(new HadoopSettings(conf));
        byte[] jpeg = Samples.file("jpeg", Samples.quarters());
        EncodedImage image = encoded.decode(jpeg);
        assertThat(encoded.decode(encoded.encode(image))).isEqualTo(image);
        assertThat(encoded.encodeFile(image, "a.JPEG")).isEqualTo(jpeg);
        assertThat(encoded.encodeFile(image, "a.png/scan")).isEqualTo(jpeg);
        assertThat(ImageFormat.ofContent(encoded.encodeFile(image, "a.png"))).contains(ImageFormat.PNG);
    }

    @Test
    void theQualityOfJpegIsASetting() {
        BufferedImage image = Samples.draw(64, 64, BufferedImage.TYPE_INT_RGB, (x, y) -> random.nextInt());
        conf.set("splitwright.image.jpeg.quality", "0.3");
        assertThat(new BufferedImageCodec(new HadoopSettings(conf)).encodeFile(image, "a.jpg").length)
                .isLessThan(codec.encodeFile(image, "a.jpg").length / 2);
    }

    @ParameterizedTest
    @CsvSource({
        "a.webp,WebP cannot be written",
        "a.txt,does not say which format",
        "a.jpg,over 65500",
        "a.gif,over 65535"
    })
    void saysWhyAFileCannotBeWritten(String name, String reason) {
        assertThatThrownBy(() -> codec.encodeFile(new BufferedImage(70_000, 1, BufferedImage.TYPE_INT_RGB), name))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining(reason);
    }

    private static ColorModel rgba(int type) {
        return new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB), true, false, Transparency.TRANSLUCENT, type);
    }

    private BufferedImage noise(ColorModel model, int bound) {
        BufferedImage image = new BufferedImage(model, model.createCompatibleWritableRaster(9, 7), false, null);
        image.getRaster().setPixels(0, 0, 9, 7, random.ints(9 * 7 * 4, 0, bound).toArray());
        return image;
    }

    private static int[] samples(BufferedImage image) {
        return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    }
}
