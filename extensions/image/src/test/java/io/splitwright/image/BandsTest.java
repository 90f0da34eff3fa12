package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.Settings;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A TIFF's tag 338 says what its further bands are: 0 is unspecified, and 2 is alpha. */
class BandsTest {
    private static final int RED = 0xffdc1414;

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 8})
    void anUnspecifiedBandIsNoAlpha(int bands) {
        byte[] pixel = Arrays.copyOf(new byte[] {(byte) 220, 20, 20, 9}, bands);
        EncodedImage file = EncodedImage.of(Samples.tiff(2, 1, Samples.join(pixel, pixel), 338, 0));
        assertThat(file.extraBands()).isEqualTo(bands - 3);
        for (BufferedImage image : List.of(file.decode(), file.decodeToFit(1, 1))) {
            assertThat(image.getType()).isEqualTo(BufferedImage.TYPE_3BYTE_BGR);
            assertThat(Samples.argb(image)).containsOnly(RED);
        }
    }

    @Test
    void aBandThatIsLeftOutIsCounted() {
        List<FormatCounter> leftOut = new ArrayList<>();
        new BufferedImageCodec(Settings.of(Map.of()))
                .decode(Samples.tiff(1, 1, new byte[] {(byte) 220, 20, 20, 9}, 338, 0), leftOut::add);
        assertThat(leftOut).containsExactly(FormatCounter.EXTRA_BANDS);
    }

    @Test
    void norIsItInSixteenBits() {
        byte[] pixel = {(byte) 220, (byte) 220, 20, 20, 20, 20, 9, 9};
        BufferedImage image = EncodedImage.of(Samples.tiff(2, 1, Samples.join(pixel, pixel), 258, 16, 277, 4, 338, 0))
                .decode();
        assertThat(Samples.argb(image)).containsOnly(RED);
        assertThat(Samples.argb(EncodedImage.encode(image, ImageFormat.PNG).decode()))
                .containsOnly(RED);
    }

    @Test
    void alphaStaysAlphaBesideAnExtraBand() {
        for (byte[] pixel : List.of(new byte[] {(byte) 220, 20, 20, 9}, new byte[] {(byte) 220, 20, 20, 9, 77})) {
            assertThat(EncodedImage.of(Samples.tiff(1, 1, pixel, 338, 2))
                            .decode()
                            .getRGB(0, 0))
                    .isEqualTo(0x09dc1414);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 13})
    void bandsThatAreNoColorsAreCopiedButNotShownAsTheFirst(int bands) {
        byte[] bytes = Samples.tiff(1, 1, new byte[bands], 262, 1, 338, 0);
        EncodedImage file = EncodedImage.of(bytes);
        assertThatThrownBy(file::decode)
                .isInstanceOf(BadRecordException.class)
                .hasMessageContainingAll(bands + " bands", ".tif");
        assertThat(new EncodedImageCodec(Settings.of(Map.of())).encodeFile(file, "a.tif"))
                .isEqualTo(bytes);
    }
}
