package io.splitwright.runtime.format.text;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Dates and times in ISO 8601, straight from and to bytes. A parser gives null for any other spelling. */
final class IsoTimes {
    private static final int DATE_LENGTH = 10;
    private static final int TIME_LENGTH = 8;
    private static final long FIRST_SECOND = LocalDateTime.MIN.toEpochSecond(ZoneOffset.UTC);
    private static final long LAST_SECOND = LocalDateTime.MAX.toEpochSecond(ZoneOffset.UTC);

    private IsoTimes() {}

    /** Parses the ten bytes at {@code at}. */
    static @Nullable LocalDate date(byte[] bytes, int at) {
        long head = Words.longAt(bytes, at) ^ 0x2D30302D30303030L; // 0000-00-
        long tail = (Words.longAt(bytes, at + 2) >>> 48) ^ 0x3030;
        if (!areDigits(head) || !areDigits(tail) || (head & 0xFF0000FF00000000L) != 0) {
            return null;
        }
        long pairs = pairs(head);
        return LocalDate.of(byteOf(pairs, 0) * 100 + byteOf(pairs, 2), byteOf(pairs, 5), byteOf(pairs(tail), 0));
    }

    static @Nullable LocalTime time(byte[] bytes, int at, int end) {
        if (end - at < TIME_LENGTH) {
            return null;
        }
        long word = Words.longAt(bytes, at) ^ 0x30303A30303A3030L; // 00:00:00
        int nanos = end - at == TIME_LENGTH ? 0 : fraction(bytes, at + TIME_LENGTH, end);
        if (!areDigits(word) || (word & 0x0000FF0000FF0000L) != 0 || nanos < 0) {
            return null;
        }
        long pairs = pairs(word);
        return LocalTime.of(byteOf(pairs, 0), byteOf(pairs, 3), byteOf(pairs, 6), nanos);
    }

    static @Nullable LocalDateTime dateTime(byte[] bytes, int at, int end) {
        if (end - at <= DATE_LENGTH || (bytes[at + DATE_LENGTH] != 'T' && bytes[at + DATE_LENGTH] != ' ')) {
            return null;
        }
        LocalDate date = date(bytes, at);
        LocalTime time = time(bytes, at + DATE_LENGTH + 1, end);
        return date == null || time == null ? null : LocalDateTime.of(date, time);
    }

    /** The nanoseconds of a point and up to nine digits, or -1. */
    private static int fraction(byte[] bytes, int at, int end) {
        if (bytes[at] != '.' || end - at < 2 || end - at > 10) {
            return -1;
        }
        int nanos = 0;
        for (int i = at + 1; i < at + 10; i++) {
            int digit = i < end ? bytes[i] - '0' : 0;
            if (digit < 0 || digit > 9) {
                return -1;
            }
            nanos = nanos * 10 + digit;
        }
        return nanos;
    }

    private static boolean areDigits(long word) {
        return Digits.strayBits(word) == 0;
    }

    /** Turns each digit into the two-digit number that starts with it. */
    private static long pairs(long digits) {
        return digits * 10 + (digits >>> 8);
    }

    private static int byteOf(long word, int index) {
        return (int) (word >>> (8 * index)) & 0xFF;
    }

    static void print(LocalDate date, FieldPrinter out) {
        int year = date.getYear();
        if (year < 0 || year > 9999) {
            out.append(date.toString());
            return;
        }
        long digits = Digits.spread(year * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth());
        out.appendWord((digits & 0xFFFFFFFFL) | (digits & 0xFFFF00000000L) << 8 | 0x2D30302D30303030L, 8);
        out.appendWord(digits >>> 48 | 0x3030, 2);
    }

    /** Always prints the seconds, which other readers expect. */
    static void print(LocalTime time, FieldPrinter out) {
        long digits = Digits.spread(time.getHour() * 10_000 + time.getMinute() * 100 + time.getSecond()) >>> 16;
        out.appendWord(
                (digits & 0xFFFF)
                        | (digits & 0xFFFF0000L) << 8
                        | (digits & 0xFFFF00000000L) << 16
                        | 0x30303A30303A3030L,
                8);
        int nanos = time.getNano();
        if (nanos != 0) {
            out.appendWord('.', 1);
            if (nanos % 1_000_000 == 0) {
                Digits.printPadded(nanos / 1_000_000, 3, out);
            } else if (nanos % 1_000 == 0) {
                Digits.printPadded(nanos / 1_000, 6, out);
            } else {
                Digits.printPadded(nanos, 9, out);
            }
        }
    }

    static void print(LocalDateTime time, FieldPrinter out) {
        print(time.toLocalDate(), out);
        out.appendWord('T', 1);
        print(time.toLocalTime(), out);
    }

    static void print(Instant instant, FieldPrinter out) {
        long second = instant.getEpochSecond();
        if (second < FIRST_SECOND || second > LAST_SECOND) {
            out.append(instant.toString());
            return;
        }
        print(LocalDateTime.ofEpochSecond(second, instant.getNano(), ZoneOffset.UTC), out);
        out.appendWord('Z', 1);
    }
}
