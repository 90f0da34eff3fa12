package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record that stands for one payload of a file that holds many. It needs one {@link Content} component; any
 * others are {@link FileHeader}, {@link FilePath}, {@link FileSize}, {@link ModifiedAt} or {@link Offset}.
 *
 * <p>Payloads are lines, unless one of {@link #terminator}, {@link #startMarker}, {@link #startPattern}, {@link
 * #lengthPrefix}, {@link #xmlElement} and {@link #framing} is given.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface FramedInput {
    /** Globs for the files to read, as in {@link WholeFileInput#include}. */
    String[] include() default {};

    /** Whether directories below an input directory are read too. */
    boolean recursive() default true;

    /** The charset of {@code String} content, and of line ends, terminators and markers. */
    String charset() default "UTF-8";

    /** The largest payload, up to 1 GiB. A larger one is a bad record. */
    String maxRecordSize() default "16MiB";

    /** The text that ends each payload, of up to 1,000 characters. The last payload of a file needs none. */
    String terminator() default "";

    /** Whether lines or terminated payloads that hold only spaces, tabs and line ends are passed over. */
    boolean skipBlank() default false;

    /**
     * The text, of up to 1,000 characters, that the first line of each payload starts with, such as {@code ">"}. The
     * payload holds that line and those up to the next such line, without the last one's end.
     */
    String startMarker() default "";

    /** As {@link #startMarker}, but a regular expression, which must match from the start of a line. */
    String startPattern() default "";

    /** The size in bytes, up to 64, of a prefix that holds each payload's length.
     * Files are cut if the length has 1 or 2 bytes, or {@link #maxRecordSize} is at most 1 MiB. */
    int lengthPrefix() default 0;

    /** Where in the prefix the length starts. The prefix's other bytes must be zero. */
    int lengthOffset() default 0;

    /** The size of the unsigned length, from 1 to 8 bytes. By default it fills the rest of the prefix. */
    int lengthSize() default 0;

    /** What to add to the length to get the payload's size: -4 where a length counts its own prefix of 4 bytes. */
    int lengthAdjustment() default 0;

    /** The byte order of the length. */
    Endian byteOrder() default Endian.BIG;

    /**
     * Whether length-prefixed payloads lie in blocks, each behind a prefix of the same form, as in a mainframe's VB
     * format. If this is not given, a file of record descriptor words that seems blocked is refused.
     */
    boolean blocked() default false;

    /**
     * Whether a payload may lie in several segments, as in a mainframe's VBS format. The third byte of each descriptor
     * word says which part follows. Such files are {@link #blocked}, unless that is declared false.
     */
    boolean spanned() default false;

    /**
     * The name of an XML element, with any prefix. Each outermost element of that name is a payload: in UTF-8, and with the
     * namespaces that are in force around it. A file's own encoding declaration counts before {@link #charset}.
     */
    String xmlElement() default "";

    /** The name of the element that is written around all payloads. */
    String xmlRoot() default "records";

    /** A {@code Framing} of your own. Its constructor takes nothing, or a {@code Configuration}. */
    Class<?> framing() default void.class;

    /** How many bytes at the start of each file are a header. Writing then needs a {@link FileHeader} component. */
    long fileHeaderSize() default 0;

    /** As {@link #fileHeaderSize}, in lines. The header does not hold its last line's end. */
    int fileHeaderLines() default 0;

    /** A {@code ContentCodec} for a {@link FileHeader} component that is neither a {@code byte[]} nor a {@code String}. */
    Class<?> fileHeaderCodec() default void.class;

    /**
     * Each file has a header that runs through the first line that starts with this text, after any blanks. It is passed
     * over, and written as that text alone, unless a {@link FileHeader} holds it.
     */
    String fileHeaderEnd() default "";

    /** How many lines at the end of each file are no records. They are written empty, unless a {@link FileTrailer} holds them. */
    int fileTrailerLines() default 0;

    /** How many bytes at the end of each file are no records. They are written as zeros, unless a {@link FileTrailer} holds them. */
    long fileTrailerSize() default 0;
}
