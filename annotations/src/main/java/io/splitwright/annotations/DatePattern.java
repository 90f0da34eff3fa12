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
    /** A pattern of {@link java.time.format.DateTimeFormatter}, such as {@code "dd/MM/yyyy"}. */
    String value();

    /** The language of month and day names, as a BCP 47 tag. */
    String locale() default "en";

    /**
     * The zone, such as {@code "UTC"} or {@code "Europe/Paris"}, of an {@code Instant}, an {@code OffsetDateTime} or a
     * {@code ZonedDateTime} whose pattern has no offset. A time that a change of the clocks skips or repeats is an error.
     */
    String zone() default "";
}
