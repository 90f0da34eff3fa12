package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a number of a binary record as packed decimal (COBOL's {@code COMP-3}): two digits in each byte of its {@link
 * Width}, and the sign in the last half byte.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Packed {
    /** If false, the last half byte is a digit too (COBOL's {@code COMP-6}), and no value is negative. */
    boolean sign() default true;
}
