package io.splitwright.runtime.format.table;

import static java.util.Map.entry;

import io.splitwright.runtime.format.schema.Scalar;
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
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Text as cells, and values that no other type of SQL holds in full, such as a time with a zone. */
final class TextCells {
    static final Map<Scalar, CellMapping> BY_TYPE = Map.ofEntries(
            entry(Scalar.STRING, parsedBy(text -> text)),
            entry(Scalar.CHAR, parsedBy(TextCells::character)),
            entry(Scalar.UUID, parsedBy(UUID::fromString)),
            entry(Scalar.BIG_DECIMAL, parsedBy(BigDecimal::new)),
            entry(Scalar.BIG_INTEGER, parsedBy(BigInteger::new)),
            entry(Scalar.INSTANT, parsedBy(Instant::parse)),
            entry(Scalar.DURATION, parsedBy(Duration::parse)),
            entry(Scalar.PERIOD, parsedBy(Period::parse)),
            entry(Scalar.LOCAL_DATE, parsedBy(LocalDate::parse)),
            entry(Scalar.YEAR_MONTH, parsedBy(YearMonth::parse)),
            entry(Scalar.MONTH_DAY, parsedBy(MonthDay::parse)),
            entry(Scalar.ZONE_ID, parsedBy(ZoneId::of)),
            entry(Scalar.ZONE_OFFSET, parsedBy(ZoneOffset::of)),
            entry(Scalar.LOCAL_TIME, withSeconds(DateTimeFormatter.ISO_LOCAL_TIME, LocalTime::parse)),
            entry(Scalar.OFFSET_TIME, withSeconds(DateTimeFormatter.ISO_OFFSET_TIME, OffsetTime::parse)),
            entry(Scalar.LOCAL_DATE_TIME, withSeconds(DateTimeFormatter.ISO_LOCAL_DATE_TIME, LocalDateTime::parse)),
            entry(Scalar.OFFSET_DATE_TIME, withSeconds(DateTimeFormatter.ISO_OFFSET_DATE_TIME, OffsetDateTime::parse)),
            entry(Scalar.ZONED_DATE_TIME, withSeconds(DateTimeFormatter.ISO_ZONED_DATE_TIME, ZonedDateTime::parse)));

    private TextCells() {}

    static CellMapping of(Function<Object, String> format, Function<String, Object> parse) {
        return CellMapping.of(SqlType.TEXT, value -> valid(format.apply(value)), cell -> parse.apply((String) cell));
    }

    static CellMapping ofEnum(Class<?> type) {
        Map<String, Object> constants = Arrays.stream(type.getEnumConstants())
                .collect(Collectors.toMap(TextCells::nameOf, constant -> constant));
        return of(TextCells::nameOf, name -> {
            Object constant = constants.get(name);
            if (constant == null) {
                throw new IllegalArgumentException("it is no constant of " + type.getName());
            }
            return constant;
        });
    }

    private static CellMapping parsedBy(Function<String, Object> parse) {
        return of(Object::toString, parse);
    }

    /** {@code toString} leaves out zero seconds, and Spark cannot cast such text with an offset to a timestamp. */
    private static CellMapping withSeconds(DateTimeFormatter formatter, Function<String, Object> parse) {
        return of(value -> formatter.format((TemporalAccessor) value), parse);
    }

    private static String nameOf(Object constant) {
        return ((Enum<?>) constant).name();
    }

    /** An engine would put a question mark in place of half a surrogate pair. */
    private static String valid(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i)) && !Character.isSupplementaryCodePoint(text.codePointAt(i++))) {
                throw new IllegalArgumentException("it holds half a surrogate pair, which UTF-8 cannot store");
            }
        }
        return text;
    }

    private static Character character(String text) {
        if (text.length() != 1) {
            throw new IllegalArgumentException("it is not one character");
        }
        return text.charAt(0);
    }
}
