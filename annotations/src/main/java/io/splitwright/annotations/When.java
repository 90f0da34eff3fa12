package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The tags that choose this record among those of its sealed interface. Where several match, the longest wins. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface When {
    /** Tags that are text, in the format's charset. */
    String[] value() default {};

    /** Tags that are numbers: binary ones of {@link Tag#width}, or those of an integer that {@link TagFrom} names. */
    long[] number() default {};
}
