package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * How many elements a list or an array has, under {@link FixedWidthInput} or {@link BinaryInput}. With both {@link
 * #value} and {@link #from}, the record always has room for {@code value} elements, of which the first are used.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Count {
    int value() default 0;

    /** The components that give the count, as in {@link Width#from}. */
    String[] from() default {};

    /** What is added to the number that {@link #from} gives. */
    int adjust() default 0;
}
