package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record of bytes whose fields stand side by side, with no alignment between them. Primitives take their
 * Java sizes and a {@code UUID} takes 16 bytes. Other types need a {@link Width} in bytes; those that are neither
 * numbers nor {@code byte[]} are stored as text. A nested record is a group of fields, and a list or an array with a
 * {@link Count} repeats one.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface BinaryInput {
    Endian byteOrder() default Endian.BIG;

    /** The charset of the fields that are text. */
    String charset() default "UTF-8";

    /** How many bytes to pass over at the start of each file. To write such files, declare a {@link FileHeader}. */
    long fileHeaderSize() default 0;

    /**
     * Each file has a header that runs through the first line that starts with this text, after any blanks. It is passed
     * over, and written as that text alone.
     */
    String fileHeaderEnd() default "";

    /** How many bytes at the end of each file are no records. They are written as zeros, unless a {@link FileTrailer} holds them. */
    long fileTrailerSize() default 0;

    /** The byte that is written in gaps and in unused places of a repeated field. */
    int filler() default 0;

    /** How a {@code float} or a {@code double} is stored. Under EBCDIC it must be declared, since mainframes write both. */
    Floats floats() default Floats.IEEE;

    /**
     * Whether a {@link FramedInput}'s payload may end before this record does. A string then lacks its padding, and any
     * other field that is missing must be an {@code Optional}.
     */
    boolean shortPayloads() default false;

    /**
     * The bytes of every record, where its fields may take fewer. The rest is passed over, and written as {@link
     * #filler}. By default a record ends with its last field.
     */
    int recordSize() default 0;

    /** For numbers that are stored as text, as in {@link FixedWidthInput#decimalMark}. */
    char decimalMark() default 0;

    /** Globs for the files to read, as in {@link WholeFileInput#include}. */
    String[] include() default {};

    /** Whether directories below an input directory are read too. */
    boolean recursive() default true;

    /** The most bytes in one record. */
    String maxRecordSize() default "16MiB";

    /** How a floating-point number is stored. */
    enum Floats {
        /** IEEE 754, as in Java. */
        IEEE,
        /** IBM's hexadecimal floating point. A {@code double} may have a {@link Width} of 4, for the short form. */
        IBM
    }
}
