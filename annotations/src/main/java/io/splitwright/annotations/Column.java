package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says which column of a {@link DelimitedInput} a component binds to. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Column {
    /** The name in the header; by default, the component's. Reading ignores letter case, spaces and underscores. */
    String name() default "";

    /** The position, from 0, where there is no header. By default, it follows that of the component before. */
    int index() default -1;
}
