package io.splitwright.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** What TwelveMonkeys does not take from a WebP's chunks. */
final class WebpChunks {
    private static final int FILE_HEADER = 12;
    static final int CHUNK_HEADER = 8;
    static final int FRAME_HEADER = 16;
    private static final int FLAGS = FILE_HEADER + CHUNK_HEADER;
    private static final int HAS_PROFILE = 0x20;

    /** The first chunk of each type, in the file or in its first frame. */
    private final Map<String, ByteBuffer> chunks = new HashMap<>();

    private final byte[] bytes;
    private int frames;

    WebpChunks(byte[] bytes) {
        this.bytes = bytes;
        collect(payload(ByteBuffer.wrap(bytes), 0), FILE_HEADER - CHUNK_HEADER);
        find("ANMF").ifPresent(frame -> collect(frame, FRAME_HEADER));
    }

    Optional<Size> canvas() {
        return find("VP8X").map(header -> new Size(uint24(header, 4) + 1, uint24(header, 7) + 1));
    }

    int left() {
        return find("ANMF").map(frame -> 2 * uint24(frame, 0)).orElse(0);
    }

    int top() {
        return find("ANMF").map(frame -> 2 * uint24(frame, 3)).orElse(0);
    }

    int frames() {
        return Math.max(1, frames);
    }

    byte[] exifBlock() {
        return find("EXIF").map(WebpChunks::copy).orElse(new byte[0]);
    }

    /** The color profile; empty if there is none. */
    byte[] profile() {
        return find("ICCP").map(WebpChunks::copy).orElse(new byte[0]);
    }

    /** The file with its profile switched off, since TwelveMonkeys refuses a whole image for a broken one. */
    byte[] withoutProfile() {
        if (!chunks.containsKey("VP8X") || (bytes[FLAGS] & HAS_PROFILE) == 0) {
            return bytes;
        }
        byte[] plain = bytes.clone();
        plain[FLAGS] = (byte) (plain[FLAGS] & ~HAS_PROFILE);
        return plain;
    }

    /** Encoders store alpha uncompressed where that is smaller, and TwelveMonkeys then gives an opaque image. */
    void copyPlainAlpha(Pixels pixels) {
        ByteBuffer alpha = chunks.get("ALPH");
        if (alpha == null || (alpha.get(0) & 3) != 0 || pixels.bands() != Pixels.ABGR) {
            return;
        }
        int filter = alpha.get(0) >> 2 & 3;
        byte[] data = pixels.data();
        int rowLength = pixels.rowLength();
        for (int at = 0; at < data.length; at += Pixels.ABGR) {
            boolean firstRow = at < rowLength;
            boolean firstColumn = at % rowLength == 0;
            int left = firstColumn ? 0 : data[at - Pixels.ABGR] & 0xff;
            int above = firstRow ? 0 : data[at - rowLength] & 0xff;
            int predicted;
            if (filter == 0) {
                predicted = 0;
            } else if (firstRow || firstColumn) {
                predicted = left + above;
            } else if (filter == 3) {
                predicted = Math.max(0, Math.min(255, left + above - (data[at - rowLength - Pixels.ABGR] & 0xff)));
            } else {
                predicted = filter == 1 ? left : above;
            }
            data[at] = (byte) (predicted + alpha.get(1 + at / Pixels.ABGR));
        }
    }

    private Optional<ByteBuffer> find(String type) {
        return Optional.ofNullable(chunks.get(type));
    }

    private void collect(ByteBuffer list, int start) {
        walk(list, start, (type, payload) -> {
            chunks.putIfAbsent(type, payload);
            frames += type.equals("ANMF") ? 1 : 0;
        });
    }

    /** Gives the type and the payload of each chunk, from {@code start} on. */
    static void walk(ByteBuffer list, int start, BiConsumer<String, ByteBuffer> each) {
        byte[] name = new byte[4];
        for (int at = start; at <= list.limit() - CHUNK_HEADER; ) {
            list.get(at, name);
            ByteBuffer payload = payload(list, at);
            each.accept(new String(name, StandardCharsets.ISO_8859_1), payload);
            at += CHUNK_HEADER + payload.limit() + payload.limit() % 2;
        }
    }

    static ByteBuffer payload(ByteBuffer list, int at) {
        long length = Integer.toUnsignedLong(list.order(ByteOrder.LITTLE_ENDIAN).getInt(at + 4));
        if (length > list.limit() - at - CHUNK_HEADER) {
            throw Failures.cutOff(ImageFormat.WEBP);
        }
        return list.slice(at + CHUNK_HEADER, (int) length);
    }

    static byte[] copy(ByteBuffer chunk) {
        byte[] copy = new byte[chunk.limit()];
        chunk.get(0, copy);
        return copy;
    }

    private static int uint24(ByteBuffer chunk, int at) {
        return (chunk.get(at) & 0xff) | (chunk.get(at + 1) & 0xff) << 8 | (chunk.get(at + 2) & 0xff) << 16;
    }
}
