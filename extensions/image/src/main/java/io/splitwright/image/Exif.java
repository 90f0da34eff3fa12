package io.splitwright.image;

import com.drew.lang.ByteArrayReader;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifInteropDirectory;
import com.drew.metadata.exif.ExifReader;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.exif.EXIF;
import com.twelvemonkeys.imageio.metadata.tiff.IFD;
import com.twelvemonkeys.imageio.metadata.tiff.Rational;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFEntry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** What an EXIF block says of how to show its image. */
record Exif(Orientation orientation, Aspect aspect) {
    static final Exif NONE = new Exif(Orientation.UPRIGHT, Aspect.SQUARE);

    /** Cameras embed no profile for Adobe RGB. They give this index, and call the color space uncalibrated. */
    private static final String ADOBE_RGB = "R03";

    private static final int UNCALIBRATED = 0xffff;

    static Exif of(byte[] block) {
        return of(read(block));
    }

    /** Outside JPEG, writers disagree on whether the block starts with JPEG's preamble. */
    static Metadata read(byte[] block) {
        Metadata metadata = new Metadata();
        if (block.length > 0) {
            int start = ExifReader.startsWithJpegExifPreamble(block) ? ExifReader.JPEG_SEGMENT_PREAMBLE.length() : 0;
            try {
                new ExifReader().extract(new ByteArrayReader(block, start), metadata);
            } catch (RuntimeException oddTag) {
                return metadata; // What was read until then holds, and the pixels are none the worse.
            }
        }
        return metadata;
    }

    private static Exif of(Metadata metadata) {
        ExifIFD0Directory main = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
        return main == null
                ? NONE
                : new Exif(
                        Orientation.ofTag((int) number(main, ExifIFD0Directory.TAG_ORIENTATION)),
                        Aspect.ofDensity(
                                number(main, ExifIFD0Directory.TAG_X_RESOLUTION),
                                number(main, ExifIFD0Directory.TAG_Y_RESOLUTION)));
    }

    /** A new block that says only how to show the image. It is empty if no viewer needs to be told. */
    static byte[] forDisplay(byte[] block) throws IOException {
        Metadata metadata = read(block);
        Exif exif = of(metadata);
        List<Entry> tags = new ArrayList<>();
        if (exif.orientation != Orientation.UPRIGHT) {
            tags.add(new TIFFEntry(TIFF.TAG_ORIENTATION, TIFF.TYPE_SHORT, exif.orientation.tag()));
        }
        List<Entry> resolution = resolution(metadata.getFirstDirectoryOfType(ExifIFD0Directory.class));
        tags.addAll(resolution);
        if (resolution.isEmpty() && !exif.aspect.isSquare()) {
            tags.add(new TIFFEntry(TIFF.TAG_X_RESOLUTION, new Rational(exif.aspect.across())));
            tags.add(new TIFFEntry(TIFF.TAG_Y_RESOLUTION, new Rational(exif.aspect.down())));
        }
        if (metadata.getDirectoriesOfType(ExifInteropDirectory.class).stream()
                .anyMatch(interop -> ADOBE_RGB.equals(interop.getString(ExifInteropDirectory.TAG_INTEROP_INDEX)))) {
            tags.add(directory(
                    TIFF.TAG_EXIF_IFD,
                    new TIFFEntry(EXIF.TAG_COLOR_SPACE, TIFF.TYPE_SHORT, UNCALIBRATED),
                    directory(TIFF.TAG_INTEROP_IFD, new TIFFEntry(ExifInteropDirectory.TAG_INTEROP_INDEX, ADOBE_RGB))));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (!tags.isEmpty()) {
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
                new TIFFWriter().write(tags, out);
            }
        }
        return bytes.toByteArray();
    }

    private static List<Entry> resolution(@Nullable Directory main) {
        List<Entry> tags = new ArrayList<>();
        for (int tag : new int[] {TIFF.TAG_X_RESOLUTION, TIFF.TAG_Y_RESOLUTION}) {
            long thousandths = main == null ? 0 : Math.round(number(main, tag) * 1000);
            if (thousandths < 1 || thousandths > Integer.MAX_VALUE) {
                return List.of();
            }
            tags.add(new TIFFEntry(tag, new Rational(thousandths, 1000)));
        }
        int unit = (int) number(Objects.requireNonNull(main), TIFF.TAG_RESOLUTION_UNIT);
        if (unit >= 1 && unit <= 3) {
            tags.add(new TIFFEntry(TIFF.TAG_RESOLUTION_UNIT, TIFF.TYPE_SHORT, unit));
        }
        return tags;
    }

    private static Entry directory(int tag, Entry... entries) {
        return new TIFFEntry(tag, TIFF.TYPE_LONG, new IFD(List.of(entries)));
    }

    /** With the shape of pixels that the format's own header gives, if it gives one. */
    Exif with(Aspect declared) {
        return declared.isSquare() ? this : new Exif(orientation, declared);
    }

    private static double number(Directory tags, int tag) {
        return Objects.requireNonNullElse(tags.getDoubleObject(tag), 0.0);
    }
}
