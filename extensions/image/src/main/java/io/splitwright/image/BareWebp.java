package io.splitwright.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/** Copies a WebP without metadata, which may also stand within a frame. */
final class BareWebp {
    private static final Set<String> KEPT = Set.of("VP8 ", "VP8L", "ALPH", "ICCP", "ANIM");
    private static final int FORM_TYPE = 4;
    private static final int HAS_EXIF = 0x08;
    private static final int HAS_XMP = 0x04;

    private BareWebp() {}

    /** The block {@code exif}, unless it is empty, takes the place of the file's own. */
    static byte[] of(byte[] bytes, byte[] exif) {
        ByteBuffer form = WebpChunks.payload(ByteBuffer.wrap(bytes), 0);
        ByteArrayOutputStream copy = start(form, FORM_TYPE);
        WebpChunks.walk(form, FORM_TYPE, (type, payload) -> {
            if (type.equals("VP8X")) {
                byte[] header = WebpChunks.copy(payload);
                header[0] = (byte) (header[0] & ~(exif.length > 0 ? HAS_XMP : HAS_XMP | HAS_EXIF));
                copy.writeBytes(chunk(type, header));
            } else if (type.equals("ANMF")) {
                ByteArrayOutputStream frame = start(payload, WebpChunks.FRAME_HEADER);
                WebpChunks.walk(payload, WebpChunks.FRAME_HEADER, (inner, data) -> copyIfKept(inner, data, frame));
                copy.writeBytes(chunk(type, frame.toByteArray()));
            } else {
                copyIfKept(type, payload, copy);
            }
        });
        if (exif.length > 0) {
            copy.writeBytes(chunk("EXIF", exif));
        }
        return chunk("RIFF", copy.toByteArray());
    }

    private static ByteArrayOutputStream start(ByteBuffer list, int header) {
        ByteArrayOutputStream copy = new ByteArrayOutputStream(list.limit());
        copy.writeBytes(WebpChunks.copy(list.slice(0, header)));
        return copy;
    }

    private static void copyIfKept(String type, ByteBuffer payload, ByteArrayOutputStream copy) {
        if (KEPT.contains(type)) {
            copy.writeBytes(chunk(type, WebpChunks.copy(payload)));
        }
    }

    private static byte[] chunk(String type, byte[] data) {
        return ByteBuffer.allocate(WebpChunks.CHUNK_HEADER + data.length + data.length % 2)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(type.getBytes(ISO_8859_1))
                .putInt(data.length)
                .put(data)
                .array();
    }
}
