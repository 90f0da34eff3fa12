package io.splitwright.formattests.shuffle;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;

import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.Shuffled;
import io.splitwright.runtime.FieldConverter;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A key of every field type, with values that are awkward to sort and the order that they must have. */
@Shuffled
@SuppressWarnings("ArrayRecordComponent") // Arrays are among the types under test.
record Everything(
        boolean flag,
        byte tiny,
        short small,
        char letter,
        int number,
        long large,
        float single,
        double precise,
        @Nullable Integer boxed,
        @Nullable String text,
        BigDecimal decimal,
        BigInteger integer,
        byte[] bytes,
        DayOfWeek day,
        UUID id,
        Instant instant,
        LocalDate date,
        LocalTime time,
        LocalDateTime dateTime,
        OffsetDateTime offsetDateTime,
        OffsetTime offsetTime,
        ZonedDateTime zoned,
        Duration duration,
        Period period,
        Year year,
        YearMonth yearMonth,
        MonthDay monthDay,
        ZoneId zone,
        ZoneOffset offset,
        Optional<String> optional,
        List<String> list,
        long[] array,
        Everything.Tree tree,
        @ConvertedBy(Everything.Uris.class) Optional<URI> converted) {

    record Tree(int value, List<Tree> children) {}

    static final class Uris implements FieldConverter<URI> {
        @Override
        public URI parse(String text) {
            return URI.create(text);
        }

        @Override
        public String format(URI value) {
            return value.toString();
        }
    }

    /** The values that one component takes, and their order. */
    record Domain<T>(Comparator<T> order, List<T> values) {
        @SuppressWarnings("unchecked")
        int compare(Object left, Object right) {
            return order.compare((T) left, (T) right);
        }
    }

    private static final Comparator<String> BY_CODE_POINT =
            comparing(text -> text.codePoints().toArray(), Arrays::compare);
    private static final List<String> TEXTS = List.of(
            "",
            "\0",
            "\1",
            "\0\0",
            "\2",
            "a",
            "a\0",
            "ab",
            "b",
            "é",
            "\uFFFD",
            "\uFFFF",
            "\uD83D\uDE00",
            "\uD83D",
            "\uDE00\uD83D",
            "x".repeat(300),
            "x".repeat(300) + "y");

    /** In the order of the components. */
    static final List<Domain<?>> DOMAINS = List.of(
            natural(List.of(false, true)),
            natural(List.of(Byte.MIN_VALUE, (byte) -1, (byte) 0, Byte.MAX_VALUE)),
            natural(List.of(Short.MIN_VALUE, (short) -1, (short) 0, (short) 255, Short.MAX_VALUE)),
            natural(List.of('\0', 'a', 'é', '\u0100', '\uFFFF')),
            natural(List.of(Integer.MIN_VALUE, -256, -1, 0, 1, 256, Integer.MAX_VALUE)),
            natural(List.of(Long.MIN_VALUE, -1L, 0L, 1L << 32, Long.MAX_VALUE)),
            natural(List.of(Float.NEGATIVE_INFINITY, -2f, -1f, -0f, 0f, Float.MIN_VALUE, Float.NaN)),
            natural(List.of(-2d, -1d, -0d, 0d, Double.POSITIVE_INFINITY, Double.NaN, Double.longBitsToDouble(-1))),
            new Domain<Integer>(nullsFirst(naturalOrder()), Arrays.asList(null, Integer.MIN_VALUE, 0, 7)),
            new Domain<>(
                    nullsFirst(BY_CODE_POINT),
                    Stream.concat(Stream.of((String) null), TEXTS.stream()).toList()),
            parsed(BigDecimal::new, "0 0.00 0E+3 1 1.0 1.01 10 1E+1 9.99 0.1 -1 -1.0 -1.01 -10 -0.1 1E-99 -1E+99 100"),
            parsed(BigInteger::new, "0 1 -1 10 -10 9 123456789012345678901234567890"),
            new Domain<>(
                    Arrays::compareUnsigned,
                    List.of(new byte[0], new byte[] {0}, new byte[] {0, 0}, new byte[] {1}, new byte[] {-1})),
            natural(List.of(DayOfWeek.values())),
            natural(List.of(new UUID(-1, 0), new UUID(0, -1), new UUID(0, 0), new UUID(1, 0))),
            natural(List.of(Instant.MIN, Instant.ofEpochSecond(-1, 5), Instant.EPOCH, Instant.MAX)),
            natural(List.of(LocalDate.MIN, LocalDate.EPOCH, LocalDate.MAX)),
            natural(List.of(LocalTime.MIN, LocalTime.NOON, LocalTime.MAX)),
            natural(List.of(LocalDateTime.MIN, LocalDate.EPOCH.atStartOfDay(), LocalDateTime.MAX)),
            natural(List.of(
                    OffsetDateTime.MIN,
                    OffsetDateTime.parse("2024-01-01T12:00Z"),
                    OffsetDateTime.parse("2024-01-01T13:00+01:00"),
                    OffsetDateTime.parse("2024-01-01T12:30+01:00"),
                    OffsetDateTime.MAX)),
            parsed(OffsetTime::parse, "12:00Z 13:00+01:00 00:30+05:00 23:00-05:00"),
            parsed(
                    ZonedDateTime::parse,
                    "2024-10-27T02:30+02:00[Europe/Paris] 2024-10-27T02:30+01:00[Europe/Paris]"
                            + " 2024-10-27T02:30+01:00[Europe/Berlin] 2024-10-27T01:30Z"),
            parsed(Duration::parse, "PT-1.5S PT-1S PT0S PT0.000000001S P400D"),
            new Domain<>(
                    comparing(Period::getYears).thenComparing(Period::getMonths).thenComparing(Period::getDays),
                    List.of(Period.ZERO, Period.ofDays(-3), Period.of(1, 14, 0))),
            natural(List.of(Year.of(-5), Year.of(2024))),
            parsed(YearMonth::parse, "2023-12 2024-01 2024-02"),
            parsed(MonthDay::parse, "--01-31 --02-01 --02-29"),
            new Domain<>(comparing(ZoneId::getId), List.of(ZoneId.of("Asia/Tokyo"), ZoneOffset.UTC)),
            parsed(ZoneOffset::of, "-05:00 Z +01:00"),
            new Domain<Optional<String>>(
                    comparing(text -> text.orElse(null), nullsFirst(BY_CODE_POINT)),
                    List.of(Optional.empty(), Optional.of(""), Optional.of("a"))),
            new Domain<List<String>>(
                    (left, right) -> compareLists(left, right, BY_CODE_POINT),
                    List.of(List.of(), List.of(""), List.of("", ""), List.of("a"), List.of("a", "b"), List.of("ab"))),
            new Domain<>(Arrays::compare, List.of(new long[0], new long[] {-1}, new long[] {-1, 0}, new long[] {0})),
            new Domain<>(
                    Everything::compareTrees,
                    List.of(
                            new Tree(-1, List.of()),
                            new Tree(1, List.of()),
                            new Tree(1, List.of(new Tree(0, List.of(new Tree(2, List.of()))))))),
            new Domain<Optional<URI>>(
                    comparing(uri -> uri.map(URI::toString).orElse("")),
                    List.of(Optional.empty(), Optional.of(URI.create("a:b")), Optional.of(URI.create("a:c")))));

    static Object[] randomValues(Random random) {
        return DOMAINS.stream().map(domain -> pick(domain, random)).toArray();
    }

    static Object pick(Domain<?> domain, Random random) {
        return domain.values.get(random.nextInt(domain.values.size()));
    }

    static Everything of(Object[] values) throws ReflectiveOperationException {
        return (Everything) Everything.class.getDeclaredConstructors()[0].newInstance(values);
    }

    Object[] values() throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>();
        for (RecordComponent component : Everything.class.getRecordComponents()) {
            values.add(component.getAccessor().invoke(this));
        }
        return values.toArray();
    }

    private static <T extends Comparable<? super T>> Domain<T> natural(List<T> values) {
        return new Domain<T>(naturalOrder(), values);
    }

    private static <T extends Comparable<? super T>> Domain<T> parsed(Function<String, T> parser, String words) {
        return natural(Pattern.compile(" ").splitAsStream(words).map(parser).toList());
    }

    private static int compareTrees(Tree left, Tree right) {
        return left.value != right.value
                ? Integer.compare(left.value, right.value)
                : compareLists(left.children, right.children, Everything::compareTrees);
    }

    private static <T> int compareLists(List<T> left, List<T> right, Comparator<T> order) {
        return IntStream.range(0, Math.min(left.size(), right.size()))
                .map(i -> order.compare(left.get(i), right.get(i)))
                .filter(result -> result != 0)
                .findFirst()
                .orElse(left.size() - right.size());
    }
}
