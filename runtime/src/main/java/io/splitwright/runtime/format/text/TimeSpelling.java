package io.splitwright.runtime.format.text;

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
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.List;
import java.util.function.Function;

/**
 * How a {@code java.time} type is spelled. The constants read the usual unambiguous spellings and write ISO 8601.
 *
 * @param <T> the type
 */
public abstract class TimeSpelling<T> {
    // Each common type has a class of its own, so that a call on a constant is inlined whole.
    public static final TimeSpelling<LocalDate> LOCAL_DATE = new TimeSpelling<>() {
        @Override
        LocalDate parse(TextField field) {
            LocalDate date = field.end - field.start == 10 ? IsoTimes.date(field.bytes, field.start) : null;
            return date != null ? date : new SpelledTime(field, LocalDate::from).toLocalDate();
        }

        @Override
        void print(LocalDate value, FieldPrinter out) {
            IsoTimes.print(value, out);
        }
    };

    public static final TimeSpelling<LocalTime> LOCAL_TIME = new TimeSpelling<>() {
        @Override
        LocalTime parse(TextField field) {
            LocalTime time = IsoTimes.time(field.bytes, field.start, field.end);
            return time != null ? time : new SpelledTime(field, LocalTime::from).toLocalTime();
        }

        @Override
        void print(LocalTime value, FieldPrinter out) {
            IsoTimes.print(value, out);
        }
    };

    public static final TimeSpelling<LocalDateTime> LOCAL_DATE_TIME = new TimeSpelling<>() {
        @Override
        LocalDateTime parse(TextField field) {
            LocalDateTime time = IsoTimes.dateTime(field.bytes, field.start, field.end);
            return time != null ? time : new SpelledTime(field, LocalDateTime::from).toLocalDateTime();
        }

        @Override
        void print(LocalDateTime value, FieldPrinter out) {
            IsoTimes.print(value, out);
        }
    };

    public static final TimeSpelling<Instant> INSTANT = new TimeSpelling<>() {
        @Override
        Instant parse(TextField field) {
            boolean utc = field.start < field.end && field.bytes[field.end - 1] == 'Z';
            LocalDateTime time = utc ? IsoTimes.dateTime(field.bytes, field.start, field.end - 1) : null;
            return time != null ? time.toInstant(ZoneOffset.UTC) : new SpelledTime(field, Instant::from).toInstant();
        }

        @Override
        void print(Instant value, FieldPrinter out) {
            IsoTimes.print(value, out);
        }
    };

    public static final TimeSpelling<OffsetDateTime> OFFSET_DATE_TIME = new TimeSpelling<>() {
        @Override
        OffsetDateTime parse(TextField field) {
            return new SpelledTime(field, OffsetDateTime::from).toOffsetDateTime();
        }

        @Override
        void print(OffsetDateTime value, FieldPrinter out) {
            IsoTimes.print(value.toLocalDateTime(), out);
            out.append(value.getOffset().getId());
        }
    };

    public static final TimeSpelling<ZonedDateTime> ZONED_DATE_TIME =
            new Plain<>(field -> new SpelledTime(field, ZonedDateTime::from).toZonedDateTime());
    public static final TimeSpelling<OffsetTime> OFFSET_TIME =
            new Plain<>(field -> new SpelledTime(field, OffsetTime::from).toOffsetTime());
    public static final TimeSpelling<YearMonth> YEAR_MONTH =
            new Plain<>(field -> new SpelledTime(field, YearMonth::from).toYearMonth());
    public static final TimeSpelling<Year> YEAR = new Plain<>(field -> Year.of(field.toInt()));
    public static final TimeSpelling<MonthDay> MONTH_DAY = iso(MonthDay::parse, "--03-15");
    public static final TimeSpelling<Duration> DURATION = iso(Duration::parse, "PT1H30M");
    public static final TimeSpelling<Period> PERIOD = iso(Period::parse, "P1Y2M3D");
    public static final TimeSpelling<ZoneId> ZONE_ID = iso(ZoneId::of, "Europe/Paris");
    public static final TimeSpelling<ZoneOffset> ZONE_OFFSET = iso(ZoneOffset::of, "+01:00");

    TimeSpelling() {}

    /**
     * The spelling of a {@code @DatePattern}.
     *
     * @param type such as {@code LocalDate::from}
     * @param zone of times that give none, or {@code ""}
     */
    public static <T extends TemporalAccessor> TimeSpelling<T> pattern(
            TemporalQuery<T> type, String pattern, String locale, String zone) {
        return CountSpelling.isOne(pattern)
                ? new CountSpelling<>(type, pattern, zone)
                : new PatternSpelling<>(type, pattern, locale, zone);
    }

    /**
     * Tries a pattern on a sample of its type, for the annotation processor.
     *
     * @throws IllegalArgumentException or {@link java.time.DateTimeException} if it cannot write and read that type
     */
    public static void checkPattern(TemporalQuery<TemporalAccessor> type, String pattern, String locale, String zone) {
        pattern(type, pattern, locale, zone).check();
    }

    void check() {}

    /** Whether its dates may start with the day or with the month. */
    final boolean hasDateOrder() {
        return List.of(LOCAL_DATE, LOCAL_DATE_TIME, INSTANT, OFFSET_DATE_TIME, ZONED_DATE_TIME)
                .contains(this);
    }

    abstract T parse(TextField field);

    abstract void print(T value, FieldPrinter out);

    private static <T> TimeSpelling<T> iso(Function<String, T> parser, String example) {
        return new Plain<>(field -> {
            try {
                return parser.apply(field.plain().toString());
            } catch (DateTimeParseException e) {
                throw field.bad("is not spelled like " + example + "; read other spellings with @ConvertedBy", e);
            }
        });
    }

    /** A type that is written by its {@code toString}. */
    private static final class Plain<T> extends TimeSpelling<T> {
        private final Function<TextField, T> parser;

        Plain(Function<TextField, T> parser) {
            this.parser = parser;
        }

        @Override
        T parse(TextField field) {
            return parser.apply(field);
        }

        @Override
        void print(T value, FieldPrinter out) {
            out.append(String.valueOf(value));
        }
    }
}
