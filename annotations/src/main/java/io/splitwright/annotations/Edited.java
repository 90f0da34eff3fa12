package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Stores a number as COBOL edits it for print: with {@code "$$,$$9.99CR"}, -1234.5 is {@code $1,234.50CR}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Edited {
    /** The picture, of {@code 9 Z * + - $ , . V}, {@code B} beside the digits, and {@code CR} or {@code DB}. */
    String value();

    /** {@code ','} for a picture under {@code DECIMAL-POINT IS COMMA}. */
    char decimalMark() default '.';
}
