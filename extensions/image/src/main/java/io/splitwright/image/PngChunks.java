package io.splitwright.image;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;

/** The chunks of a PNG, with their checksums verified, which neither ImageIO nor the metadata library does. */
final class PngChunks {
    /** A private chunk, not safe to copy, that {@link ExactPng} writes. */
    static final String IMAGE_TYPE = "jtYP";

    private static final Set<String> KEPT = Set.of("IHDR", "eXIf", "iCCP", "acTL", "pHYs", "tRNS", IMAGE_TYPE);
    static final int SIGNATURE = 8;
    /** The length, the type and the checksum. */
    static final int FRAMING = 12;

    private static final int LARGEST_PROFILE = 16 << 20;

    private final Map<String, byte[]> chunks = new HashMap<>();
    /** The still image, and each frame that is declared after its data. */
    private int frames = 1;

    PngChunks(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        String type = "";
        boolean afterStill = false;
        for (int at = SIGNATURE; !type.equals("IEND"); ) {
            if (bytes.length - at < FRAMING || Integer.toUnsignedLong(file.getInt(at)) > bytes.length - at - FRAMING) {
                throw Failures.cutOff(ImageFormat.PNG);
            }
            int end = at + 8 + file.getInt(at);
            type = new String(bytes, at + 4, 4, StandardCharsets.ISO_8859_1);
            CRC32 checksum = new CRC32();
            checksum.update(bytes, at + 4, end - at - 4);
            boolean intact = (int) checksum.getValue() == file.getInt(end);
            boolean critical = (bytes[at + 4] & 0x20) == 0;
            if (critical && !intact) {
                throw Failures.damaged(ImageFormat.PNG, "the chunk at byte " + at + " fails its checksum");
            } else if (intact && KEPT.contains(type)) {
                chunks.putIfAbsent(type, Arrays.copyOfRange(bytes, at + 8, end));
            }
            afterStill |= type.equals("IDAT");
            frames += afterStill && type.equals("fcTL") ? 1 : 0;
            at = end + 4;
        }
    }

    Optional<byte[]> find(String type) {
        return Optional.ofNullable(chunks.get(type));
    }

    Exif exif() {
        Aspect aspect = find("pHYs")
                .filter(density -> density.length >= 2 * Integer.BYTES)
                .map(ByteBuffer::wrap)
                .map(density -> Aspect.ofDensity(density.getInt(0), density.getInt(Integer.BYTES)))
                .orElse(Aspect.SQUARE);
        return Exif.of(exifBlock()).with(aspect);
    }

    byte[] exifBlock() {
        return find("eXIf").orElse(new byte[0]);
    }

    int frames() {
        return chunks.containsKey("acTL") ? frames : 1;
    }

    /** The color profile; empty if there is none, or it is broken. */
    byte[] profile() {
        byte[] chunk = find("iCCP").orElse(new byte[0]);
        int start = new String(chunk, StandardCharsets.ISO_8859_1).indexOf(0) + 2; // After its name and its method.
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(chunk, start, chunk.length))) {
            return chunk.length == 0 ? chunk : in.readNBytes(LARGEST_PROFILE);
        } catch (IOException broken) {
            return new byte[0];
        }
    }

    /** For gray of 1, 2 or 4 bits, the value that is transparent, scaled to 8 bits. */
    OptionalInt shallowTransparentGray() {
        byte[] header = find("IHDR").orElseThrow();
        int depth = header[8];
        byte[] gray = chunks.get("tRNS");
        return header[9] == 0 && depth < 8 && gray != null && gray.length == 2
                ? OptionalInt.of((gray[1] & 0xff) * 255 / ((1 << depth) - 1))
                : OptionalInt.empty();
    }
}
