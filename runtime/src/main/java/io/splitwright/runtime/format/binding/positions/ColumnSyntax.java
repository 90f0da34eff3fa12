package io.splitwright.runtime.format.binding.positions;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.text.DecimalMark;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What the text fields of one declaration have in common.
 *
 * @param charset the charset of the bytes in the buffer
 * @param isBinary whether the fields lie in a binary record, where widths count bytes and any character may be data
 */
public record ColumnSyntax(Charset charset, DecimalMark decimalMark, boolean isBinary) {
    private static final String ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).collect(Collectors.joining());

    /** Whether fields can be parsed where they lie: ASCII is itself, and is never part of another character. */
    public boolean keepsAscii() {
        return charset.equals(UTF_8)
                || (charset.newEncoder().maxBytesPerChar() == 1
                        && Arrays.equals(ASCII.getBytes(charset), ASCII.getBytes(UTF_8)));
    }

    public boolean isEbcdic() {
        return Arrays.equals("0".getBytes(charset), new byte[] {(byte) 0xf0});
    }
}
