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

    /** Which of the header's columns of this name it is, from 1. */
    int occurrence() default 0;

    /** Whether a file may lack the column. The component, an {@code Optional} or {@code @Nullable}, is then absent. */
    boolean mayBeMissing() default false;

    /** Texts of an absent value in this column, besides the layout's. The first is written. */
    String[] nullText() default {};
}
