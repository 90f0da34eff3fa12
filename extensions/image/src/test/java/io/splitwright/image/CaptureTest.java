package io.splitwright.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaptureTest {
    private static final int TAKEN = 0x9003;
    private static final Capture UNKNOWN = new Capture(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** A gray pixel, with all that a phone records. */
    static Tags phone() {
        Tags exif = Tags.of(TAKEN, "2024:03:31 02:30:05", 0x9011, "-03:30", 0x9291, "045", 0xa434, "Élan 4 mm");
        Tags gps = place(33, 70).and(1, "S", 3, "W", 5, 1, 6, new long[] {25, 2});
        return Tags.page((byte) 9).and(0x10f, "Apple ", 0x110, "iPhone 15", Tags.EXIF, exif, Tags.GPS, gps);
    }

    private static Tags place(long north, long east) {
        return Tags.of(1, "N", 2, new long[] {north, 1, 30, 1, 0, 1}, 3, "E", 4, new long[] {east, 1, 0, 1, 900, 1});
    }

    @Test
    void everyFormatWithExifGivesTimeCameraAndPosition() throws IOException {
        byte[] exif = phone().bytes();
        byte[] webp = DecodingTest.webp(
                Samples.riffChunk("VP8X", new byte[] {8, 0, 0, 0, 1, 0, 0, 1, 0, 0}),
                Samples.riffChunk("VP8 ", DecodingTest.LOSSY_RED),
                Samples.riffChunk("EXIF", Samples.ascii("Exif\0\0"), exif));
        byte[] png = Samples.withChunk(Samples.file("png", Samples.quarters()), "eXIf", exif);

        for (byte[] file : List.of(jpeg(exif), png, webp, exif, phone().bytes(true))) {
            Capture capture = EncodedImage.of(file).capture();
            assertThat(capture.time()).contains(LocalDateTime.parse("2024-03-31T02:30:05.045"));
            assertThat(capture.instant()).contains(Instant.parse("2024-03-31T06:00:05.045Z"));
            assertThat(capture.camera()).contains("Apple iPhone 15");
            assertThat(capture.lens()).contains("Élan 4 mm");
            assertThat(capture.position()).contains(new GeoPosition(-33.5, -70.25, Optional.of(-12.5)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2019:12:31 23:59:59, 2019-12-31T23:59:59",
        "2019-12-31T23:59:59+01:00, 2019-12-31T23:59:59",
        "2019/12/31 23:59, 2019-12-31T23:59",
        "0000:00:00 00:00:00,",
        "2019:02:30 10:00:00,",
        "'    :  :     :  :  ',",
        "yesterday,"
    })
    void aTimeIsAsWrittenOrAbsentAndGetsNoZone(String written, LocalDateTime expected) throws IOException {
        Capture capture = capture(Tags.of(0x132, "2025:01:01 00:00:00", Tags.EXIF, Tags.of(TAKEN, written)));
        assertThat(capture.time()).isEqualTo(Optional.ofNullable(expected));
        assertThat(capture.instant()).isEmpty();
    }

    @Test
    void aScanGivesTheTimeAtWhichItWasDigitized() throws IOException {
        Tags exif = Tags.of(0x9004, "2001:02:03 04:05:06", 0x9011, "+09:00", 0x9012, "+01:00");
        assertThat(capture(Tags.of(Tags.EXIF, exif)).instant()).contains(Instant.parse("2001-02-03T03:05:06Z"));
    }

    @Test
    void aMakeIsNotSaidTwice() throws IOException {
        assertThat(capture(Tags.of(0x10f, "NIKON CORPORATION", 0x110, "Nikon D70"))
                        .camera())
                .contains("Nikon D70");
        assertThat(capture(Tags.of(0x10f, "Leica", 0x110, "  ")).camera()).contains("Leica");
    }

    @Test
    void aCameraWithoutAFixGivesNoPosition() throws IOException {
        assertThat(capture(Tags.of(Tags.GPS, place(1, 2))).position())
                .contains(new GeoPosition(1.5, 2.25, Optional.empty()));
        for (Tags gps : List.of(
                place(1, 2).and(2, new long[6], 4, new long[6]),
                place(1, 2).and(2, new long[] {1, 0, 1, 0, 1, 0}),
                place(1, 2).and(9, "V"),
                place(91, 2),
                place(1, 2).and(1, ""),
                place(1, 2).and(1, "South"),
                place(1, 2).and(3, "S"),
                Tags.of(1, "N"))) {
            assertThat(capture(Tags.of(Tags.GPS, gps)).position()).isEmpty();
        }
    }

    @Test
    void missingOrDamagedExifIsNoError() throws IOException {
        for (String format : List.of("jpeg", "png", "gif", "bmp", "tiff")) {
            assertThat(EncodedImage.of(Samples.file(format, Samples.quarters())).capture())
                    .isEqualTo(UNKNOWN);
        }
        byte[] plain = Samples.file("jpeg", Samples.quarters());
        Random random = new Random(13);
        for (int round = 0; round < 500; round++) {
            byte[] exif = phone().bytes();
            exif[random.nextInt(exif.length)] = (byte) random.nextInt();
            exif = round % 2 == 0 ? exif : Arrays.copyOf(exif, random.nextInt(exif.length));
            EncodedImage image = EncodedImage.of(Samples.withSegment(plain, 0xe1, "Exif\0\0", exif));
            image.capture()
                    .position()
                    .ifPresent(place -> assertThat(place.latitude()).isBetween(-90.0, 90.0));
            assertThat(image.withoutMetadata().capture()).isEqualTo(UNKNOWN);
        }
    }

    private static Capture capture(Tags tags) throws IOException {
        return EncodedImage.of(jpeg(tags.bytes())).capture();
    }

    private static byte[] jpeg(byte[] exif) throws IOException {
        return Samples.withSegment(Samples.file("jpeg", Samples.quarters()), 0xe1, "Exif\0\0", exif);
    }
}
