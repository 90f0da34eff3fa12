package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record that is one line of text, whose components are the named groups of a regular expression. A line
 * that does not match as a whole is a bad record, and a blank one is passed over.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface PatternInput {
    /** The expression, with one group such as {@code (?<status>\\d+)} for each component. */
    String value();

    /** The line that is written, with <code>${name}</code> for each component. Without it, the record is only read. */
    String template() default "";

    String charset() default "UTF-8";

    /** The texts of an absent value, besides a group that is empty or takes no part in the match. The first is written. */
    String[] nullText() default {};

    /** As in {@link FixedWidthInput#decimalMark}. */
    char decimalMark() default 0;

    /** What a line that is no record starts with. */
    String comment() default "";

    /** How many lines to pass over at the start of each file. They are written empty. */
    int skipLines() default 0;

    /** As in {@link FixedWidthInput#fileHeaderEnd}. */
    String fileHeaderEnd() default "";

    /** As in {@link FixedWidthInput#fileTrailerLines}. */
    int fileTrailerLines() default 0;

    /** As in {@link FixedWidthInput#fileTrailerSize}. */
    long fileTrailerSize() default 0;

    /** Globs for the files to read, as in {@link WholeFileInput#include}. */
    String[] include() default {};

    /** Whether directories below an input directory are read too. */
    boolean recursive() default true;

    /** The most bytes in one record. */
    String maxRecordSize() default "16MiB";
}
