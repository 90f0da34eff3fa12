package io.splitwright.runtime.format.text;

import java.util.Arrays;
import java.nio.charset.Charset;

/** Turns the bytes of a charset such as EBCDIC into ASCII, one for one. */
public final class AsciiTable {
    private AsciiTable() {}

    /** The ASCII for each byte, or {@code otherwise} if it is not the one byte of a character in ASCII. */
    public static byte[] of(Charset charset, byte otherwise) {
        byte[] table = new byte[256];
        Arrays.fill(table, otherwise);
        for (char ascii = 0; ascii < 0x80; ascii++) {
            String character = String.valueOf(ascii);
            byte[] bytes = character.getBytes(charset);
            if (bytes.length == 1 && new String(bytes, charset).equals(character)) {
                table[bytes[0] & 0xFF] = (byte) ascii;
            }
        }
        return table;
    }

    /** Writes a range through a table, and gives the bits that any of the results has. */
    public static int apply(byte[] table, byte[] source, int from, int to, byte[] target, int at) {
        int seen = 0;
        // The test spares one for each byte.
        for (int i = 0; table.length > 0xFF && i < to - from; i++) {
            byte ascii = table[source[from + i] & 0xFF];
            target[at + i] = ascii;
            seen |= ascii;
        }
        return seen;
    }
}
