package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record that stands for one whole file. It needs one {@link Content} component; any others are
 * {@link FilePath}, {@link FileSize}, {@link ModifiedAt} or {@link Offset}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface WholeFileInput {
    /**
     * Globs for the files to read; none means every file. They ignore letter case and match the file's name or, if
     * they hold a {@code /}, its relative path. Only {@code **} crosses a {@code /}.
     */
    String[] include() default {};

    /** Whether directories below an input directory are read too. */
    boolean recursive() default true;

    /** The charset of {@code String} content. */
    String charset() default "UTF-8";

    /** The largest file that is held in memory. It does not limit {@code FileContent}, which streams. */
    String maxFileSize() default "512MiB";

    /** Whether compressed files are decompressed, and a name such as {@code a.gz} is compressed on writing. */
    boolean decompress() default false;

    /**
     * Whether the members of zip and tar files are the files, as if each archive were a folder. It needs
     * {@code splitwright-runtime-archives}.
     */
    boolean archives() default false;
}
