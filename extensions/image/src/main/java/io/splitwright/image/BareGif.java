package io.splitwright.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.util.Set;

/** Copies a GIF without metadata. */
final class BareGif {
    /** The extensions that make an animation loop, and that of a color profile. */
    private static final Set<String> KEPT = Set.of("NETSCAPE2.0", "ANIMEXTS1.0", "ICCRGBG1012");

    private static final int SCREEN = 13;
    private static final int SCREEN_FLAGS = 10;
    private static final int DESCRIPTOR = 10;
    private static final int APPLICATION_NAME = 11;
    private static final byte FRAME = 0x2c;
    private static final byte EXTENSION = 0x21;
    private static final byte TRAILER = 0x3b;
    private static final byte PLAIN_TEXT = 0x01;
    private static final byte CONTROL = (byte) 0xf9;
    private static final byte APPLICATION = (byte) 0xff;

    private BareGif() {}

    static byte[] of(byte[] bytes) {
        ByteArrayOutputStream copy = new ByteArrayOutputStream(bytes.length);
        ByteArrayOutputStream control = new ByteArrayOutputStream(); // For the next frame or text.
        int at = SCREEN + palette(bytes[SCREEN_FLAGS]);
        copy.write(bytes, 0, at);
        for (int end; at < bytes.length && (bytes[at] == FRAME || bytes[at] == EXTENSION || bytes[at] == 0); at = end) {
            if (bytes[at] == 0) {
                end = at + 1;
            } else if (bytes[at] == FRAME) {
                end = afterBlocks(bytes, at + DESCRIPTOR + palette(bytes[at + DESCRIPTOR - 1]) + 1);
                copy.writeBytes(control.toByteArray());
                control.reset();
                copy.write(bytes, at, end - at);
            } else {
                end = afterBlocks(bytes, at + 2);
                if (bytes[at + 1] == CONTROL) {
                    control.write(bytes, at, end - at);
                } else if (bytes[at + 1] == PLAIN_TEXT) {
                    control.reset();
                } else if (bytes[at + 1] == APPLICATION
                        && bytes[at + 2] == APPLICATION_NAME
                        && KEPT.contains(new String(bytes, at + 3, APPLICATION_NAME, ISO_8859_1))) {
                    copy.write(bytes, at, end - at);
                }
            }
        }
        copy.write(TRAILER);
        return copy.toByteArray();
    }

    private static int palette(byte flags) {
        return flags < 0 ? 3 << ((flags & 7) + 1) : 0;
    }

    /** Each block starts with its length, and an empty one is the last. */
    private static int afterBlocks(byte[] bytes, int start) {
        for (int at = start; at < bytes.length; at += (bytes[at] & 0xff) + 1) {
            if (bytes[at] == 0) {
                return at + 1;
            }
        }
        throw Failures.cutOff(ImageFormat.GIF);
    }
}
