package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record of text whose fields stand side by side, each with a {@link Width} in characters. A nested record
 * is a group of fields, and a list or an array with a {@link Count} repeats one.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface FixedWidthInput {
    String charset() default "UTF-8";

    /** Whether each record is a line. Mainframe files often have no line ends: one record follows the other. */
    boolean lines() default true;

    /** What is written after each line: LF, CRLF or CR. All three are read. */
    String lineEnd() default "\n";

    /** Whether a line may lack its trailing blanks. If not, a short line is a bad record. */
    boolean shortLines() default true;

    /** How many lines (or records, without line ends) to pass over at the start of each file. They are written empty. */
    int skipLines() default 0;

    /**
     * Each file has a header that runs through the first line that starts with this text, after any blanks. It is passed
     * over, and written as that text alone.
     */
    String fileHeaderEnd() default "";

    /** How many lines at the end of each file are no records. They are written empty, unless a {@link FileTrailer} holds them. */
    int fileTrailerLines() default 0;

    /** How many bytes at the end of each file are no records. They are written as zeros, unless a {@link FileTrailer} holds them. */
    long fileTrailerSize() default 0;

    /** What a {@link Width} counts. */
    WidthUnit widthUnit() default WidthUnit.AUTO;

    /** What a line that is no record starts with. */
    String comment() default "";

    /** The texts of an absent value, in each field that is wide enough and has no {@link Width#nullText}. The first is written. */
    String[] nullText() default {};

    /** {@code '.'} or {@code ','}. Undeclared, a point is written, and a file's first lines settle it for each field. */
    char decimalMark() default 0;

    /** Globs for the files to read, as in {@link WholeFileInput#include}. */
    String[] include() default {};

    /** Whether directories below an input directory are read too. */
    boolean recursive() default true;

    /** The most bytes in one record. */
    String maxRecordSize() default "16MiB";

    /** What a {@link Width} counts. */
    enum WidthUnit {
        /** Characters. A short line that fits the widths better in bytes is a bad record, as its fields would be shifted. */
        AUTO,
        /** Characters, however a line would fit in bytes. */
        CHARACTERS,
        /** Bytes in the file's charset. A character that lies across the edge of a field makes a bad record. */
        BYTES
    }
}
