package io.splitwright.cli.columns;

import static io.splitwright.cli.source.Escapes.excerpt;

import io.splitwright.cli.source.Escapes;
import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.format.text.Conventions;
import io.splitwright.runtime.format.text.PatternAdvice;
import io.splitwright.runtime.format.text.TextType;
import io.splitwright.runtime.format.text.TimeSpelling;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the ways in which all cells of a column read as dates or times. */
final class Times {
    private static final int MOST_SHAPES = 12;

    /** A two-digit year that lies further ahead is more likely of the last century. */
    private static final int YEARS_AHEAD = 15;

    private static final List<String> LOCALES = List.of("en", "de", "fr", "es", "it", "nl", "pt");
    private static final List<String> WITH_NAMES =
            List.of("d MMMM yyyy", "d. MMMM yyyy", "d MMM yyyy", "d 'de' MMMM 'de' yyyy", "MMMM yyyy", "MMM yyyy");
    private static final List<String> OTHERS = List.of(
            "MM/yyyy",
            "M/yyyy",
            "MM.yyyy",
            "MM-yyyy",
            "yyyy'M'MM",
            "ddMMMyyyy",
            "yyyyMMdd'T'HHmmss",
            "yyyyMMdd'T'HHmmssX");
    private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");

    private final String name;
    private final ColumnTexts texts;
    private final Parser parser = new Parser('.');

    /** One for each order of day, month and year that fits. */
    private final List<Reading> readings = new ArrayList<>();

    private Times(String name, ColumnTexts texts) {
        this.name = name;
        this.texts = texts;
    }

    static Optional<Times> of(String name, ColumnTexts texts) {
        Times times = new Times(name, texts);
        if (times.isWorthTrying()) {
            times.search();
        }
        return times.readings.isEmpty() ? Optional.empty() : Optional.of(times);
    }

    private boolean isWorthTrying() {
        String first = texts.first();
        if (first.matches("\\d+")) {
            // Any eight digits may be a date by chance, but not so many.
            return (first.length() == 8 || first.length() == 12 || first.length() == 14)
                    && (Topic.DATE.isIn(name) || (texts.size() >= 20 && !Topic.KEY.isIn(name)));
        }
        boolean seasons = texts.values()
                .allMatch(text -> text.matches("\\d{4}[-/]\\d\\d")
                        && (Integer.parseInt(text, 2, 4, 10) + 1) % 100 == Integer.parseInt(text, 5, 7, 10));
        return first.length() <= 60
                && first.matches(".*\\d\\d.*")
                && !first.matches("[-+]?\\d*[.,]\\d+")
                && !seasons
                && !Topic.LABEL.isIn(name)
                && !(Topic.SPAN.isIn(name) && first.matches("[\\d:.]+"));
    }

    private void search() {
        usual(false).ifPresent(readings::add);
        if (readings.isEmpty()) {
            Set<String> orders = new HashSet<>();
            for (Reading candidate : candidates()) {
                if (!orders.contains(orderOf(candidate)) && reads(candidate)) {
                    orders.add(orderOf(candidate));
                    readings.add(candidate);
                }
            }
            dropUnlikelyYears();
        }
        if (readings.isEmpty()) {
            usual(true).ifPresent(readings::add);
        }
    }

    /** A type that needs no pattern. If the column {@code settles} its order, it may mix several spellings. */
    private Optional<Reading> usual(boolean settles) {
        boolean clock = texts.values().anyMatch(text -> CLOCK.matcher(text).find());
        boolean utc = texts.values().allMatch(text -> text.endsWith("Z") || text.endsWith("UTC"));
        List<Map.Entry<Class<?>, TimeSpelling<?>>> types = !clock
                ? List.of(
                        Map.entry(LocalDate.class, TimeSpelling.LOCAL_DATE),
                        Map.entry(YearMonth.class, TimeSpelling.YEAR_MONTH))
                : List.of(
                        Map.entry(LocalDateTime.class, TimeSpelling.LOCAL_DATE_TIME),
                        texts.values().anyMatch(text -> text.endsWith("]"))
                                ? Map.entry(ZonedDateTime.class, TimeSpelling.ZONED_DATE_TIME)
                                : utc
                                        ? Map.entry(Instant.class, TimeSpelling.INSTANT)
                                        : Map.entry(OffsetDateTime.class, TimeSpelling.OFFSET_DATE_TIME),
                        Map.entry(LocalTime.class, TimeSpelling.LOCAL_TIME),
                        Map.entry(OffsetTime.class, TimeSpelling.OFFSET_TIME));
        Parser column = new Parser('.');
        if (settles) {
            Conventions conventions = new Conventions();
            conventions.add(column.field, TextType.of(TimeSpelling.LOCAL_DATE));
            texts.values().limit(1000).forEach(text -> conventions.see(column.at(text)));
            conventions.settle();
        }
        return types.stream()
                .filter(type -> column.reads(TextType.of(type.getValue()), texts.values()))
                .findFirst()
                .map(type -> Reading.of(type.getKey()));
    }

