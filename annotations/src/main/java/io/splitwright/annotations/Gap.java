package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Room beside a field that belongs to no component. It is written as blanks, or as a binary record's filler. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Gap {
    /** The characters or bytes before the field. */
    int value() default 0;

    /** The characters or bytes after the field. */
    int after() default 0;

    /** Whether fixed-width text must be blank here, which shows up a shifted line. Turn it off to skip a column. */
    boolean blank() default true;
}
