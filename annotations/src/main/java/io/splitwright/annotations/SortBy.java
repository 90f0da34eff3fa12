package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the step that gives what orders a mapped value within its group: any type that a key may have. The shuffle does
 * the sorting, so the group need not fit in memory. Values that tie come in no fixed order.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface SortBy {
    /** Whether the greatest value comes first. */
    boolean descending() default false;
}
