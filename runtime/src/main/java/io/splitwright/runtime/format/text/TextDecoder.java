package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text and back. What a charset cannot hold is an error, never a replacement character. */
public final class TextDecoder {
    private static final char REPLACEMENT = 0xfffd;

    private final Charset charset;
    private final Charset declared;

    public TextDecoder(Charset charset) {
        this(charset, charset);
    }

    /** For the bytes of a window. */
    public TextDecoder(FileShape shape) {
        this(shape.bufferCharset(), shape.charset());
    }

    private TextDecoder(Charset charset, Charset declared) {
        this.charset = charset;
        this.declared = declared;
    }

    /** Decodes a range, or throws a {@link BadRecordException}. */
    public String decode(byte[] bytes, int from, int to) {
        String text = new String(bytes, from, to - from, charset);
        int invalid = firstInvalid(text, bytes, from, to, charset);
        if (invalid >= 0) {
            throw new BadRecordException(
                    "the text " + objection(charset.equals(declared) ? bytes[invalid] : null, declared));
        }
        return text;
    }

    /** The index of the first byte in the range that is not valid, or -1. {@code text} is the range as the JDK decodes it. */
    public static int firstInvalid(String text, byte[] bytes, int from, int to, Charset charset) {
        // The search costs nothing for Latin-1 text, and the strict decoder is much slower than String's constructor.
        if (text.indexOf(REPLACEMENT) < 0) {
            return -1;
        }
        ByteBuffer input = ByteBuffer.wrap(bytes, from, to - from);
        try {
            charset.newDecoder().decode(input);
            return -1;
        } catch (CharacterCodingException e) {
            return input.position();
        }
    }

    /** What is wrong with a text that has an invalid byte, as the rest of a sentence. */
    public static String objection(@Nullable Byte invalid, Charset declared) {
        return "holds a byte" + (invalid == null ? "" : String.format(" (0x%02X)", invalid)) + " that is not valid "
                + declared + ". Declare the charset that the file was saved in, such as charset = \"windows-1252\"";
    }

    /** Refuses text that its encoded bytes would not give back. */
    public static void checkReadsBack(String text, byte[] encoded, Charset charset) {
        String back = new String(encoded, charset);
        if (!back.equals(text)) {
            int at = Math.min(Arrays.mismatch(text.toCharArray(), back.toCharArray()), text.length() - 1);
            throw new BadRecordException(String.format(
                    "the text holds U+%04X, which %s cannot store. Remove it, or declare a charset that has it",
                    text.codePointAt(at), charset));
        }
    }
}
