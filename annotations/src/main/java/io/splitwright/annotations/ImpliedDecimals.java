package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a {@code BigDecimal} or a {@code double} as a whole number, so that with two decimals 12.50 is 1250. A value
 * with more decimals is an error on writing, and is never rounded.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface ImpliedDecimals {
    /** From -100 to 100. COBOL's {@code PPP9(5)} has 8, and its {@code 9(5)PPP} has -3. */
    int value();
}
