package io.splitwright.runtime.format.text;

import java.util.Arrays;
import java.util.HexFormat;

/** How a database spells bytes, where that is not Base64. */
public enum ByteSpelling {
    /** Postgres's {@code bytea}, as {@code \x0aff}. */
    HEX,
    /** As they are, which is MySQL's way. */
    RAW;

    private static final String HEX_MARK = "\\x";

    byte[] parse(TextField field) {
        if (this == RAW) {
            return Arrays.copyOfRange(field.bytes, field.start, field.end);
        }
        String text = field.decode();
        if (!text.startsWith(HEX_MARK)
                || text.length() % 2 != 0
                || !text.chars().skip(2).allMatch(HexFormat::isHexDigit)) {
            throw field.bad("is no bytea such as \\x0aff; dump it with bytea_output = hex");
        }
        return HexFormat.of().parseHex(text, 2, text.length());
    }

    void print(byte[] value, FieldPrinter out) {
        if (this == RAW) {
            out.append(value, 0, value.length);
        } else {
            out.append(HEX_MARK + HexFormat.of().formatHex(value));
        }
    }
}