    /** The patterns of the first cells of each shape, and then their looser forms. */
    private List<Reading> candidates() {
        Set<String> shapes = new HashSet<>();
        List<String> strict = texts.values()
                .limit(5000)
                .filter(text -> shapes.add(text.replaceAll("\\d", "9").replaceAll("\\p{L}", "a")))
                .limit(MOST_SHAPES)
                .flatMap(PatternAdvice::candidates)
                // An abbreviation such as CST means several zones; and a time is never a literal.
                .map(pattern -> pattern.replace("z", texts.first().contains("GMT") ? "'GMT'" : "'UTC'"))
                .filter(pattern -> !pattern.matches(".*\\d.*"))
                .distinct()
                .toList();
        List<String> loose = strict.stream()
                .map(pattern -> pattern.replaceAll("(?<![A-Za-z])([dMHh])\\1(?![A-Za-z])", "$1"))
                .flatMap(pattern -> Stream.of(pattern, pattern.replaceAll(":ss(?![.,])", "[:ss]")))
                .toList();
        return Stream.concat(
                        Stream.of(strict, loose, OTHERS)
                                .flatMap(List::stream)
                                .distinct()
                                .map(pattern -> patterned(pattern, Reading.ENGLISH)),
                        LOCALES.stream()
                                .flatMap(locale -> WITH_NAMES.stream().map(pattern -> patterned(pattern, locale))))
                .toList();
    }

    private static Reading patterned(String pattern, String locale) {
        String letters = pattern.replaceAll("'[^']*'", "");
        Class<?> type = letters.contains("X")
                ? OffsetDateTime.class
                : letters.contains("m")
                        ? (letters.contains("d") ? LocalDateTime.class : LocalTime.class)
                        : letters.contains("d") ? LocalDate.class : YearMonth.class;
        return new Reading(type, pattern, locale, Optional.empty(), List.of());
    }

    /** Such as {@code dMy}. */
    private static String orderOf(Reading reading) {
        return reading.pattern().replaceAll("'[^']*'|[^dMy]", "").replaceAll("(.)\\1+", "$1");
    }

    private boolean reads(Reading reading) {
        // "Mar-21" may be a day; "1.2.10" is a version, and "10102010" needs a name that says date.
        if ((reading.type() == YearMonth.class && !reading.pattern().contains("yyyy"))
                || reading.pattern().matches("[dMy]+(\\W)[dM]{1,2}(?!\\1)\\W[dMy].*")
                || (reading.type() == LocalTime.class && !orderOf(reading).isEmpty())
                || (reading.pattern().matches("(d\\.M|M\\.d)\\.yy|yy\\.M\\.d|[dM]{4}yyyy") && !Topic.DATE.isIn(name))) {
            return false;
        }
        try {
            TimeSpelling.checkPattern(scalar(reading).query().orElseThrow(), reading.pattern(), reading.locale(), "");
        } catch (IllegalArgumentException | DateTimeException e) {
            return false;
        }
        return parser.reads(TextType.of(spelling(reading)), texts.values());
    }

    private static Scalar scalar(Reading reading) {
        return Stream.of(Scalar.values())
                .filter(scalar -> scalar.type() == reading.type())
                .findFirst()
                .orElseThrow();
    }

    private static TimeSpelling<TemporalAccessor> spelling(Reading reading) {
        return TimeSpelling.pattern(scalar(reading).query().orElseThrow(), reading.pattern(), reading.locale(), "");
    }

