package io.splitwright.runtime.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a date pattern in which every part has a set width, such as {@code yyyyMMdd}, straight from the bytes. That is far faster
 * than the JDK. It takes only what is plainly right, and leaves all else to the JDK, errors too.
 */
final class FixedPattern {
    private static final Pattern TOKEN = Pattern.compile("(\\p{Alpha})\\1*|'(\\p{Alpha}+)'|[-/.:,_ ]");

    private enum Part {
        YEAR("yyyy", "uuuu"),
        MONTH("MM"),
        MONTH_NAME("MMM"),
        DAY("dd"),
        HOUR("HH"),
        MINUTE("mm"),
        SECOND("ss"),
        FRACTION("SSS", "SSSSSS", "SSSSSSSSS"),
        OFFSET("Z", "XX", "xx"),
        OFFSET_WITH_COLON("XXX", "xxx");

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        final List<String> letters;

        Part(String... letters) {
            this.letters = List.of(letters);
        }

        int widthOf(String token) {
            return this == OFFSET ? 5 : this == OFFSET_WITH_COLON ? 6 : token.length();
        }
    }

    private record Place(int from, int width) {}

    private final Map<Part, Place> places;

    /** The text's fixed characters, and 0 where a part stands. */
    private final byte[] literals;

    private final List<byte[]> months;

    private FixedPattern(Map<Part, Place> places, String literals, Locale locale) {
        this.places = places;
        this.literals = literals.getBytes(UTF_8);
        DateTimeFormatter names = DateTimeFormatter.ofPattern("MMM", locale);
        this.months = places.containsKey(Part.MONTH_NAME)
                ? Stream.of(Month.values())
                        .map(month -> names.format(month).getBytes(UTF_8))
                        .toList()
                : List.of();
    }

    /** Gives null for a pattern of another kind. */
    static @Nullable FixedPattern of(String pattern, Locale locale) {
        Map<Part, Place> places = new EnumMap<>(Part.class);
        StringBuilder literals = new StringBuilder();
        Matcher token = TOKEN.matcher(pattern);
        for (int at = 0; at < pattern.length(); at = token.end()) {
            if (!token.region(at, pattern.length()).lookingAt() || pattern.contains("''")) {
                return null;
            }
            if (token.group(1) == null) {
                literals.append(token.group().replace("'", ""));
                continue;
            }
            Part part = Stream.of(Part.values())
                    .filter(each -> each.letters.contains(token.group()))
                    .findFirst()
                    .orElse(null);
            if (part == null || places.put(part, new Place(literals.length(), part.widthOf(token.group()))) != null) {
                return null;
            }
            literals.append("\0".repeat(part.widthOf(token.group())));
        }
        FixedPattern fixed = new FixedPattern(places, literals.toString(), locale);
        return pattern.equals(pattern.strip()) && fixed.isComplete() ? fixed : null;
    }

    /** Whether it has a date, and then each part of a time only after the greater ones. Nothing may follow an offset. */
    private boolean isComplete() {
        Place offset = places.getOrDefault(Part.OFFSET, places.get(Part.OFFSET_WITH_COLON));
        return has(Part.YEAR)
                && has(Part.DAY)
                && has(Part.MONTH) != has(Part.MONTH_NAME)
                && has(Part.HOUR) == has(Part.MINUTE)
                && (has(Part.MINUTE) || !has(Part.SECOND))
                && (has(Part.SECOND) || !has(Part.FRACTION))
                && (offset == null || (has(Part.HOUR) && offset.from + offset.width == literals.length))
                && !(has(Part.OFFSET) && has(Part.OFFSET_WITH_COLON))
                && months.stream().allMatch(name -> new String(name, UTF_8).matches("\\p{Alpha}{3}"))
                && months.stream()
                                .map(name -> new String(name, UTF_8).toLowerCase(Locale.ROOT))
                                .distinct()
                                .count()
                        == months.size();
    }

    private boolean has(Part part) {
        return places.containsKey(part);
    }

    /**
     * Gives a {@code LocalDate}, a {@code LocalDateTime} or an {@code OffsetDateTime}, or null for another spelling.
     *
     * @throws DateTimeException if a part is out of range, or is no number
     */
    @Nullable
    TemporalAccessor parse(byte[] bytes, int from, int to) {
        if (to - from != literals.length) {
            return null;
        }
        for (int i = 0; i < literals.length; i++) {
            if (literals[i] != 0 && literals[i] != bytes[from + i]) {
                return null;
            }
        }
        int year = number(Part.YEAR, bytes, from);
        int month = months.isEmpty() ? number(Part.MONTH, bytes, from) : monthNamed(bytes, from);
        if (year < 1 || month < 1) {
            return null;
        }
        LocalDate date = LocalDate.of(year, month, number(Part.DAY, bytes, from));
        if (!has(Part.HOUR)) {
            return date;
        }
        Place fraction = places.get(Part.FRACTION);
        int nanos = fraction == null
                ? 0
                : number(Part.FRACTION, bytes, from)
                        * (fraction.width == 3 ? 1_000_000 : fraction.width == 6 ? 1000 : 1);
        LocalDateTime time = date.atTime(
                number(Part.HOUR, bytes, from),
                number(Part.MINUTE, bytes, from),
                number(Part.SECOND, bytes, from),
                nanos);
        return has(Part.OFFSET) || has(Part.OFFSET_WITH_COLON) ? withOffset(time, bytes, to) : time;
    }

    private @Nullable OffsetDateTime withOffset(LocalDateTime time, byte[] bytes, int end) {
        boolean hasColon = has(Part.OFFSET_WITH_COLON);
        int start = end - (hasColon ? 6 : 5);
        int sign = bytes[start] == '+' ? 1 : bytes[start] == '-' ? -1 : 0;
        int hours = (int) Digits.parse(bytes, start + 1, start + 3);
        int minutes = (int) Digits.parse(bytes, end - 2, end);
        if (sign == 0 || hours < 0 || minutes < 0 || (hasColon && bytes[end - 3] != ':')) {
            return null;
        }
        return time.atOffset(ZoneOffset.ofHoursMinutes(sign * hours, sign * minutes));
    }

    /** 0 for a part that the pattern lacks, and -1 if it is no number. */
    private int number(Part part, byte[] bytes, int from) {
        Place place = places.get(part);
        return place == null ? 0 : (int) Digits.parse(bytes, from + place.from, from + place.from + place.width);
    }

    private int monthNamed(byte[] bytes, int from) {
        int at = from + Objects.requireNonNull(places.get(Part.MONTH_NAME)).from;
        for (int i = 0; i < months.size(); i++) {
            byte[] name = months.get(i);
            if (bytes[at] == name[0] && bytes[at + 1] == name[1] && bytes[at + 2] == name[2]) {
                return i + 1;
            }
        }
        return -1;
    }
}
