package io.splitwright.runtime.format.wire;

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

/** The wires of the {@code java.time} types. Each sorts as its {@code compareTo} does, where it has one. */
final class TimeWires {
    static final Wire<Instant> INSTANT = Wire.of(TimeWires::writeInstant, TimeWires::readInstant);
    static final Wire<LocalDate> LOCAL_DATE =
            Wire.of((v, out) -> out.writeLong(v.toEpochDay()), in -> LocalDate.ofEpochDay(in.readLong()));
    static final Wire<LocalTime> LOCAL_TIME =
            Wire.of((v, out) -> out.writeLong(v.toNanoOfDay()), in -> LocalTime.ofNanoOfDay(in.readLong()));
    static final Wire<LocalDateTime> LOCAL_DATE_TIME = Wire.of(
            (v, out) -> writeInstant(v.toInstant(ZoneOffset.UTC), out),
            in -> LocalDateTime.ofInstant(readInstant(in), ZoneOffset.UTC));
    static final Wire<OffsetDateTime> OFFSET_DATE_TIME =
            Wire.of(TimeWires::writeOffsetDateTime, TimeWires::readOffsetDateTime);
    static final Wire<ZonedDateTime> ZONED_DATE_TIME = Wire.of(
            (v, out) -> {
                writeOffsetDateTime(v.toOffsetDateTime(), out);
                out.writeString(v.getZone().getId());
            },
            in -> readOffsetDateTime(in).atZoneSameInstant(ZoneId.of(in.readString())));
    static final Wire<OffsetTime> OFFSET_TIME = Wire.of(
            (v, out) -> writeOffsetDateTime(v.atDate(LocalDate.EPOCH), out),
            in -> readOffsetDateTime(in).toOffsetTime());
    static final Wire<Duration> DURATION = Wire.of(
            (v, out) -> {
                out.writeLong(v.toSeconds());
                out.writeInt(v.toNanosPart());
            },
            in -> Duration.ofSeconds(in.readLong(), in.readInt()));
    static final Wire<Period> PERIOD = Wire.of(
            (v, out) -> {
                out.writeInt(v.getYears());
                out.writeInt(v.getMonths());
                out.writeInt(v.getDays());
            },
            in -> Period.of(in.readInt(), in.readInt(), in.readInt()));
    static final Wire<Year> YEAR = Wire.of((v, out) -> out.writeInt(v.getValue()), in -> Year.of(in.readInt()));
    static final Wire<YearMonth> YEAR_MONTH = Wire.of(
            (v, out) -> {
                out.writeInt(v.getYear());
                out.writeByte((byte) v.getMonthValue());
            },
            in -> YearMonth.of(in.readInt(), in.readByte()));
    static final Wire<MonthDay> MONTH_DAY = Wire.of(
            (v, out) -> {
                out.writeByte((byte) v.getMonthValue());
                out.writeByte((byte) v.getDayOfMonth());
            },
            in -> MonthDay.of(in.readByte(), in.readByte()));
    static final Wire<ZoneId> ZONE_ID =
            Wire.of((v, out) -> out.writeString(v.getId()), in -> ZoneId.of(in.readString()));
    static final Wire<ZoneOffset> ZONE_OFFSET =
            Wire.of((v, out) -> out.writeInt(-v.getTotalSeconds()), in -> ZoneOffset.ofTotalSeconds(-in.readInt()));

    private TimeWires() {}

    private static void writeInstant(Instant value, WireOutput out) {
        out.writeLong(value.getEpochSecond());
        out.writeInt(value.getNano());
    }

    private static Instant readInstant(WireInput in) {
        return Instant.ofEpochSecond(in.readLong(), in.readInt());
    }

    private static void writeOffsetDateTime(OffsetDateTime value, WireOutput out) {
        writeInstant(value.toInstant(), out);
        out.writeInt(value.getOffset().getTotalSeconds());
    }

    private static OffsetDateTime readOffsetDateTime(WireInput in) {
        return readInstant(in).atOffset(ZoneOffset.ofTotalSeconds(in.readInt()));
    }
}
