package io.splitwright.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.drew.metadata.exif.ExifReader;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Copies a JPEG without metadata, which may also stand between its scans and after its end. */
final class BareJpeg {
    private static final int FIRST_FRAME = 0xc0;
    private static final int FIRST_RESTART = 0xd0;
    private static final int START = 0xd8;
    private static final int END = 0xd9;
    private static final int SCAN = 0xda;
    private static final int APP0 = 0xe0;
    private static final int APP1 = 0xe1;
    private static final int APP2 = 0xe2;
    private static final int APP14 = 0xee;
    private static final int FILL = 0xff;

    /** JFIF's fields up to the size of its thumbnail, and all of Adobe's, which say how colors are coded. */
    private static final int FIELDS = 12;

    private final ByteBuffer file;
    private final ByteArrayOutputStream copy = new ByteArrayOutputStream();
    private final @Nullable JpegScans scans;
    private byte[] exif;

    private BareJpeg(byte[] bytes, byte[] exif, boolean hasOwnTables) {
        this.file = ByteBuffer.wrap(bytes);
        this.scans = hasOwnTables ? new JpegScans(file) : null;
        this.exif = exif;
    }

    /** The block {@code exif}, unless it is empty, takes the place of the file's own. */
    static byte[] of(byte[] bytes, byte[] exif) {
        return new BareJpeg(bytes, exif, true).copy();
    }

    /** For a TIFF's strip or its tables, neither of which can be followed without the other. */
    static byte[] ofPart(byte[] bytes) {
        return new BareJpeg(bytes, new byte[0], false).copy();
    }

    private byte[] copy() {
        mark(START);
        file.position(2);
        for (int marker = nextMarker(); marker != END; marker = nextMarker()) {
            int length = file.remaining() < Short.BYTES ? Integer.MAX_VALUE : file.getChar() - Short.BYTES;
            if (length > file.remaining()) {
                throw Failures.cutOff(ImageFormat.JPEG);
            }
            byte[] body = new byte[Math.max(0, length)];
            file.get(body);
            copySegment(marker, body);
            if (scans != null && marker == SCAN) {
                scans.copy(body, copy);
            } else if (scans != null) {
                scans.note(marker, ByteBuffer.wrap(body));
            } else if (marker == SCAN) {
                copyCodedData();
            }
        }
        mark(END);
        return copy.toByteArray();
    }

    private void copySegment(int marker, byte[] body) {
        String start = new String(body, 0, Math.min(body.length, FIELDS), ISO_8859_1);
        if (marker < APP0 || (marker == APP2 && start.equals("ICC_PROFILE\0"))) {
            write(marker, body);
        } else if (marker == APP0 && start.startsWith("JFIF\0")) {
            write(marker, Arrays.copyOf(Arrays.copyOf(body, FIELDS), FIELDS + 2));
        } else if (marker == APP14 && start.startsWith("Adobe")) {
            write(marker, start.getBytes(ISO_8859_1));
        } else if (marker == APP1 && exif.length > 0 && ExifReader.startsWithJpegExifPreamble(body)) {
            write(marker, (ExifReader.JPEG_SEGMENT_PREAMBLE + new String(exif, ISO_8859_1)).getBytes(ISO_8859_1));
            exif = new byte[0];
        }
    }

    /** Passes over stray bytes, as decoders do, and over the markers that start no segment. */
    private int nextMarker() {
        for (int previous = 0; file.hasRemaining(); ) {
            int next = file.get() & 0xff;
            if (previous == FILL && next == START) {
                break; // A further image, such as a preview, follows one that has lost its end.
            } else if (previous == FILL
                    && next >= FIRST_FRAME
                    && next != FILL
                    && (next < FIRST_RESTART || next > START)) {
                return next;
            }
            previous = next;
        }
        throw Failures.cutOff(ImageFormat.JPEG);
    }

    private void copyCodedData() {
        int start = file.position();
        nextMarker();
        file.position(file.position() - 2);
        copy.write(file.array(), start, file.position() - start);
    }

    private void write(int marker, byte[] body) {
        mark(marker);
        copy.write((body.length + Short.BYTES) >> 8);
        copy.write(body.length + Short.BYTES);
        copy.writeBytes(body);
    }

    private void mark(int marker) {
        copy.write(FILL);
        copy.write(marker);
    }
}
