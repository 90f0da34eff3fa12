package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The room that a field takes: characters under {@link FixedWidthInput}, bytes under {@link BinaryInput}. On a list or
 * an array it describes each element. A value that does not fit, or would not read back equal, is an error on writing.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Width {
    /** Leaves {@link #pad} to the layout. */
    char AUTO_PAD = 0xffff;

    int value() default 0;

    /**
     * In place of {@link #value}, for a binary {@code byte[]} or {@code String}: the earlier integer component, of
     * this record or one around it, that gives the width, or one of the file's header, such as {@code "header.rows"}. Several are multiplied.
     */
    String[] from() default {};

    /** What is added to the number that {@link #from} gives: -4 if it also counts a prefix of 4 bytes. */
    int adjust() default 0;

    Align align() default Align.AUTO;

    /**
     * The ASCII character that fills the field; {@code '0'} goes after a number's sign. By default blanks or NULs are
     * read. Blanks are written, but NULs after a string in a binary record that is not in EBCDIC.
     */
    char pad() default AUTO_PAD;

    /** Whether padding is taken off. If not, text must fill its field. */
    boolean trim() default true;

    /** The texts of an absent value besides a blank field, such as {@code "-9999"}. The first is written. */
    String[] nullText() default {};

    /** Where a value stands in its field. */
    enum Align {
        /**
         * Numbers are written on the right and all else on the left. Either side is read, but in fixed-width text a
         * value that touches neither is an error, as its line may be shifted.
         */
        AUTO,
        /** On the left. Leading blanks are part of a string. */
        LEFT,
        /** On the right. Trailing blanks are part of a string. */
        RIGHT,
        /** Written as {@link #AUTO}, and read wherever it stands. */
        ANY
    }
}
