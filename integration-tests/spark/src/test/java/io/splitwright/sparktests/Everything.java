package io.splitwright.sparktests;

import io.splitwright.annotations.ConvertedBy;
import io.splitwright.annotations.Shuffled;
import io.splitwright.runtime.FieldConverter;
import java.math.BigDecimal;
import java.math.BigInteger;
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
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A record with a component of every type that a field can have. */
@Shuffled
@SuppressWarnings("ArrayRecordComponent") // Arrays are among those types.
record Everything(
        Numbers numbers,
        Times times,
        char letter,
        String text,
        @Nullable String missing,
        DayOfWeek day,
        UUID id,
        byte[] bytes,
        int[] counts,
        Optional<LocalDate> paid,
        List<Stop> stops,
        List<Optional<Integer>> gaps,
        @ConvertedBy(Tags.class) Locale locale,
        @ConvertedBy(Tags.class) List<Locale> locales,
        @ConvertedBy(Words.class) List<String> words) {

    record Numbers(
            boolean flag, byte b, short s, int i, long l, float f, double d, BigDecimal decimal, BigInteger integer) {}

    record Times(
            Instant instant,
            LocalDate date,
            LocalTime time,
            LocalDateTime local,
            OffsetDateTime offsetDateTime,
            OffsetTime offsetTime,
            ZonedDateTime zoned,
            Duration duration,
            Period period,
            Year year,
            YearMonth yearMonth,
            MonthDay monthDay,
            ZoneId zone,
            ZoneOffset offset) {}

    record Stop(String name, Optional<BigDecimal> toll) {}

    static final class Tags implements FieldConverter<Locale> {
        @Override
        public Locale parse(String text) {
            return Locale.forLanguageTag(text);
        }

        @Override
        public String format(Locale value) {
            return value.toLanguageTag();
        }
    }

    static final class Words implements FieldConverter<List<String>> {
        @Override
        public List<String> parse(String text) {
            return List.of(text.split(" "));
        }

        @Override
        public String format(List<String> value) {
            return String.join(" ", value);
        }
    }

    /** The date of one is a day that {@code java.sql.Date} lacks, and its time an hour that Berlin's clocks skip. */
    static List<Everything> samples() {
        return List.of(
                sample(LocalDateTime.parse("1582-10-10T00:00"), Optional.empty(), List.of()),
                sample(
                        LocalDateTime.parse("2024-03-31T02:30:00.123456"),
                        Optional.of(LocalDate.parse("2024-04-02")),
                        List.of(new Stop("a", Optional.of(new BigDecimal("0.25"))), new Stop("", Optional.empty()))));
    }

    private static Everything sample(LocalDateTime at, Optional<LocalDate> paid, List<Stop> stops) {
        ZoneOffset offset = ZoneOffset.ofHours(-3);
        ZoneId zone = ZoneId.of("Europe/Berlin");
        return new Everything(
                new Numbers(
                        true,
                        Byte.MIN_VALUE,
                        Short.MAX_VALUE,
                        at.getYear(),
                        Long.MIN_VALUE,
                        Float.MIN_VALUE,
                        Double.NEGATIVE_INFINITY,
                        new BigDecimal("-99999999999999999999.000000000000000001"),
                        BigInteger.TWO.pow(100)),
                new Times(
                        at.toInstant(offset),
                        at.toLocalDate(),
                        at.toLocalTime().plusNanos(1),
                        at,
                        at.atOffset(offset),
                        at.toLocalTime().atOffset(offset),
                        at.atZone(zone),
                        Duration.ofNanos(-1000),
                        Period.of(1, 2, 3),
                        Year.from(at),
                        YearMonth.from(at),
                        MonthDay.from(at),
                        zone,
                        offset),
                'ä',
                "写真 \uD83D\uDE00 \uFFFD",
                null,
                at.getDayOfWeek(),
                new UUID(1, 2),
                new byte[] {0, -1},
                new int[] {1, 2},
                paid,
                stops,
                List.of(Optional.empty(), Optional.of(1)),
                Locale.CANADA_FRENCH,
                List.of(Locale.JAPAN, Locale.UK),
                List.of("x", "y"));
    }
}
