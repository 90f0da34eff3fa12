package io.splitwright.runtime.frame;

import io.splitwright.runtime.BadRecordException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Turns bytes of a window into text. Invalid bytes are an error, never a replacement character. */
public final class TextDecoder {
    private static final char REPLACEMENT = 0xfffd;

    private final Charset charset;
    private final Charset declared;

    public TextDecoder(FrameOptions options) {
        this.charset = options.bufferCharset();
        this.declared = options.charset();
    }

    /** Decodes a range, or throws a {@link BadRecordException}. */
    public String decode(byte[] bytes, int from, int to) {
        String text = new String(bytes, from, to - from, charset);
        // The search costs nothing for Latin-1 text, and the strict decoder is much slower than the constructor.
        if (text.indexOf(REPLACEMENT) >= 0) {
            check(ByteBuffer.wrap(bytes, from, to - from));
        }
        return text;
    }

    private void check(ByteBuffer bytes) {
        try {
            charset.newDecoder().decode(bytes);
        } catch (CharacterCodingException e) {
            String which = charset.equals(declared) ? String.format(" (0x%02X)", bytes.get()) : "";
            throw new BadRecordException("the text holds a byte" + which + " that is not valid " + declared
                    + ". Declare the charset that the file was saved in, such as charset = \"windows-1252\"");
        }
    }
}
