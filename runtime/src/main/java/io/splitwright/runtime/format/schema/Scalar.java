package io.splitwright.runtime.format.schema;

import java.math.BigDecimal;
import java.math.BigInteger;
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
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in types that have no parts. A primitive and its box are the same one. The processor reads this table too. */
@SuppressWarnings("ImmutableEnumChecker") // The queries have no state.
public enum Scalar implements LogicalType {
    BOOLEAN(Boolean.class, 1),
    BYTE(Byte.class, 1),
    SHORT(Short.class, 2),
    CHAR(Character.class, 2),
    INT(Integer.class, 4),
    LONG(Long.class, 8),
    FLOAT(Float.class, 4),
    DOUBLE(Double.class, 8),
    STRING(String.class, 0),
    BYTES(byte[].class, 0),
    BIG_DECIMAL(BigDecimal.class, 0),
    BIG_INTEGER(BigInteger.class, 0),
    UUID(java.util.UUID.class, 16),
    INSTANT(Instant.class, Instant::from),
    LOCAL_DATE(LocalDate.class, LocalDate::from),
    LOCAL_TIME(LocalTime.class, LocalTime::from),
    LOCAL_DATE_TIME(LocalDateTime.class, LocalDateTime::from),
    OFFSET_DATE_TIME(OffsetDateTime.class, OffsetDateTime::from),
    OFFSET_TIME(OffsetTime.class, OffsetTime::from),
    ZONED_DATE_TIME(ZonedDateTime.class, ZonedDateTime::from),
    DURATION(Duration.class, 0),
    PERIOD(Period.class, 0),
    YEAR(Year.class, Year::from),
    YEAR_MONTH(YearMonth.class, YearMonth::from),
    MONTH_DAY(MonthDay.class, MonthDay::from),
    ZONE_ID(ZoneId.class, 0),
    ZONE_OFFSET(ZoneOffset.class, 0);

    private final Class<?> type;
    private final int binarySize;
    private final @Nullable TemporalQuery<TemporalAccessor> query;

    Scalar(Class<?> type, int binarySize) {
        this.type = type;
        this.binarySize = binarySize;
        this.query = null;
    }

    Scalar(Class<?> type, TemporalQuery<TemporalAccessor> query) {
        this.type = type;
        this.binarySize = 0;
        this.query = query;
    }

    /** The class of its values; for a primitive, the box. */
    public Class<?> type() {
        return type;
    }

    /** Its bytes in a binary record, or 0 if it has no size of its own. */
    public int binarySize() {
        return binarySize;
    }

    /** How it is taken from a parsed date or time, if a pattern can spell it. */
    public Optional<TemporalQuery<TemporalAccessor>> query() {
        return Optional.ofNullable(query);
    }

    public boolean isTime() {
        return type.getPackageName().equals("java.time");
    }

    /** The ending of the methods that read and write it, as in {@code readBigDecimal}. */
    public String methodSuffix() {
        return Stream.of(name().split("_", -1))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }
}
