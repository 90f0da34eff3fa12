package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record, or a sealed interface of records, that jobs write as Parquet, with a column for each component. Beside
 * a layout, the record is read in that layout. It needs {@code splitwright-runtime-parquet}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ParquetOutput {
    /** How each page is compressed. */
    Compression compression() default Compression.SNAPPY;

    /** The codecs that all common readers have. */
    enum Compression {
        SNAPPY,
        ZSTD,
        GZIP,
        NONE
    }
}
