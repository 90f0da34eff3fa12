package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Stores a number, a boolean or a {@code UUID} of a binary record as text, in its {@link Width}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface AsText {
    /** The charset of a {@code String} that is not in the record's, such as UTF-16BE for COBOL's {@code PIC N}. */
    String charset() default "";
}
