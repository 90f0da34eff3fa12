package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the component that holds the trailer of the record's file, whose extent is the layout's {@code
 * fileTrailerLines} or {@code fileTrailerSize}. It is a {@code String}, a {@code byte[]} or a record with a layout of
 * its own. A writer takes each file's trailer from its first record, and refuses a record with another.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface FileTrailer {
    /**
     * The {@code int} or {@code long} of the trailer that counts the file's records. A file that holds more or fewer is
     * an error, and a writer puts the true count.
     */
    String count() default "";

    /** What is added to that number to give the records: -2 if it also counts the header and the trailer. */
    int adjust() default 0;
}
