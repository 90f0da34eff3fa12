package io.splitwright.runtime.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns the bytes of a charset such as EBCDIC into ASCII, one for one. */
public final class AsciiTable {
    private static final String ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).collect(Collectors.joining());

    private AsciiTable() {}

    /** Whether ASCII is itself in a charset, and is never part of another character. */
    public static boolean isKeptBy(Charset charset) {
        return charset.equals(UTF_8)
                || (charset.newEncoder().maxBytesPerChar() == 1
                        && Arrays.equals(ASCII.getBytes(charset), ASCII.getBytes(UTF_8)));
    }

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
        for (int i = 0; i < to - from; i++) {
            byte ascii = table[source[from + i] & 0xFF];
            target[at + i] = ascii;
            seen |= ascii;
        }
        return seen;
    }
}
