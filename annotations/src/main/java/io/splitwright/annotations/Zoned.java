package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a number as zoned decimal (COBOL's {@code PIC S9}): one digit in each place of its {@link Width}, with a
 * sign in the declared place. Digits without a sign read as positive.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Zoned {
    Sign sign() default Sign.TRAILING;

    /** How a sign is punched over a digit in a charset that is not EBCDIC. */
    Punch punch() default Punch.IBM;

    /** Whether a decimal point stands among the digits, as in {@code PIC 9(6).99-}. It counts in the width. */
    boolean point() default false;

    /** What stands for a digit with its sign. */
    enum Punch {
        /** As in a file converted from EBCDIC: <code>{</code> and A to I are positive, <code>}</code> and J to R negative. */
        IBM,
        /** As Micro Focus and GnuCOBOL write: a positive digit is itself, and p to y are negative. */
        MICRO_FOCUS,
        /** As CA Realia writes: a positive digit is itself, and the ten characters from the blank on are negative. */
        REALIA
    }

    /** Where the sign stands. */
    enum Sign {
        /** Punched over the last digit: -121 is {@code 12J}. */
        TRAILING,
        /** Punched over the first digit: {@code J21}. */
        LEADING,
        /** In a place of its own, which counts in the width: {@code 121-}. */
        TRAILING_SEPARATE,
        /** The same, before the digits: {@code -121}. */
        LEADING_SEPARATE
    }
}
