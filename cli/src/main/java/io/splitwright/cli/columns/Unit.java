package io.splitwright.cli.columns;

import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.Escapes;
import io.splitwright.runtime.FieldConverter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A spelling of numbers that needs a converter: with a currency or a percent sign, or with another decimal mark than
 * the rest of its file.
 *
 * @param prefix what stands before the digits, with its space
 * @param suffix what stands after them
 * @param brackets whether they enclose negative numbers
 */
public record Unit(String prefix, String suffix, char mark, boolean brackets) {
    private static final String CURRENCY = "(?:[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|CHF|kr\\.?|zł|Kč)";
    private static final Pattern AROUND =
            Pattern.compile("[-+(]?(" + CURRENCY + "\\h?)?[^%\\p{Sc}\\p{L}]*\\d\\)?(\\h?(?:%|" + CURRENCY + "))?\\)?");

    /** That of a text, which may be none at all. */
    static Unit of(String text) {
        Matcher parts = AROUND.matcher(text);
        boolean found = parts.matches();
        return new Unit(
                found && parts.group(1) != null ? parts.group(1) : "",
                found && parts.group(2) != null ? parts.group(2) : "",
                '.',
                false);
    }

    boolean isNone() {
        return prefix.isEmpty() && suffix.isEmpty();
    }

    private String symbol() {
        return (prefix.isEmpty() ? suffix : prefix).replaceAll("\\h", "");
    }

    /** The text without the symbol, and without the space that parted it from the digits. */
    String remove(String text) {
        if (isNone()) {
            return text;
        }
        String whole = prefix.isEmpty() ? suffix : prefix;
        return Look.strip(text.replace(whole, "").replace(symbol(), "")).replace("- ", "-");
    }

    /** The value that the converter gives. */
    BigDecimal parse(String text) {
        String digits = text;
        for (Map.Entry<String, String> step : steps().entrySet()) {
            digits = digits.replaceAll(step.getKey(), step.getValue());
        }
        return new BigDecimal(digits);
    }

    /** The other mark goes only from before three digits, so that it cannot drop out of a fraction unnoticed. */
    private Map<String, String> steps() {
        Map<String, String> steps = new LinkedHashMap<>();
        String symbol = isNone() ? "" : symbol().replaceAll("[$.]", "\\\\$0") + "|";
        steps.put(symbol + "\\h|" + (mark == ',' ? "\\." : ",") + "(?=\\d{3}(?!\\d))", "");
        if (mark == ',') {
            steps.put(",", ".");
        }
        if (brackets) {
            steps.put("^\\((.*)\\)$", "-$1");
        }
        return steps;
    }

    /** A name for its converter. */
    public String noun() {
        return currency() + (brackets ? "InBrackets" : "");
    }

    private String currency() {
        return switch (symbol()) {
            case "$", "USD", "US$" -> "Dollars";
            case "€", "EUR" -> "Euros";
            case "£", "GBP" -> "Pounds";
            case "%" -> "Percent";
            case "" -> mark == ',' ? "DecimalComma" : "DecimalPoint";
            default -> "Money";
        };
    }

    /** The converter's class. */
    public Code converter(String name) {
        StringBuilder calls = new StringBuilder();
        steps().forEach((pattern, replacement) -> calls.append(calls.isEmpty() ? "" : "\n" + " ".repeat(16))
                .append(".replaceAll(" + Escapes.string(pattern) + ", " + Escapes.string(replacement) + ")"));
        String written = (prefix.isEmpty() ? "" : Escapes.string(prefix) + " + ")
                + "value.toPlainString()"
                + (mark == ',' ? ".replace('.', ',')" : "")
                + (suffix.isEmpty() ? "" : " + " + Escapes.string(suffix));
        return imports -> """
                /** Reads %1$s as 12.5. */
                public static final class %2$s implements %3$s<%4$s> {
                    @%8$s
                    public %4$s parse(%5$s text) {
                        return new %4$s(text%6$s);
                    }

                    @%8$s
                    public %5$s format(%4$s value) {
                        return %7$s;
                    }
                }
                """.formatted(
                        Escapes.string(prefix + "12" + mark + "5" + suffix),
                        name,
                        imports.nameOf(FieldConverter.class),
                        imports.nameOf(BigDecimal.class),
                        imports.nameOf(String.class),
                        calls,
                        written,
                        imports.nameOf(Override.class));
    }
}
