package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Chooses the record in a component of a sealed type by an earlier component, as COBOL's {@code REDEFINES} is used. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface TagFrom {
    /** The earlier component, of this record or, in a fixed-width or binary one, of a record around it: a string, a character, an enum or an integer. */
    String value();

    /** Whether each record takes the room of the largest. If not, as only in a binary record, each takes its own. */
    boolean padded() default true;
}
