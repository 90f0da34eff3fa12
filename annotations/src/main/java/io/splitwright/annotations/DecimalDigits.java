package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Bounds the digits of a {@code BigDecimal} that is spelled out as text, and so gives its column the SQL type {@code
 * decimal(precision, scale)}. A value with more digits is a bad record, and is never rounded.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface DecimalDigits {
    /** All of its digits, from 1 to 38. */
    int precision();

    /** Those that follow the point, from 0 to all. */
    int scale();
}
