package io.splitwright.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.zip.CRC32;

/** Copies a PNG without metadata. */
final class BarePng {
    /** The pixels, their colors and their shape, and an animation's frames. */
    private static final Set<String> KEPT = Set.of(
            "IHDR PLTE IDAT IEND tRNS bKGD sBIT gAMA cHRM sRGB iCCP cICP mDCV cLLI pHYs acTL fcTL fdAT".split(" "));

    private BarePng() {}

    /** The block {@code exif}, unless it is empty, takes the place of the file's own. */
    static byte[] of(byte[] bytes, byte[] exif) {
        ByteArrayOutputStream copy = new ByteArrayOutputStream(bytes.length);
        copy.write(bytes, 0, PngChunks.SIGNATURE);
        String type = "";
        for (int at = PngChunks.SIGNATURE, length; !type.equals("IEND"); at += length) {
            length = PngChunks.FRAMING + ByteBuffer.wrap(bytes).getInt(at);
            type = new String(bytes, at + Integer.BYTES, 4, ISO_8859_1);
            if (type.equals("IEND")) {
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

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(PngChunks.FRAMING + data.length);
        chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), Integer.BYTES, type.length() + data.length);
        return chunk.putInt((int) checksum.getValue()).array();
    }
}
