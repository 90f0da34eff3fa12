package io.splitwright.cli.copybook.layout;

import io.splitwright.cli.shell.UsageError;
import java.util.List;
import java.util.Locale;

/**
 * How a file's records are told apart.
 *
 * @param prefix a letter for each byte before a record: {@code L} of a big-endian length, {@code l} of a little-endian
 *     one, {@code 0} for zero, {@code x} for anything, and {@code F} for a flag that is zero where no record follows
 * @param adjustment what is added to the length to give the record's size
 */
public record RecordFraming(String name, String prefix, int adjustment) {
    public static final RecordFraming FIXED = new RecordFraming("fixed", "", 0);
    public static final RecordFraming VARIABLE = new RecordFraming("variable", "", 0);
    public static final RecordFraming LINES = new RecordFraming("lines", "", 0);

    /** Those that data can show, from the surest sign to the weakest. */
    public static final List<RecordFraming> KNOWN = List.of(
            new RecordFraming("vb", "LL00", -4),
            new RecordFraming("vbs", "LL00", -4),
            new RecordFraming("rdw", "LL00", -4),
            new RecordFraming("rdw-net", "LL00", 0),
            new RecordFraming("rdw-le", "00ll", -4),
            new RecordFraming("rdw-le-net", "00ll", 0),
            LINES,
            FIXED,
            VARIABLE);

    /** One of the known ones, or a prefix with its adjustment, such as {@code LLLL-4}. */
    public static RecordFraming named(String text) {
        if (text.matches("[0xF]{0,30}(L{1,4}|l{1,4})[0xF]{0,30}([-+]\\d{1,4})?")) {
            String[] parts = text.split("(?=[-+])", 2);
            return new RecordFraming(text, parts[0], parts.length == 1 ? 0 : Integer.parseInt(parts[1]));
        }
        return KNOWN.stream()
                .filter(each -> each.name.equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new UsageError("There is no framing " + text + ". Give "
                        + String.join(
                                ", ", KNOWN.stream().map(RecordFraming::name).toList())
                        + ", or the bytes of a prefix, such as LL00-4."));
    }

    public boolean hasPrefix() {
        return !prefix.isEmpty();
    }

    /** Whether a record's end is known without its fields. */
    public boolean marksEnds() {
        return hasPrefix() || equals(LINES);
    }

    public boolean isBlocked() {
        return name.startsWith("vb");
    }

    public boolean isSpanned() {
        return name.equals("vbs");
    }

    public boolean isLittleEndian() {
        return prefix.contains("l");
    }

    public int lengthOffset() {
        return prefix.toUpperCase(Locale.ROOT).indexOf('L');
    }

    public int lengthSize() {
        return prefix.replaceAll("[^Ll]", "").length();
    }
}
