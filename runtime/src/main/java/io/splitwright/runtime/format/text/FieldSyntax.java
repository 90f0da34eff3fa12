package io.splitwright.runtime.format.text;

import java.nio.charset.Charset;
import java.util.List;

/**
 * What the fields of one file have in common.
 *
 * @param charset of the bytes that are parsed; it must write ASCII as ASCII, so other text is transcoded first
 * @param decimalMark the declared one, or else what a column has that shows none
 * @param nullTexts the texts of an absent value besides an empty field
 * @param isPadded whether fields have a set width, which changes the advice for a bad one
 */
public record FieldSyntax(Charset charset, DecimalMark decimalMark, List<String> nullTexts, boolean isPadded) {}
