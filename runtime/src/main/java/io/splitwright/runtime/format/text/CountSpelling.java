package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A time as a number: of seconds or their parts since 1970 in UTC, or of a spreadsheet's days on the local clock. */
final class CountSpelling<T extends TemporalAccessor> extends TimeSpelling<T> {
    private static final String SERIAL = "spreadsheet-serial";
    private static final long DAY = 86_400_000_000_000L;
    private static final Map<String, Long> NANOS = Map.of(
            "epoch-seconds",
            1_000_000_000L,
            "epoch-millis",
            1_000_000L,
            "epoch-micros",
            1_000L,
            "epoch-nanos",
            1L,
            SERIAL,
            DAY,
            SERIAL + "-1904",
            DAY);

    /** Excel counts 29 February 1900, which never was, as this day. */
    private static final int FALSE_LEAP_DAY = 60;

    private final TemporalQuery<T> type;
    private final String name;
    private final BigDecimal unit;
    private final boolean isSerial;
    private final LocalDateTime origin;
    private final @Nullable ZoneId zone;

    CountSpelling(TemporalQuery<T> type, String name, String zone) {
        this.type = type;
        this.name = name;
        this.unit = BigDecimal.valueOf(NANOS.getOrDefault(name, 1L));
        this.isSerial = name.startsWith(SERIAL);
        this.origin = LocalDate.parse(name.equals(SERIAL) ? "1899-12-30" : isSerial ? "1904-01-01" : "1970-01-01")
                .atStartOfDay();
        this.zone = !zone.isEmpty() ? ZoneId.of(zone) : isSerial ? null : ZoneOffset.UTC;
    }

    static boolean isOne(String pattern) {
        return NANOS.containsKey(pattern);
    }

    @Override
    T parse(TextField field) {
        return timeOf(field.toBigDecimal());
    }

    private T timeOf(BigDecimal count) {
        BigDecimal nanos = count.multiply(unit);
        if (isSerial) { // A spreadsheet's fractions of a day are good to the millisecond.
            nanos = nanos.setScale(-6, RoundingMode.HALF_EVEN);
        }
        BigInteger[] parts = nanos.toBigIntegerExact().divideAndRemainder(BigInteger.valueOf(DAY));
        long days = parts[0].longValueExact();
        boolean isEarly = name.equals(SERIAL) && days <= FALSE_LEAP_DAY;
        LocalDateTime counted = origin.plusDays(isEarly ? days + 1 : days).plusNanos(parts[1].longValue());
        if (counted.getYear() < 1 || counted.getYear() > 9999 || (isSerial && count.signum() < 0)) {
            throw new DateTimeException(
                    "as " + name + " it lies in the year " + counted.getYear() + "; check its unit");
        }
        if (isEarly && days == FALSE_LEAP_DAY) {
            throw new DateTimeException("it stands for 29 February 1900");
        }
        T value = place(counted).query(type);
        if (value instanceof LocalDate ? parts[1].signum() != 0 : value instanceof LocalTime && days != 0) {
            throw new DateTimeException("it has a date and a time; declare a LocalDateTime");
        }
        return value;
    }

    private TemporalAccessor place(LocalDateTime counted) {
        if (zone == null) {
            return counted;
        }
        return isSerial
                ? SpelledTime.inZone(counted, zone)
                : counted.toInstant(ZoneOffset.UTC).atZone(zone);
    }

    private BigDecimal countOf(T value) {
        Duration span;
        if (value instanceof LocalTime time) {
            span = Duration.ofNanos(time.toNanoOfDay());
        } else {
            LocalDateTime counted = value instanceof LocalDate date
                    ? date.atStartOfDay()
                    : value instanceof LocalDateTime local
                            ? local
                            : LocalDateTime.ofInstant(
                                    Instant.from(value), isSerial && zone != null ? zone : ZoneOffset.UTC);
            span = Duration.between(origin, counted);
            span = name.equals(SERIAL) && span.toDays() <= FALSE_LEAP_DAY ? span.minusDays(1) : span;
        }
        BigDecimal count = BigDecimal.valueOf(span.getSeconds(), -9)
                .add(BigDecimal.valueOf(span.getNano()))
                .divide(unit, 10, RoundingMode.HALF_EVEN)
                .stripTrailingZeros();
        return count.setScale(Math.max(0, count.scale()), RoundingMode.UNNECESSARY);
    }

    @Override
    void print(T value, FieldPrinter out) {
        try {
            BigDecimal count = countOf(value);
            if (!timeOf(count).equals(value)) {
                throw new DateTimeException("it would read back as " + timeOf(count));
            }
            out.print(count);
        } catch (DateTimeException | ArithmeticException e) {
            throw new BadRecordException(value + " cannot be written as " + name + ": " + e.getMessage());
        }
    }

    @Override
    void check() {
        T sample = timeOf(BigDecimal.ZERO);
        if (!(sample instanceof LocalDate
                        || sample instanceof LocalDateTime
                        || (isSerial && sample instanceof LocalTime))
                && !sample.isSupported(ChronoField.INSTANT_SECONDS)) {
            throw new IllegalArgumentException("the field's type holds only a part of it");
        }
        if (!isSerial
                && sample instanceof Instant
                && !ZoneOffset.UTC.equals(zone)
                && !ZoneId.of("UTC").equals(zone)) {
            throw new IllegalArgumentException("it counts from 1970 in UTC, whatever the zone");
        }
    }
}
