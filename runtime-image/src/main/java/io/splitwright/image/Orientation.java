package io.splitwright.image;

import com.drew.lang.ByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.awt.image.BufferedImage;

/** How stored pixels are turned for display, in the order of the EXIF values 1 to 8. */
enum Orientation {
    UPRIGHT(false, false, false),
    MIRRORED(false, true, false),
    HALF_TURN(false, true, true),
    FLIPPED(false, false, true),
    TRANSPOSED(true, false, false),
    CLOCKWISE(true, false, true),
    TRANSVERSE(true, true, true),
    ANTICLOCKWISE(true, true, false);

    private final boolean swapsAxes;
    private final boolean reversesStoredX;
    private final boolean reversesStoredY;

    Orientation(boolean swapsAxes, boolean reversesStoredX, boolean reversesStoredY) {
        this.swapsAxes = swapsAxes;
        this.reversesStoredX = reversesStoredX;
        this.reversesStoredY = reversesStoredY;
    }

    /** Viewers show an image as stored when its tag is out of range, as it often is (0). */
    static Orientation ofTag(int value) {
        return value >= 1 && value <= 8 ? values()[value - 1] : UPRIGHT;
    }

    /** Reads an EXIF block. Outside JPEG, writers disagree on whether it starts with JPEG's preamble. */
    static Orientation ofExif(byte[] exif) {
        int start = ExifReader.startsWithJpegExifPreamble(exif) ? ExifReader.JPEG_SEGMENT_PREAMBLE.length() : 0;
        Metadata metadata = new Metadata();
        new ExifReader().extract(new ByteArrayReader(exif, start), metadata);
        ExifIFD0Directory main = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
        Integer tag = main == null ? null : main.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
        return tag == null ? UPRIGHT : ofTag(tag);
    }

    /** Gives the displayed size for a stored one, and the reverse. */
    Size turn(Size size) {
        return swapsAxes ? new Size(/* width= */ size.height(), /* height= */ size.width()) : size;
    }

    BufferedImage apply(Pixels stored) {
        if (this == UPRIGHT) {
            return stored.toImage();
        }
        int bands = stored.bands();
        int stepX = reversesStoredX ? -bands : bands;
        int stepY = reversesStoredY ? -stored.rowLength() : stored.rowLength();
        int corner = (reversesStoredX ? stored.rowLength() - bands : 0)
                + (reversesStoredY ? stored.data().length - stored.rowLength() : 0);
        int across = swapsAxes ? stepY : stepX;
        int down = swapsAxes ? stepX : stepY;

        Pixels shown = new Pixels(turn(stored.size()), bands);
        byte[] from = stored.data();
        byte[] to = shown.data();
        int next = 0;
        for (int y = 0; y < shown.size().height(); y++) {
            for (int x = 0, at = corner + y * down; x < shown.size().width(); x++, at += across) {
                for (int band = 0; band < bands; band++) {
                    to[next++] = from[at + band];
                }
            }
        }
        return shown.toImage();
    }
}
