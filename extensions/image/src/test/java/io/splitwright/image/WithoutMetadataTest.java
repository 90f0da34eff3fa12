package io.splitwright.image;

import static io.splitwright.image.Samples.ascii;
import static io.splitwright.image.Samples.join;
import static io.splitwright.image.Samples.riffChunk;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.drew.imaging.ImageMetadataReader;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifInteropDirectory;
import com.drew.metadata.exif.ExifSubIFDDirectory;
import io.splitwright.runtime.BadRecordException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WithoutMetadataTest {
    private static final byte[] SECRET = ascii("secret");
    private static final BufferedImage BROWN = Samples.draw(9, 5, BufferedImage.TYPE_INT_RGB, (x, y) -> 0x804020 + x);

    private static byte[] exif(int orientation) {
        return CaptureTest.phone()
                .and(274, orientation, 315, "secret")
                .before(Tags.of(513, SECRET, 514, SECRET.length))
                .bytes();
    }

    @Test
    void aJpegIsAsItWasBeforeAnythingWasAddedAnywhere() throws IOException {
        byte[] plain = Samples.progressiveJpeg(Samples.quarters());
        int lastScan = text(plain).lastIndexOf("\u00ff\u00da");
        byte[] file = Samples.insert(plain, lastScan, ascii("\u00ff\u00fe\0\010secret"));
        for (int marker = 0xe0; marker <= 0xfe; marker += marker == 0xef ? 15 : 1) {
            file = Samples.withSegment(file, marker, "XMP, IPTC, MPF or a comment\0", SECRET);
        }
        file = Samples.withSegment(file, 0xe1, "Exif\0\0", exif(1));
        file = Samples.insert(file, 20, SECRET); // As JFIF's thumbnail, of 2 by 1.
        file[5] = 22;
        file[18] = 2;
        file[19] = 1;

        assertThat(strip(join(file, SECRET, plain)).bytes()).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void aPictureStaysUprightAndInItsColors(int orientation) throws IOException {
        byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        byte[] jpeg = Samples.withSegment(Samples.file("jpeg", BROWN), 0xe2, "ICC_PROFILE\0\1\1", profile);
        byte[] turned = Samples.withSegment(jpeg, 0xe1, "Exif\0\0", exif(orientation));
        assertThat(Samples.argb(strip(turned).decode())[0] >> 16 & 0xff).isGreaterThan(0xb0);
        strip(Samples.withChunk(Samples.file("png", BROWN), "eXIf", exif(orientation)));
        strip(CaptureTest.phone()
                .and(273, ascii("abc"), 256, 3, 279, 3, 274, orientation, 315, "secret")
                .bytes());
    }

    @Test
    void aCamerasAdobeRgbAndTheShapeOfItsPixelsAreStillDeclared() throws Exception {
        Tags colors = Tags.of(0xa001, 0xffff, 0xa005, Tags.of(1, "R03"), 0xa431, "secret");
        byte[] exif = Tags.of(274, 6, 282, new long[] {200, 1}, 283, new long[] {100, 1}, Tags.EXIF, colors)
                .bytes();
        EncodedImage bare = strip(Samples.withSegment(Samples.file("jpeg", BROWN), 0xe1, "Exif\0\0", exif));

        var metadata = ImageMetadataReader.readMetadata(new ByteArrayInputStream(bare.bytes()));
        assertThat(metadata.hasErrors()).isFalse();
        assertThat(metadata.getFirstDirectoryOfType(ExifSubIFDDirectory.class).getInt(0xa001))
                .isEqualTo(0xffff);
        assertThat(metadata.getFirstDirectoryOfType(ExifInteropDirectory.class).getString(1))
                .isEqualTo("R03");
        assertThat(bare.pixelAspect()).isEqualTo(2);
    }

    @Test
    void aPngKeepsOnlyTheChunksThatShowIt() throws IOException {
        byte[] plain = Samples.withChunk(Samples.file("png", BROWN), "gAMA", new byte[] {0, 1, 0, 0});
        byte[] file = Samples.insert(plain, plain.length - 12, Samples.pngChunk("eXIf", exif(1)));
        for (String type : List.of("tEXt", "zTXt", "iTXt", "tIME", "caBX", "prVW")) {
            file = Samples.withChunk(file, type, ascii("secret\0\0\0\0\0"));
        }
        assertThat(strip(join(file, SECRET)).bytes()).isEqualTo(plain);
    }

    @Test
    void aWebpKeepsItsFramesAndSaysWhatItHolds() {
        byte[] frame = {0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0};
        byte[] pixels = riffChunk("VP8 ", DecodingTest.LOSSY_RED);
        byte[] plainFrame = riffChunk("ANMF", frame, pixels);
        byte[] loop = riffChunk("ANIM", new byte[6]);
        byte[] start =
                join(canvas(0x0e), loop, riffChunk("ANMF", frame, pixels, riffChunk("note", SECRET)), plainFrame);
        byte[] xmp = riffChunk("XMP ", SECRET, new byte[1]);

        assertThat(strip(join(DecodingTest.webp(start, riffChunk("EXIF", exif(1)), xmp), SECRET))
                        .bytes())
                .isEqualTo(DecodingTest.webp(canvas(0x02), loop, plainFrame, plainFrame));
        assertThat(strip(DecodingTest.webp(start, riffChunk("EXIF", exif(6)), xmp))
                        .bytes()[20])
                .isEqualTo((byte) 0x0a);
    }

    @Test
    void aGifStillLoops() throws IOException {
        byte[] frames = Samples.file("gif", BROWN, BROWN);
        int first = 13 + (3 << ((frames[10] & 7) + 1));
        byte[] plain = Samples.insert(frames, first, ascii("!\u00ff\013NETSCAPE2.0\3\1\0\0\0"));
        String comment = "!\u00fe\6secret\0";
        String xmp = "!\u00ff\013XMP DataXMP\6secret\0";
        String caption = "!\u00f9\4\1\0\0\0\0!\1\014\0\0\0\0\1\0\1\0\1\1\0\0\6secret\0";
        byte[] file = Samples.insert(plain, plain.length - 1, ascii(comment + caption));

        assertThat(strip(join(Samples.insert(file, first, ascii(xmp + comment)), SECRET))
                        .bytes())
                .isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTiffKeepsItsPagesAndLosesPreviewsAndWhatNothingPointsTo(boolean big) {
        Tags last = Tags.page(ascii("second")).and(270, "secret", 700, "secret", 33723, "secret", 65000, "secret");
        Tags preview = Tags.page(SECRET).and(254, 1).before(last);
        byte[] file = CaptureTest.phone()
                .and(330, Tags.page(SECRET), 65001, SECRET)
                .before(preview)
                .bytes(big);

        EncodedImage bare = strip(join(file, SECRET));

        assertThat(bare.pages()).isEqualTo(2);
        assertThat(text(bare.bytes())).contains("second");
    }

    @Test
    void theJpegWithinATiffLosesItsMetadataToo() throws IOException {
        byte[] jpeg = Samples.withSegment(Samples.file("jpeg", BROWN), 0xe1, "Exif\0\0", exif(1));
        strip(Tags.page(jpeg)
                .and(256, 9, 257, 5, 278, 5, 259, 7, 262, 6, 277, 3)
                .bytes());
    }

    @Test
    void aBmpLosesWhatStandsAroundItsPixels() throws IOException {
        byte[] file = Samples.insert(Samples.file("bmp", BROWN), 54, SECRET);
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(10, 60);
        strip(join(file, SECRET));
    }

    @Test
    void whatCannotBeTakenApartIsRefusedWithAdviceThatWorks() throws IOException {
        byte[] unknownChunk = Samples.withChunk(Samples.file("png", BROWN), "NeWs", SECRET);
        byte[] overlong = Tags.page((byte) 1).and(279, 40, 315, "secret").bytes();
        for (byte[] file : List.of(
                unknownChunk,
                overlong,
                Tags.page(SECRET).and(259, 6).bytes(),
                Tags.page(SECRET).and(50706, 1).bytes())) {
            assertThatThrownBy(EncodedImage.of(file)::withoutMetadata)
                    .isInstanceOf(BadRecordException.class)
                    .hasMessageContaining("cannot be freed of metadata; encode its pixels anew with convertPage");
        }
        EncodedImage anew = EncodedImage.of(overlong).convertPage(0, ImageFormat.TIFF, ImageOptions.DEFAULTS);
        assertThat(text(anew.bytes())).doesNotContain("secret");
    }

    @Test
    void aCutOffJpegIsNotCompletedByItsPreview() throws IOException {
        byte[] plain = Samples.file("jpeg", Samples.quarters());
        EncodedImage cut = EncodedImage.of(join(Arrays.copyOf(plain, plain.length - 9), SECRET, plain));
        assertThatThrownBy(cut::withoutMetadata).hasMessageContaining("cut off");
    }

    @Test
    void bytesAfterAJpegsCodedPixelsAreDropped() throws IOException {
        Random random = new Random(5);
        for (int round = 0; round < 40; round++) {
            int type = round % 4 < 2 ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_BYTE_GRAY;
            int noise = 1 << random.nextInt(25);
            BufferedImage image =
                    Samples.draw(1 + random.nextInt(70), 1 + random.nextInt(70), type, (x, y) -> random.nextInt(noise));
            byte[] plain = round % 2 == 0 ? Samples.file("jpeg", image) : Samples.progressiveJpeg(image);
            assertThat(strip(Samples.insert(plain, plain.length - 2, SECRET)).bytes())
                    .isEqualTo(plain);
        }
    }

    @Test
    void bytesAfterAPngsCompressedPixelsAreDroppedAndSurplusRowsRefused() throws IOException {
        byte[] plain = Samples.file("png", BROWN);
        int data = text(plain).indexOf("IDAT") + 4;
        byte[] start = Arrays.copyOf(plain, data - 8);
        byte[] pixels = Arrays.copyOfRange(plain, data, plain.length - 16);
        byte[] end = Samples.pngChunk("IEND", new byte[0]);
        byte[] file =
                join(start, Samples.pngChunk("IDAT", join(pixels, SECRET)), Samples.pngChunk("IDAT", SECRET), end);
        assertThat(strip(file).bytes()).isEqualTo(plain);

        byte[] header = Arrays.copyOfRange(plain, 16, 29);
        header[7]--;
        byte[] shorter =
                join(Arrays.copyOf(plain, 8), Samples.pngChunk("IHDR", header), Samples.pngChunk("IDAT", pixels), end);
        assertThatThrownBy(EncodedImage.of(shorter)::withoutMetadata).hasMessageContaining("more compressed data");
    }

    @Test
    void aResolutionThatOnlyExifHasIsKept() throws Exception {
        byte[] exif = Tags.of(282, new long[] {601, 2}, 283, new long[] {601, 2}, 296, 3, 315, "secret")
                .bytes();
        byte[] bare = strip(Samples.withSegment(Samples.file("jpeg", BROWN), 0xe1, "Exif\0\0", exif))
                .bytes();

        var tags = ImageMetadataReader.readMetadata(new ByteArrayInputStream(bare))
                .getFirstDirectoryOfType(ExifIFD0Directory.class);
        assertThat(List.of(tags.getDouble(282), tags.getDouble(283), tags.getDouble(296)))
                .containsExactly(300.5, 300.5, 3.0);
    }

    @Test
    void anOrientationInXmpTurnsNeitherTheImageNorItsCopy() throws IOException {
        byte[] xmp = ascii("<rdf:Description tiff:Orientation='6' dc:creator='secret'/>");
        byte[] file = Samples.withSegment(Samples.file("jpeg", BROWN), 0xe1, "http://ns.adobe.com/xap/1.0/\0", xmp);
        assertThat(strip(file).width()).isEqualTo(BROWN.getWidth());
    }

    /** Checks what holds for every copy. */
    private static EncodedImage strip(byte[] file) {
        assertThat(text(file)).contains("secret");
        EncodedImage image = EncodedImage.of(file);
        EncodedImage bare = EncodedImage.of(image.withoutMetadata().bytes());
        assertThat(text(bare.bytes())).doesNotContain("secret", "iPhone", "2024");
        assertThat(bare.capture().position()).isEmpty();
        assertShowsTheSame(bare, image, "the copy");
        return bare;
    }

    static void assertShowsTheSame(EncodedImage bare, EncodedImage image, String name) {
        assertThat(List.of(bare.width(), bare.pages(), bare.frames()))
                .as(name)
                .containsExactly(image.width(), image.pages(), image.frames());
        for (int page = 0; page < image.pages(); page++) {
            assertThat(Arrays.equals(Samples.argb(bare.decodePage(page)), Samples.argb(image.decodePage(page))))
                    .as(name)
                    .isTrue();
        }
        assertThat(bare.withoutMetadata()).as(name).isEqualTo(bare);
    }

    private static byte[] canvas(int flags) {
        return riffChunk("VP8X", new byte[] {(byte) flags, 0, 0, 0, 1, 0, 0, 1, 0, 0});
    }

    private static String text(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }
}
