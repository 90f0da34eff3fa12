package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the {@code @DatePattern}s that would read a cell. It gives only those that it has seen compile and read it. */
public final class PatternAdvice {
    private static final Pattern TIME = Pattern.compile(
            "(?<!\\d)(\\d\\d?):\\d\\d(:\\d\\d)?(?:([.,])(\\d{1,9}))?( ?[AaPp][Mm])?( ?)(Z|[-+]\\d\\d(?::?\\d\\d)?|[A-Z]{3,4})?");
    private static final Pattern PART = Pattern.compile("\\d+|\\p{L}+|.");
    private static final List<String> ORDERS = List.of("dMy", "Mdy", "yMd");
    private static final Map<Integer, List<String>> RUNS = Map.of(
            6, List.of("ddMMyy", "MMddyy", "yyMMdd", "yyyyMM", "HHmmss"),
            7, List.of("yyyyDDD"),
            8, List.of("yyyyMMdd", "ddMMyyyy", "MMddyyyy"),
            12, List.of("yyyyMMddHHmm"),
            14, List.of("yyyyMMddHHmmss"),
            17, List.of("yyyyMMddHHmmssSSS"));

    private PatternAdvice() {}

    /** What to do about a field, as the end of a message. */
    static String of(TextField field, TemporalQuery<TemporalAccessor> type) {
        String text = field.plain().toString();
        List<String> advice = candidates(text)
                .distinct()
                .flatMap(pattern -> tried(pattern, type, field).stream())
                .toList();
        if (!advice.isEmpty()) {
            return "give its spelling with " + String.join(" or ", advice);
        }
        if (text.matches("\\d{9,10}(\\.\\d+)?|\\d{12,13}")) {
            return "it looks like " + (text.matches("\\d{12,}") ? "milliseconds" : "seconds")
                    + " since 1970, so read it with @ConvertedBy, or as a number";
        }
        return "read other spellings with @DatePattern or @ConvertedBy";
    }

    /** The patterns that a text may have. Some may not compile. */
    public static Stream<String> candidates(String text) {
        if (text.length() > 100) {
            return Stream.empty();
        }
        if (text.matches("\\d+")) {
            return RUNS.getOrDefault(text.length(), List.of()).stream();
        }
        Matcher time = TIME.matcher(text);
        if (!time.find()) {
            return ORDERS.stream().map(order -> datePattern(text, order));
        }
        String before = text.substring(0, time.start());
        String after = text.substring(time.end());
        // The second form is for a date that a spreadsheet has saved with the time of midnight.
        return Stream.of(timePattern(time, isPadded(before)), "'" + time.group() + "'")
                .limit(time.group().matches("[0:.,]+") ? 2 : 1)
                .flatMap(pattern -> ORDERS.stream()
                        .map(order -> datePattern(before + '\0' + after, order).replace("\0", pattern)));
    }

    private static boolean isPadded(String date) {
        return !Pattern.compile("(?<!\\d)\\d(?!\\d)").matcher(date).find();
    }

    private static String timePattern(Matcher time, boolean padded) {
        String hour = (time.group(5) == null ? "H" : "h")
                .repeat(time.group(1).length() == 2 && (padded || time.group(1).startsWith("0")) ? 2 : 1);
        String zone = Objects.toString(time.group(7), "");
        return hour + ":mm" + (time.group(2) == null ? "" : ":ss")
                + (time.group(3) == null
                        ? ""
                        : time.group(3) + "S".repeat(time.group(4).length()))
                + (time.group(5) == null ? "" : time.group(5).replaceAll("\\S+", "a"))
                + time.group(6)
                + (zone.isEmpty()
                        ? ""
                        : zone.matches("[A-Z]{3,}")
                                ? "z"
                                : zone.matches(".\\d\\d") ? "X" : zone.matches(".\\d{4}") ? "XX" : "XXX");
    }

    /** Gives each number the next letter of {@code order}. The time, if any, stands as a NUL. */
    private static String datePattern(String text, String order) {
        boolean padded = isPadded(text);
        boolean namesMonth = PART.matcher(text)
                .results()
                .anyMatch(part -> nameOf(part.group()).startsWith("M"));
        Iterator<Character> letters = order.chars()
                .mapToObj(c -> (char) c)
                .filter(c -> c != 'M' || !namesMonth)
                .iterator();
        return PART.matcher(text).replaceAll(match -> {
            String part = match.group();
            if (!Character.isDigit(part.charAt(0))) {
                return Matcher.quoteReplacement(nameOf(part));
            }
            if (part.length() == 8) {
                return "yyyyMMdd";
            }
            char letter = letters.hasNext() ? letters.next() : '#';
            if (letter == 'y') {
                return part.length() == 2 ? "yy" : "yyyy";
            }
            return String.valueOf(letter).repeat(padded || part.startsWith("0") ? 2 : 1);
        });
    }

    private static String nameOf(String word) {
        String upper = word.toUpperCase(Locale.ROOT);
        for (Enum<?>[] names : List.<Enum<?>[]>of(Month.values(), DayOfWeek.values())) {
            for (Enum<?> name : names) {
                if (upper.equals(name.name()) || upper.equals(name.name().substring(0, 3))) {
                    return (name instanceof Month ? "M" : "E").repeat(word.length() == 3 ? 3 : 4);
                }
            }
        }
        return word.equals("'") ? "''" : word.matches("[A-Za-z\\[\\]{}#]+") ? "'" + word + "'" : word;
    }

    private static Optional<String> tried(String pattern, TemporalQuery<TemporalAccessor> type, TextField field) {
        for (String zone : List.of("", "UTC")) {
            try {
                PatternSpelling<TemporalAccessor> spelling = new PatternSpelling<>(type, pattern, "en", zone);
                spelling.check();
                spelling.parse(field);
                String literal = '"' + pattern.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
                return Optional.of(
                        zone.isEmpty()
                                ? "@DatePattern(" + literal + ")"
                                : "@DatePattern(value = " + literal + ", zone = \"UTC\")");
            } catch (IllegalArgumentException | DateTimeException | BadRecordException e) {
                // It is no advice, at least without a zone.
            }
        }
        return Optional.empty();
    }
}
