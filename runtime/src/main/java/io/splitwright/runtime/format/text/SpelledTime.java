package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses a date or a time in any usual spelling that has only one meaning. */
final class SpelledTime {
    private static final List<String> MONTHS = Arrays.stream(Month.values())
            .map(month -> month.name().toLowerCase(Locale.ROOT))
            .toList();
    private static final String DATE = "a date such as 2024-03-15";
    private static final String TIME = "a time such as 07:30:00";

    private final TextField field;
    private final PlainText text;
    private final TemporalQuery<TemporalAccessor> type;
    private int at;

    /** Takes the declared type, to advise on a pattern for it. */
    SpelledTime(TextField field, TemporalQuery<TemporalAccessor> type) {
        this.field = field;
        this.type = type;
        this.text = field.plain();
    }

    /** Spreadsheets and data frames write a date with the time of midnight. */
    LocalDate toLocalDate() {
        LocalDateTime time = toLocalDateTime();
        if (!time.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            throw field.bad("has a time of day, which a LocalDate would lose; declare a LocalDateTime");
        }
        return time.toLocalDate();
    }

    LocalTime toLocalTime() {
        return withoutOffset(time(), "an OffsetTime");
    }

    LocalDateTime toLocalDateTime() {
        return withoutOffset(dateTime(), "an OffsetDateTime or an Instant");
    }

    OffsetTime toOffsetTime() {
        LocalTime time = time();
        ZoneOffset offset = offset();
        if (offset == null) {
            throw notA("a time with an offset, such as 07:30:00+01:00");
        }
        return atEnd(time.atOffset(offset));
    }

    OffsetDateTime toOffsetDateTime() {
        return toZonedDateTime().toOffsetDateTime();
    }

    Instant toInstant() {
        boolean extremeYear = text.hasAt(0, "+1000000000-") || text.hasAt(0, "-1000000000-");
        return extremeYear ? Instant.parse(text.toString()) : toZonedDateTime().toInstant();
    }

    ZonedDateTime toZonedDateTime() {
        LocalDateTime time = dateTime();
        ZoneOffset offset = offset();
        if (text.charAt(at) == '[' && text.charAt(text.length() - 1) == ']') {
            ZoneId zone = ZoneId.of(text.subSequence(at + 1, text.length() - 1));
            return offset == null ? inZone(time, zone) : ZonedDateTime.ofInstant(time, offset, zone);
        }
        LocalDateTime whole = atEnd(time);
        if (offset == null) {
            throw field.bad("is ambiguous without an offset such as Z or +01:00; declare a LocalDateTime, or with its"
                    + " true zone, " + advice());
        }
        return whole.atZone(offset);
    }

    YearMonth toYearMonth() {
        boolean negative = take('-');
        take('+');
        int year = number(4, 9, "a month such as 2024-03");
        if (!take('-') && !take('/')) {
            throw notA("a month such as 2024-03");
        }
        return atEnd(YearMonth.of(negative ? -year : year, number(1, 2, "a month such as 2024-03")));
    }

    /** Refuses the times that a change of the clocks skips or repeats, rather than pick one. */
    static ZonedDateTime inZone(LocalDateTime time, ZoneId zone) {
        int meanings = zone.getRules().getValidOffsets(time).size();
        if (meanings != 1) {
            throw new DateTimeException(time + (meanings == 0 ? " never happens" : " happens twice") + " in " + zone
                    + ", as the clocks change; it needs an offset");
        }
        return time.atZone(zone);
    }

    private LocalDateTime dateTime() {
        LocalDate date = date();
        if (at == text.length()) {
            return date.atStartOfDay();
        }
        if (!take('T') && !take('t') && !separator()) {
            throw notA(DATE);
        }
        return date.atTime(time());
    }

    private LocalDate date() {
        if (take('-')) {
            return afterYear(-number(4, 9, DATE));
        }
        if (take('+')) {
            return afterYear(number(4, 9, DATE));
        }
        int month = monthName();
        if (month != 0) {
            separator();
            int day = number(1, 2, DATE);
            return LocalDate.of(lastYear(), month, day);
        }
        int first = number(1, 8, DATE);
        if (at == 8 && first / 1_000_000 >= 19 && first / 1_000_000 <= 20 && first / 100 % 100 <= 12) {
            return LocalDate.of(first / 10_000, first / 100 % 100, first % 100);
        }
        if (at == 5) {
            throw field.bad("looks like a spreadsheet's serial number; declare"
                    + " @DatePattern(DatePattern.SPREADSHEET_SERIAL)");
        }
        if (text.length() > 8
                && text.length() != 12
                && text.length() != 14
                && text.chars().allMatch(Character::isDigit)) {
            throw field.bad("looks like a count since 1970; if so, declare @DatePattern(DatePattern.EPOCH_"
                    + (text.length() <= 11
                            ? "SECONDS"
                            : text.length() <= 14 ? "MILLIS" : text.length() <= 17 ? "MICROS" : "NANOS")
                    + ")");
        }
        if (at == 4) {
            return afterYear(first);
        }
        if (at > 2 || !separator()) {
            throw notA(DATE);
        }
        month = monthName();
        return month != 0 ? LocalDate.of(lastYear(), month, first) : inEitherOrder(first, number(1, 2, DATE));
    }

