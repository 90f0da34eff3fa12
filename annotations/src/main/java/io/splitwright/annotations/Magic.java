package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Lists the values that a binary integer can have. Any other is an error, on reading and on writing. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Magic {
    long[] value();

    /**
     * Whether a value with its bytes reversed says that the rest of the file has the other byte order. It is for the
     * first field of a {@link FileHeader}. The component then holds the reversed value, so a copy keeps the order.
     */
    boolean setsByteOrder() default false;
}
