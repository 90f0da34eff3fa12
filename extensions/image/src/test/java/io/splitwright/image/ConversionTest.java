package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a file that is read as one image, or written under another format's name. */
class ConversionTest {
    private final BufferedImageCodec decoded = new BufferedImageCodec(Settings.of(Map.of()));
    private final EncodedImageCodec encoded = new EncodedImageCodec(Settings.of(Map.of()));

    @Test
    void aTiffOfSeveralPagesIsCopiedOrRefused() throws IOException {
        byte[] tiff = Samples.file("tiff", Samples.quarters(), Samples.quarters(), Samples.quarters());
        assertThatThrownBy(() -> decoded.decode(tiff))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContainingAll("3 pages", "pages()");
        assertThatThrownBy(() -> encoded.encodeFile(encoded.decode(tiff), "a.png"))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContainingAll("3 pages", "pages()");
        assertThat(encoded.encodeFile(encoded.decode(tiff), "a.tif")).isEqualTo(tiff);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.avif", "a.HEIC", "b/a.jxl", "a.jp2", "a.psd", "a.ico", "a.svg", "a.dng", "a.pdf"})
    void aNameOfAFormatThatCannotBeWrittenIsRefused(String name) throws IOException {
        EncodedImage jpeg = encoded.decode(Samples.file("jpeg", Samples.quarters()));
        assertThatThrownBy(() -> encoded.encodeFile(jpeg, name))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContainingAll("cannot be written", ".png");
        assertThatThrownBy(() -> decoded.encodeFile(jpeg.decode(), name)).hasMessageContaining("cannot be written");
    }

    @Test
    void aFileKeepsANameThatItsFormatCanHave() throws IOException {
        EncodedImage tiff = encoded.decode(Samples.file("tiff", Samples.quarters()));
        assertThat(encoded.encodeFile(tiff, "slide.svs")).isEqualTo(tiff.bytes());
        assertThat(encoded.encodeFile(tiff, "scan.0001")).isEqualTo(tiff.bytes());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void aJpegBecomesTheSameBmpWithOrWithoutAnImageBetween(int orientation) throws IOException {
        Random random = new Random(orientation);
        byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        for (int type : new int[] {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_GRAY}) {
            byte[] plain = Samples.progressiveJpeg(Samples.draw(13, 301, type, (x, y) -> random.nextInt()));
            EncodedImage jpeg = EncodedImage.of(Samples.withSegment(
                    Samples.withSegment(plain, 0xe1, "Exif\0\0", Samples.exif(orientation)),
                    0xe2,
                    "ICC_PROFILE\0\1\1",
                    profile));
            BufferedImage bmp = ImageIO.read(new ByteArrayInputStream(encoded.encodeFile(jpeg, "a.bmp")));
            assertThat(bmp.getWidth()).isEqualTo(jpeg.width());
            assertThat(Samples.argb(bmp)).isEqualTo(Samples.argb(jpeg.decode()));
        }
    }

    @Test
    void aPngCountsItsFramesWhetherOrNotItsStillImageIsOne() throws IOException {
        byte[] frame = Samples.pngChunk("fcTL", new byte[26]);
        byte[] png =
                Samples.withChunk(Samples.file("png", Samples.quarters()), "acTL", new byte[] {0, 0, 0, 2, 0, 0, 0, 0});
        byte[] hiddenStill = Samples.insert(png, png.length - 12, Samples.join(frame, frame));
        byte[] shownStill = Samples.insert(Samples.insert(png, png.length - 12, frame), 53, frame);
        assertThat(EncodedImage.of(hiddenStill).frames()).isEqualTo(3);
        assertThat(EncodedImage.of(shownStill).frames()).isEqualTo(2);
    }
}
