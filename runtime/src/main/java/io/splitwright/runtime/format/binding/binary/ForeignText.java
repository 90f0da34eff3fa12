package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.binding.positions.PaddedField;
import io.splitwright.runtime.format.text.TextDecoder;
import java.nio.charset.Charset;

/** A string in a charset that is not its record's, padded with that charset's blanks or with NULs. */
public final class ForeignText {
    private final String name;
    private final int width;
    private final Charset charset;
    private final TextDecoder decoder;

    public ForeignText(String name, int width, String charset) {
        this.name = name;
        this.width = width;
        this.charset = Charset.forName(charset);
        this.decoder = new TextDecoder(this.charset);
    }

    public String read(BinaryIn in) {
        try {
            return unpadded(decoder.decode(in.readBytes(width), 0, width));
        } catch (BadRecordException e) {
            throw new BadRecordException("In " + PaddedField.label(name) + ", " + e.getMessage(), e);
        }
    }

    public void write(String value, BinaryOut out) {
        int room = width - value.getBytes(charset).length;
        byte[] bytes = (value + " ".repeat(Math.max(0, room) / " ".getBytes(charset).length)).getBytes(charset);
        if (bytes.length != width || !unpadded(new String(bytes, charset)).equals(value)) {
            throw new BadRecordException(
                    "in " + PaddedField.label(name) + ", the text would not read back: it must fit " + width
                            + " bytes of " + charset + ", and not end in a blank or a NUL");
        }
        out.writeBytes(name, width, bytes);
    }

    private static String unpadded(String text) {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == ' ' || text.charAt(end - 1) == 0)) {
            end--;
        }
        return text.substring(0, end);
    }
}
