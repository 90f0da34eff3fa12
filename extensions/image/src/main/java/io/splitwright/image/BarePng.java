package io.splitwright.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Copies a PNG without metadata. */
final class BarePng {
    /** The pixels, their colors and their shape, and an animation's frames. */
    private static final Set<String> KEPT = Set.of(
            "IHDR PLTE IDAT IEND tRNS bKGD sBIT gAMA cHRM sRGB iCCP cICP mDCV cLLI pHYs acTL fcTL fdAT".split(" "));

    private static final int DATA = 8;
    private static final int[] SAMPLES_BY_COLOR_TYPE = {1, 0, 3, 1, 2, 0, 4};
    /** Of each pass: its first column and row, and its steps across and down. */
    private static final int[][] INTERLACED = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private final Inflater pixels;
    private final byte[] discarded = new byte[1 << 14];
    /** How many more bytes the rows of the current frame take. */
    private long room;

    private BarePng(Inflater pixels) {
        this.pixels = pixels;
    }

    /** The block {@code exif}, unless it is empty, takes the place of the file's own. */
    static byte[] of(byte[] bytes, byte[] exif) throws IOException {
        Inflater pixels = new Inflater();
        try {
            return new BarePng(pixels).copy(bytes, exif);
        } catch (DataFormatException e) {
            throw new IOException(e.getMessage(), e);
        } finally {
            pixels.end();
        }
    }

    private byte[] copy(byte[] bytes, byte[] exif) throws DataFormatException {
        ByteArrayOutputStream copy = new ByteArrayOutputStream(bytes.length);
        copy.write(bytes, 0, PngChunks.SIGNATURE);
        String type = "";
        for (int at = PngChunks.SIGNATURE, length; !type.equals("IEND"); at += length) {
            length = PngChunks.FRAMING + ByteBuffer.wrap(bytes).getInt(at);
            type = new String(bytes, at + Integer.BYTES, 4, ISO_8859_1);
            if (type.equals("IHDR") || type.equals("fcTL")) {
                startFrame(ByteBuffer.wrap(bytes), at + DATA + (type.equals("fcTL") ? Integer.BYTES : 0));
            }
            if (type.equals("IDAT") || type.equals("fdAT")) {
                int start = at + DATA + (type.equals("fdAT") ? Integer.BYTES : 0);
                int end = start + used(bytes, start, at + length - Integer.BYTES);
                // An empty fdAT stays, since its number is one of a sequence.
                if (end > at + DATA) {
                    copy.writeBytes(chunk(type, Arrays.copyOfRange(bytes, at + DATA, end)));
                }
            } else if (type.equals("IEND")) {
                copy.writeBytes(chunk(type, new byte[0]));
            } else if (KEPT.contains(type)) {
                copy.write(bytes, at, length);
            } else if (Character.isUpperCase(type.charAt(0))) {
                throw Failures.inseparable(ImageFormat.PNG, "needs an unknown chunk, at byte " + at);
            }
            if (type.equals("IHDR") && exif.length > 0) {
                copy.writeBytes(chunk("eXIf", exif));
            }
        }
        return copy.toByteArray();
    }

    private void startFrame(ByteBuffer file, int sizeAt) {
        int header = PngChunks.SIGNATURE + DATA;
        int bits = file.get(header + 8) * SAMPLES_BY_COLOR_TYPE[file.get(header + 9)];
        pixels.reset();
        room = 0;
        for (int[] pass : file.get(header + 12) == 0 ? new int[][] {{0, 0, 1, 1}} : INTERLACED) {
            long columns = ((long) file.getInt(sizeAt) - pass[0] + pass[2] - 1) / pass[2];
            long rows = ((long) file.getInt(sizeAt + Integer.BYTES) - pass[1] + pass[3] - 1) / pass[3];
            room += columns == 0 ? 0 : rows * (1 + (columns * bits + 7) / 8);
        }
    }

    /** How many of these bytes come before the end of the frame's zlib stream. */
    private int used(byte[] bytes, int start, int end) throws DataFormatException {
        pixels.setInput(bytes, start, end - start);
        for (int count; !pixels.finished() && (count = pixels.inflate(discarded)) > 0; ) {
            room -= count;
            if (room < 0) {
                throw Failures.inseparable(ImageFormat.PNG, "has more compressed data than pixels");
            }
        }
        return end - start - pixels.getRemaining();
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(PngChunks.FRAMING + data.length);
        chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), Integer.BYTES, type.length() + data.length);
        return chunk.putInt((int) checksum.getValue()).array();
    }
}