    private LocalDate afterYear(int year) {
        char separator = text.charAt(at++);
        int month = monthName();
        month = month != 0 ? month : number(1, 2, DATE);
        if ("-/.".indexOf(separator) < 0 || !take(separator)) {
            throw notA(DATE);
        }
        return LocalDate.of(year, month, number(1, 2, DATE));
    }

    private LocalDate inEitherOrder(int first, int second) {
        int year = lastYear();
        DateOrder order = field.dateOrder;
        boolean isDotted = text.charAt(1) == '.' || text.charAt(2) == '.';
        if ((order == DateOrder.UNSETTLED || (order == DateOrder.MONTH_FIRST_UNLESS_DOTTED && isDotted && second <= 12))
                && first != second) {
            throw field.bad(
                    "is ambiguous, as the file's first rows do not show whether the day or the month comes first"
                            + " in this column; " + advice());
        }
        boolean dayFirst = order == DateOrder.DAY_FIRST;
        if ((dayFirst ? second : first) > 12 && (dayFirst ? first : second) <= 12) {
            throw field.bad("has the " + (dayFirst ? "month" : "day") + " first, but the file's first rows show the "
                    + (dayFirst ? "day" : "month") + " first in this column; mend it, or if all are so, " + advice());
        }
        return dayFirst ? LocalDate.of(year, second, first) : LocalDate.of(year, first, second);
    }

    private int lastYear() {
        if (!separator()) {
            throw notA(DATE);
        }
        if (text.isDigit(at) && !text.isDigit(at + 2)) {
            throw field.bad("is ambiguous without a four-digit year; " + advice());
        }
        return number(4, 4, DATE);
    }

    /** The number of the English month whose name or first three letters come next, or 0. */
    private int monthName() {
        for (int month = 0; month < MONTHS.size() && !text.isDigit(at); month++) {
            String name = MONTHS.get(month);
            if (take(name) || (name.startsWith("sept") && take("sept")) || take(name.substring(0, 3))) {
                return month + 1;
            }
        }
        return 0;
    }

    private boolean separator() {
        boolean mark = take('-') || take('/') || take('.') || take(',');
        return skipSpaces() || mark;
    }

    private LocalTime time() {
        int hour = number(1, 2, TIME);
        if (!take(':')) {
            throw notA(TIME);
        }
        int minute = number(2, 2, TIME);
        int second = 0;
        int nanos = 0;
        if (take(':')) {
            second = number(2, 2, TIME);
            if (take('.') || take(',')) {
                nanos = fraction();
            }
        }
        skipSpaces();
        boolean afternoon = take("pm");
        if (afternoon || take("am")) {
            if (hour < 1 || hour > 12) {
                throw notA(TIME);
            }
            hour = hour % 12 + (afternoon ? 12 : 0);
        }
        return LocalTime.of(hour, minute, second, nanos);
    }

    /** In nanoseconds. Some databases write twelve digits, of which the last are mostly zeros. */
    private int fraction() {
        int from = at;
        int nanos = number(1, 9, TIME);
        for (int digits = at - from; digits < 9; digits++) {
            nanos *= 10;
        }
        while (text.isDigit(at)) {
            if (!take('0')) {
                throw field.bad("is finer than a nanosecond, which a time would lose; declare a String, or round it"
                        + " with @ConvertedBy");
            }
        }
        return nanos;
    }

    private @Nullable ZoneOffset offset() {
        skipSpaces();
        boolean utc = take("z") || take("utc") || take("gmt");
        int sign = take('-') ? -1 : take('+') ? 1 : 0;
        if (sign == 0) {
            return utc ? ZoneOffset.UTC : null;
        }
        int hours = number(utc ? 1 : 2, 2, TIME);
        int minutes = take(':') || text.isDigit(at) ? number(2, 2, TIME) : 0;
        int seconds = take(':') ? number(2, 2, TIME) : 0;
        return ZoneOffset.ofHoursMinutesSeconds(sign * hours, sign * minutes, sign * seconds);
    }

    private <T> T withoutOffset(T value, String betterType) {
        if (offset() != null) {
            throw field.bad("has an offset, which a local date or time would lose; declare " + betterType);
        }
        return atEnd(value);
    }

    private <T> T atEnd(T value) {
        if (at != text.length()) {
            throw notA("a date or time from " + Excerpts.quote(text.subSequence(at, text.length())) + " on");
        }
        return value;
    }

    private int number(int leastDigits, int mostDigits, String expected) {
        int from = at;
        int value = 0;
        while (at - from < mostDigits && text.isDigit(at)) {
            value = value * 10 + text.charAt(at++) - '0';
        }
        if (at - from < leastDigits) {
            throw notA(expected);
        }
        return value;
    }

    private boolean skipSpaces() {
        int from = at;
        while (text.charAt(at) == ' ') {
            at++;
        }
        return at > from;
    }

    private boolean take(char c) {
        boolean found = at < text.length() && text.charAt(at) == c;
        at += found ? 1 : 0;
        return found;
    }

    private boolean take(String lowerCase) {
        boolean found = text.hasAt(at, lowerCase);
        at += found ? lowerCase.length() : 0;
        return found;
    }

    private BadRecordException notA(String expected) {
        return field.bad("is not " + expected + "; " + advice());
    }

    private String advice() {
        return PatternAdvice.of(field, type);
    }
}
