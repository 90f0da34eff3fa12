package io.splitwright.spark;

import static java.util.Map.entry;

import io.splitwright.runtime.format.schema.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.CharacterCodingException;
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
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.types.UTF8String;

/** String columns: for text, and for values that no other type of Spark's holds in full, such as a time with a zone. */
final class Texts {
    static final Map<Scalar, ValueColumn> BY_TYPE = Map.ofEntries(
            entry(Scalar.STRING, parsedBy(text -> text)),
            entry(Scalar.CHAR, parsedBy(Texts::character)),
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

    private Texts() {}

    static ValueColumn of(Function<Object, String> format, Function<String, Object> parse) {
        return new ValueColumn(
                DataTypes.StringType,
                StringType.class::isInstance,
                value -> encode(format.apply(value)),
                cell -> parse.apply(decode((UTF8String) cell)));
    }

    static ValueColumn ofEnum(Class<?> type) {
        Map<String, Object> constants =
                Arrays.stream(type.getEnumConstants()).collect(Collectors.toMap(Texts::nameOf, constant -> constant));
        return of(Texts::nameOf, name -> {
            Object constant = constants.get(name);
            if (constant == null) {
                throw new IllegalArgumentException("it is no constant of " + type.getName());
            }
            return constant;
        });
    }

    private static ValueColumn parsedBy(Function<String, Object> parse) {
        return of(Object::toString, parse);
    }

    /** {@code toString} leaves out zero seconds, and Spark cannot cast such text with an offset to a timestamp. */
    private static ValueColumn withSeconds(DateTimeFormatter formatter, Function<String, Object> parse) {
        return of(value -> formatter.format((TemporalAccessor) value), parse);
    }

    private static String nameOf(Object constant) {
        return ((Enum<?>) constant).name();
    }

    /** Spark would put a question mark in place of half a surrogate pair. */
    private static UTF8String encode(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i)) && !Character.isSupplementaryCodePoint(text.codePointAt(i++))) {
                throw new IllegalArgumentException("it holds half a surrogate pair, which UTF-8 cannot store");
            }
        }
        return UTF8String.fromString(text);
    }

    private static String decode(UTF8String cell) throws CharacterCodingException {
        String text = cell.toString();
        if (text.indexOf('\uFFFD') >= 0 && !cell.isValid()) {
            throw new CharacterCodingException();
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
