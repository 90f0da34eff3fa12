package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Where the tag stands in the records of a sealed interface, if not at their start. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Tag {
    /** In fixed-width or binary records: how many characters or bytes come before it. */
    int position() default 0;

    /** In delimited rows: the index of its column, from 0. */
    int column() default 0;

    /** The bytes of a {@link When#number}, which are in the format's byte order. */
    int width() default 1;
}
