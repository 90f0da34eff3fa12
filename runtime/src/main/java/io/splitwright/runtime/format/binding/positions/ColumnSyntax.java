package io.splitwright.runtime.format.binding.positions;

import io.splitwright.runtime.format.text.AsciiTable;
import io.splitwright.runtime.format.text.DecimalMark;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * What the text fields of one declaration have in common.
 *
 * @param charset the charset of the bytes in the buffer
 * @param isBinary whether the fields lie in a binary record, where widths count bytes and any character may be data
 */
public record ColumnSyntax(Charset charset, DecimalMark decimalMark, boolean isBinary) {

    /** Whether fields can be parsed where they lie. */
    public boolean keepsAscii() {
        return AsciiTable.isKeptBy(charset);
    }

    public boolean isEbcdic() {
        return Arrays.equals("0".getBytes(charset), new byte[] {(byte) 0xf0});
    }
}
