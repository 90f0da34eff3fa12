package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives the one spelling of a {@code java.time} field, for reading and for writing. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface DatePattern {
    /** Seconds since 1970 in UTC, perhaps with a fraction. */
    String EPOCH_SECONDS = "epoch-seconds";

    /** Milliseconds since 1970 in UTC. */
    String EPOCH_MILLIS = "epoch-millis";

    /** Microseconds since 1970 in UTC. */
    String EPOCH_MICROS = "epoch-micros";

    /** Nanoseconds since 1970 in UTC. */
    String EPOCH_NANOS = "epoch-nanos";

    /** Days as Excel counts them, where 1 is 1 January 1900. The fraction is read to the millisecond. */
    String SPREADSHEET_SERIAL = "spreadsheet-serial";

    /** The same for a workbook in which 0 is 1 January 1904. */
    String SPREADSHEET_SERIAL_1904 = "spreadsheet-serial-1904";

    /** A pattern of {@link java.time.format.DateTimeFormatter}, such as {@code "dd/MM/yyyy"}, or a constant from above. */
    String value();

    /** The language of month and day names, as a BCP 47 tag. */
    String locale() default "en";

    /**
     * The zone, such as {@code "UTC"} or {@code "Europe/Paris"}, of an {@code Instant}, an {@code OffsetDateTime} or a
     * {@code ZonedDateTime} whose pattern has no offset. A time that a change of the clocks skips or repeats is an error.
     */
    String zone() default "";
}
