package io.splitwright.spark;

import io.splitwright.runtime.format.schema.Scalar;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.apache.spark.sql.types.DataTypes;

/** The {@code java.time} types that Spark has a type for. It counts in days and in microseconds. */
final class Times {
    private static final int NANOS_IN_A_MICRO = 1000;
    private static final long MICROS_IN_A_SECOND = 1_000_000;

    static final Map<Scalar, ValueColumn> BY_TYPE = Map.of(
            Scalar.LOCAL_DATE,
            ValueColumn.of(
                    DataTypes.DateType,
                    LocalDate.class,
                    date -> Math.toIntExact(date.toEpochDay()),
                    Integer.class,
                    days -> LocalDate.ofEpochDay(days)),
            Scalar.INSTANT,
            ValueColumn.of(DataTypes.TimestampType, Instant.class, Times::micros, Long.class, Times::instant),
            Scalar.LOCAL_DATE_TIME,
            ValueColumn.of(
                    DataTypes.TimestampNTZType,
                    LocalDateTime.class,
                    time -> micros(time.toInstant(ZoneOffset.UTC)),
                    Long.class,
                    micros -> LocalDateTime.ofInstant(instant(micros), ZoneOffset.UTC)),
            Scalar.DURATION,
            ValueColumn.of(
                    DataTypes.createDayTimeIntervalType(),
                    Duration.class,
                    duration -> micros(duration.getSeconds(), duration.getNano()),
                    Long.class,
                    micros -> Duration.of(micros, ChronoUnit.MICROS)));

    private Times() {}

    private static long micros(Instant instant) {
        return micros(instant.getEpochSecond(), instant.getNano());
    }

    private static long micros(long seconds, int nanos) {
        if (nanos % NANOS_IN_A_MICRO != 0) {
            throw new ArithmeticException("finer than a microsecond");
        }
        return Math.addExact(Math.multiplyExact(seconds, MICROS_IN_A_SECOND), nanos / NANOS_IN_A_MICRO);
    }

    private static Instant instant(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }
}
