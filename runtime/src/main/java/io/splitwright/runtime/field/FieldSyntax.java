package io.splitwright.runtime.field;

import java.nio.charset.Charset;
import java.util.List;

/**
 * What the fields of one file have in common.
 *
 * @param charset of the bytes that are parsed; it must write ASCII as ASCII, so other text is transcoded first
 * @param nullTexts the texts of an absent value besides an empty field
 */
public record FieldSyntax(Charset charset, DecimalMark decimalMark, List<String> nullTexts) {
    /** Takes one null text, or {@code ""} for none. */
    public FieldSyntax(Charset charset, DecimalMark decimalMark, String nullText) {
        this(charset, decimalMark, List.of(nullText));
    }
}
