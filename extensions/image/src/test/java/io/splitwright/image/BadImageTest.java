package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadImageTest {
    private final BufferedImage picture = Samples.draw(24, 16, BufferedImage.TYPE_3BYTE_BGR, (x, y) -> x * y * 70_001);

    @Test
    void saysThatAFileIsEmptyOrNoImage() {
        assertRefused(new byte[0], "empty");
        assertRefused(Samples.ascii("BMW sales for the first quarter"), "not a JPEG, PNG");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "png", "bmp", "gif", "tiff"})
    void refusesAFileCutAnywhereWithoutDecodingIt(String format) throws IOException {
        byte[] file = Samples.file(format, picture);
        // A GIF that lacks only its trailer is whole.
        for (int length = 18; length < file.length - (format.equals("gif") ? 1 : 0); length++) {
            assertRefused(Arrays.copyOf(file, length), "cut off");
        }
    }

    @Test
    void refusesATiffThatHasLostPages() throws IOException {
        byte[] file = Samples.file("tiff", picture, picture, picture);
        for (int length = file.length / 3; length < file.length; length += 7) {
            assertRefused(Arrays.copyOf(file, length), "cut off");
        }
    }

    @Test
    void aJpegThatEndsEarlyIsNoHalfGraySuccess() throws IOException {
        for (byte[] file : List.of(Samples.file("jpeg", picture), Samples.progressiveJpeg(picture))) {
            byte[] mended = Samples.join(Arrays.copyOf(file, file.length - 20), Samples.ascii("\u00ff\u00d9"));
            assertThatThrownBy(() -> EncodedImage.of(mended).decodeToFit(4, 4))
                    .isInstanceOf(BadRecordException.class)
                    .hasMessageContaining("damaged");
        }
    }

    @Test
    void refusesAPngThatFailsItsChecksum() throws IOException {
        byte[] file = Samples.file("png", picture);
        file[file.length - 30]++;
        assertRefused(file, "checksum");
    }

    @Test
    void checksThePixelLimitFromTheHeader() throws IOException {
        assertRefused(
                pngClaiming(50_000),
                "over the limit of 250,000,000 pixels; to read it, raise splitwright.image.max.pixels");

        Configuration conf = new Configuration(false);
        byte[] file = Samples.file("jpeg", picture);
        conf.setInt("splitwright.image.max.pixels", 24 * 16);
        assertThat(new BufferedImageCodec(new HadoopSettings(conf)).decode(file).getWidth())
                .isEqualTo(24);
        conf.setInt("splitwright.image.max.pixels", 24 * 16 - 1);
        assertThatThrownBy(() -> new BufferedImageCodec(new HadoopSettings(conf)).decode(file))
                .hasMessageContaining("over the limit");
    }

    static byte[] pngClaiming(int side) throws IOException {
        byte[] file = Samples.file("png", Samples.quarters());
        byte[] header = ByteBuffer.allocate(13)
                .putInt(side)
                .putInt(side)
                .put(file, 24, 5)
                .array();
        System.arraycopy(Samples.pngChunk("IHDR", header), 0, file, 8, 25);
        return file;
    }

    private static void assertRefused(byte[] file, String reason) {
        assertThatThrownBy(() -> EncodedImage.of(file), "%d bytes", file.length)
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining(reason);
    }
}