    private IntSummaryStatistics years(Reading reading) {
        return values(reading, ChronoField.YEAR);
    }

    private IntSummaryStatistics values(Reading reading, ChronoField part) {
        var spelling = spelling(reading);
        return texts.values()
                .mapToInt(text -> parser.at(text).toTime(spelling).get(part))
                .summaryStatistics();
    }

    private int span(Reading reading) {
        IntSummaryStatistics years = years(reading);
        return years.getMax() - years.getMin();
    }

    /** Days that are taken for years spread over decades. Only after hyphens is a two-digit year often first. */
    private void dropUnlikelyYears() {
        readings.removeIf(
                reading -> reading.pattern().contains("yyyy") && years(reading).getMin() < 1000);
        Optional<Reading> yearFirst = readings.stream()
                .filter(reading -> orderOf(reading).startsWith("y"))
                .findFirst();
        if (yearFirst.isPresent() && readings.size() > 1) {
            Reading other = readings.get(readings.get(0).equals(yearFirst.get()) ? 1 : 0);
            int first = span(yearFirst.get());
            int last = span(other);
            if (last > 2 * first + 4) {
                readings.retainAll(List.of(yearFirst.get()));
            } else if (first > 2 * last + 4 || !other.pattern().matches("[dM]{1,2}-[dM]{1,2}-.*")) {
                readings.remove(yearFirst.get());
            }
        }
    }

    /** The order that only its own cells allow: {@code dMy} or {@code Mdy}. */
    Optional<String> shownOrder() {
        return Optional.of(readings.get(0))
                .filter(only -> readings.size() == 1 && !only.pattern().contains("MMM"))
                .map(Times::orderOf)
                .filter(order -> order.length() == 3 && order.endsWith("y"));
    }

    Reading reading(Habits habits) {
        Reading first = readings.get(0);
        if (readings.size() == 1) {
            return withCentury(first);
        }
        Optional<Reading> chosen = inOrder(habits.order());
        if (chosen.isPresent() && habits.orderIsGiven()) {
            return withCentury(chosen.get());
        }
        return chosen.map(reading -> assuming(reading, "as in the other columns"))
                .or(() -> inOrder(first.pattern().matches("d+\\.M+\\..*") ? "dMy" : "")
                        .map(reading -> assuming(reading, "as is usual with dots")))
                .or(() -> readings.stream()
                        .filter(this::isMonthly)
                        .findFirst()
                        .map(reading -> assuming(reading, "as each date then starts a month")))
                .orElseGet(
                        () -> Reading.text("Dates, but none shows the order of " + excerpt(texts.first()) + ". Declare "
                                + readings.stream().map(Times::declaration).collect(Collectors.joining(" or "))
                                + ", or infer with --date-order."));
    }

    private Optional<Reading> inOrder(String order) {
        return readings.stream()
                .filter(reading -> orderOf(reading).equalsIgnoreCase(order))
                .findFirst();
    }

    /** The other order would give the first days of January, year after year. */
    private boolean isMonthly(Reading reading) {
        return texts.size() > 12
                && span(reading) > 1
                && values(reading, ChronoField.DAY_OF_MONTH).getMax() == 1;
    }

    private Reading assuming(Reading reading, String reason) {
        String part =
                orderOf(reading).startsWith("d") ? "day" : orderOf(reading).startsWith("M") ? "month" : "year";
        return withCentury(
                reading.noting("No date here shows its order. The " + part + " is taken to be first, " + reason + "."));
    }

    private Reading withCentury(Reading reading) {
        if (!reading.pattern().contains("yy") || reading.pattern().contains("yyyy")) {
            return reading;
        }
        int latest = years(reading).getMax();
        return latest > Year.now(ZoneOffset.UTC).getValue() + YEARS_AHEAD || Topic.BIRTH.isIn(name)
                ? Reading.text("Dates without their century. " + declaration(reading) + " would read the year "
                        + String.valueOf(latest).substring(2) + " as " + latest + ".")
                : reading.noting("Two-digit years are read as those from 2000 on.");
    }

    private static String declaration(Reading reading) {
        return "@DatePattern(" + Escapes.string(reading.pattern()) + ") "
                + reading.type().getSimpleName();
    }
}
