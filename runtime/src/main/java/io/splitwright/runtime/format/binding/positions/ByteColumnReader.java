package io.splitwright.runtime.format.binding.positions;

import java.nio.charset.Charset;

/** A field of text in a binary record, where any character may be data. */
final class ByteColumnReader extends ColumnReader {
    ByteColumnReader(PaddedField column, ColumnSyntax syntax, Charset charset) {
        super(column, syntax, charset);
    }

    /** By default, a field that ends in a NUL is padded with NULs alone. So are digits without a sign. */
    @Override
    void trim(byte[] bytes, int from, int to) {
        if (bytes[to - 1] == 0 && (padsByDefault || column.sign() == PaddedField.Sign.NONE)) {
            start = from;
            end = endWithout((byte) 0, bytes, from, to);
        } else {
            super.trim(bytes, from, to);
        }
    }

    @Override
    void checkValue(byte[] bytes, int from, int to, boolean shortLine) {}
}
