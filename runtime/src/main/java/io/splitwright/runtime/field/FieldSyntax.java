package io.splitwright.runtime.field;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * What the fields of one file have in common.
 *
 * @param charset of the bytes that are parsed; it must write ASCII as ASCII, so other text is transcoded first
 * @param nullText the text of an absent value besides an empty field, or {@code ""} for none
 */
public record FieldSyntax(Charset charset, DecimalMark decimalMark, String nullText) {
    public static final FieldSyntax DEFAULT = new FieldSyntax(StandardCharsets.UTF_8, DecimalMark.LIKELY_POINT, "");
}
