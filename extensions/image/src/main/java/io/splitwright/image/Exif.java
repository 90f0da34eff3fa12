package io.splitwright.image;

import com.drew.lang.ByteArrayReader;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.util.Objects;

/** What an EXIF block says of how to show its image. */
record Exif(Orientation orientation, Aspect aspect) {
    static final Exif NONE = new Exif(Orientation.UPRIGHT, Aspect.SQUARE);

    /** Outside JPEG, writers disagree on whether the block starts with JPEG's preamble. */
    static Exif of(byte[] block) {
        int start = ExifReader.startsWithJpegExifPreamble(block) ? ExifReader.JPEG_SEGMENT_PREAMBLE.length() : 0;
        Metadata metadata = new Metadata();
        new ExifReader().extract(new ByteArrayReader(block, start), metadata);
        ExifIFD0Directory main = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
        return main == null
                ? NONE
                : new Exif(
                        Orientation.ofTag((int) number(main, ExifIFD0Directory.TAG_ORIENTATION)),
                        Aspect.ofDensity(
                                number(main, ExifIFD0Directory.TAG_X_RESOLUTION),
                                number(main, ExifIFD0Directory.TAG_Y_RESOLUTION)));
    }

    /** With the shape of pixels that the format's own header gives, if it gives one. */
    Exif with(Aspect declared) {
        return declared.isSquare() ? this : new Exif(orientation, declared);
    }

    private static double number(Directory tags, int tag) {
        return Objects.requireNonNullElse(tags.getDoubleObject(tag), 0.0);
    }
}
