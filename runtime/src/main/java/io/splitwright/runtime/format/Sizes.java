package io.splitwright.runtime.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes as people write them: {@code 4096}, {@code 128MiB}, {@code 1.5 GB}, or Hadoop's {@code 128m}. */
public final class Sizes {
    private static final Pattern SIZE =
            Pattern.compile("(\\d{1,19}(?:\\.\\d{1,9})?) ?(?:b|([kmgt])(ib|b)?)?", Pattern.CASE_INSENSITIVE);
    private static final String PREFIXES = "KMGT";

    private Sizes() {}

    /**
     * Gives the number of bytes. {@code MB} counts in thousands; {@code MiB} and a bare {@code m} count in 1024s.
     *
     * @throws IllegalArgumentException if the text is not a size
     */
    public static long parse(String text) {
        Matcher size = SIZE.matcher(text.strip());
        if (!size.matches()) {
            throw new IllegalArgumentException("it is not a size such as 4096, 64KiB or 128MiB");
        }
        String prefix = size.group(2);
        int power = prefix == null ? 0 : PREFIXES.indexOf(prefix.toUpperCase(Locale.ROOT)) + 1;
        BigDecimal base = BigDecimal.valueOf("b".equalsIgnoreCase(size.group(3)) ? 1000 : 1024);
        BigDecimal bytes = new BigDecimal(size.group(1)).multiply(base.pow(power));
        try {
            return (power == 0 ? bytes : bytes.setScale(0, RoundingMode.DOWN)).longValueExact();
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("it is not a whole number of bytes below 2^63", e);
        }
    }

    /** Writes a size for a message, in the largest unit that divides it. */
    public static String format(long bytes) {
        int power = bytes <= 0 ? 0 : Math.min(Long.numberOfTrailingZeros(bytes) / 10, PREFIXES.length());
        return power == 0 ? bytes + " bytes" : (bytes >> (10 * power)) + " " + PREFIXES.charAt(power - 1) + "iB";
    }
}
