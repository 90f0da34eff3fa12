package io.splitwright.processor.model;

import com.palantir.javapoet.TypeName;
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
import java.util.Optional;
import java.util.stream.Stream;

/** The built-in field types that have no parts. A primitive and its box are the same one. */
public enum Scalar {
    BOOLEAN(Boolean.class),
    BYTE(Byte.class),
    SHORT(Short.class),
    CHAR(Character.class),
    INT(Integer.class),
    LONG(Long.class),
    FLOAT(Float.class),
    DOUBLE(Double.class),
    STRING(String.class),
    BYTES(byte[].class),
    BIG_DECIMAL(BigDecimal.class),
    BIG_INTEGER(BigInteger.class),
    UUID(java.util.UUID.class),
    INSTANT(Instant.class),
    LOCAL_DATE(LocalDate.class),
    LOCAL_TIME(LocalTime.class),
    LOCAL_DATE_TIME(LocalDateTime.class),
    OFFSET_DATE_TIME(OffsetDateTime.class),
    OFFSET_TIME(OffsetTime.class),
    ZONED_DATE_TIME(ZonedDateTime.class),
    DURATION(Duration.class),
    PERIOD(Period.class),
    YEAR(Year.class),
    YEAR_MONTH(YearMonth.class),
    MONTH_DAY(MonthDay.class),
    ZONE_ID(ZoneId.class),
    ZONE_OFFSET(ZoneOffset.class);

    private final Class<?> boxed;

    Scalar(Class<?> boxed) {
        this.boxed = boxed;
    }

    public static Optional<Scalar> of(TypeName type) {
        return Stream.of(values())
                .filter(scalar -> TypeName.get(scalar.boxed).equals(type.box()))
                .findFirst();
    }

    public boolean isTime() {
        return boxed.getPackageName().equals("java.time");
    }
}
