package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The one spelling that a {@code @DatePattern} gives. It is strict: 30 February is an error, not the month's end. */
final class PatternSpelling<T extends TemporalAccessor> extends TimeSpelling<T> {
    private final TemporalQuery<T> type;
    private final String pattern;
    private final DateTimeFormatter formatter;
    private final @Nullable ZoneId zone;
    private final @Nullable FixedPattern fixed;

    PatternSpelling(TemporalQuery<T> type, String pattern, String locale, String zone) {
        this.type = type;
        this.pattern = pattern;
        this.zone = zone.isEmpty() ? null : ZoneId.of(zone);
        DateTimeFormatterBuilder builder =
                new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
        if (pattern.replaceAll("'[^']*'", "").contains("y")) {
            builder.parseDefaulting(ChronoField.ERA, 1); // A strict yyyy resolves only with an era.
        }
        this.formatter = builder.toFormatter(Locale.forLanguageTag(locale)).withResolverStyle(ResolverStyle.STRICT);
        this.fixed = FixedPattern.of(pattern, formatter.getLocale());
    }

    @Override
    T parse(TextField field) {
        try {
            TemporalAccessor parsed = fixed == null ? null : fixed.parse(field.bytes, field.start, field.end);
            if (parsed != null) {
                return valueOf(parsed);
            }
        } catch (DateTimeException e) {
            // The JDK has the better words for it.
        }
        return parseAny(field);
    }

    private T parseAny(TextField field) {
        PlainText plain = field.plain();
        try {
            return parse(field.decode().strip());
        } catch (DateTimeException first) {
            try {
                return parse(plain.toString());
            } catch (DateTimeException e) {
                // The JDK checks a month without a day only as it builds the value, and wraps what it finds.
                Throwable cause = e instanceof DateTimeParseException || e.getCause() == null ? e : e.getCause();
                throw field.bad("does not fit @DatePattern(\"" + pattern + "\"): " + cause.getMessage(), first);
            }
        }
    }

    private T parse(String text) {
        return valueOf(formatter.parse(text));
    }

    private T valueOf(TemporalAccessor parsed) {
        if (zone == null || parsed.query(TemporalQueries.zone()) != null) {
            return parsed.query(type);
        }
        LocalTime time = parsed.query(TemporalQueries.localTime());
        var local = LocalDate.from(parsed).atTime(time == null ? LocalTime.MIDNIGHT : time);
        return SpelledTime.inZone(local, zone).query(type);
    }

    @Override
    void print(T value, FieldPrinter out) {
        String text;
        try {
            text = formatter.format(placed(value));
            if (!parse(text).equals(value)) {
                throw new DateTimeException("it would read back as " + parse(text));
            }
        } catch (DateTimeException e) {
            throw new BadRecordException(value + " does not fit @DatePattern(\"" + pattern + "\"): " + e.getMessage());
        }
        out.append(text);
    }

    @Override
    void check() {
        ZonedDateTime sample = ZonedDateTime.of(2024, 11, 23, 15, 45, 56, 0, ZoneId.of("UTC"));
        parse(formatter.format(placed(sample.query(type))));
    }

    /** Gives a value the date, time and zone that a pattern may print. */
    private TemporalAccessor placed(T value) {
        if (value instanceof Instant instant) {
            return instant.atZone(zone == null ? ZoneId.of("UTC") : zone);
        }
        return value instanceof OffsetDateTime time ? time.toZonedDateTime() : value;
    }
}
