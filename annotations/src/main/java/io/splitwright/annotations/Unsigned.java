package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a binary, {@link Packed} or {@link Zoned} number without a sign. The component holds the true value, so give
 * it room: all values of 4 bytes need {@code @Unsigned @Width(4) long}. One that does not fit is a bad record.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Unsigned {}
