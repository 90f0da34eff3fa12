package io.splitwright.image;

import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.imaging.jpeg.JpegSegmentData;
import com.drew.imaging.jpeg.JpegSegmentReader;
import com.drew.imaging.jpeg.JpegSegmentType;
import com.drew.lang.StreamReader;
import com.drew.metadata.exif.ExifReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The segments before a JPEG's first scan. */
final class JpegSegments {
    private static final List<JpegSegmentType> FRAMES = Arrays.stream(JpegSegmentType.values())
            .filter(type -> type.name().startsWith("SOF"))
            .toList();
    private static final List<JpegSegmentType> WANTED = Stream.concat(
                    FRAMES.stream(),
                    Stream.of(JpegSegmentType.APP0, JpegSegmentType.APP1, JpegSegmentType.APP2, JpegSegmentType.DQT))
            .toList();
    private static final byte[] PROFILE = "ICC_PROFILE\0".getBytes(StandardCharsets.US_ASCII);
    private static final int PROFILE_START = PROFILE.length + 2;

    private static final byte[] JFIF = "JFIF\0".getBytes(StandardCharsets.US_ASCII);
    private static final int JFIF_DENSITY = 8;

    private static final int MARKER = 2;

    private final byte[] bytes;
    private final int firstScan;
    private final JpegSegmentData segments;
    private final ByteBuffer frame;

    JpegSegments(byte[] bytes) throws IOException {
        this.bytes = bytes;
        ByteArrayInputStream in = new ByteArrayInputStream(bytes);
        try {
            segments = JpegSegmentReader.readSegments(new StreamReader(in), WANTED);
        } catch (JpegProcessingException e) {
            throw new IOException(e.getMessage(), e);
        }
        firstScan = bytes.length - in.available() - MARKER;
        if (!hasEndMarker()) {
            throw Failures.cutOff(ImageFormat.JPEG);
        }
        frame = ByteBuffer.wrap(FRAMES.stream()
                .flatMap(this::all)
                .findFirst()
                .orElseThrow(() -> Failures.damaged(ImageFormat.JPEG, "it has no frame header")));
    }

    Size size() {
        return new Size(frame.getChar(3), frame.getChar(1));
    }

    int components() {
        return frame.get(5);
    }

    boolean isProgressive() {
        return segments.containsSegment(JpegSegmentType.SOF2);
    }

    Exif exif() {
        Aspect aspect = all(JpegSegmentType.APP0)
                .filter(part -> part.length >= JFIF_DENSITY + 2 * Short.BYTES
                        && Arrays.equals(part, 0, JFIF.length, JFIF, 0, JFIF.length))
                .findFirst()
                .map(ByteBuffer::wrap)
                .map(part -> Aspect.ofDensity(part.getChar(JFIF_DENSITY), part.getChar(JFIF_DENSITY + Short.BYTES)))
                .orElse(Aspect.SQUARE);
        return Exif.of(exifBlock()).with(aspect);
    }

    byte[] exifBlock() {
        return all(JpegSegmentType.APP1)
                .filter(ExifReader::startsWithJpegExifPreamble)
                .findFirst()
                .orElse(new byte[0]);
    }

    /** The color profile, joined from its numbered parts; empty if there is none. */
    byte[] profile() {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        all(JpegSegmentType.APP2)
                .filter(part -> part.length > PROFILE_START
                        && Arrays.equals(part, 0, PROFILE.length, PROFILE, 0, PROFILE.length))
                .sorted(Comparator.comparingInt(part -> part[PROFILE.length] & 0xff))
                .forEach(part -> joined.write(part, PROFILE_START, part.length - PROFILE_START));
        return joined.toByteArray();
    }

    /** The file with each segment of quantization tables defined anew, just before the first scan. */
    byte[] withTables(UnaryOperator<byte[]> change) {
        List<byte[]> tables = all(JpegSegmentType.DQT).map(change).toList();
        ByteBuffer file = ByteBuffer.allocate(bytes.length
                + tables.stream()
                        .mapToInt(table -> MARKER + Short.BYTES + table.length)
                        .sum());
        file.put(bytes, 0, firstScan);
        for (byte[] table : tables) {
            file.put((byte) 0xff)
                    .put(JpegSegmentType.DQT.byteValue)
                    .putShort((short) (Short.BYTES + table.length))
                    .put(table);
        }
        return file.put(bytes, firstScan, bytes.length - firstScan).array();
    }

    private Stream<byte[]> all(JpegSegmentType type) {
        return StreamSupport.stream(segments.getSegments(type).spliterator(), false);
    }

    /** Coded data never holds this marker. Cameras put more after it, so it need not be last. */
    private boolean hasEndMarker() {
        for (int at = bytes.length - MARKER; at > firstScan; at--) {
            if (bytes[at] == (byte) 0xff && bytes[at + 1] == (byte) 0xd9) {
                return true;
            }
        }
        return false;
    }
}
