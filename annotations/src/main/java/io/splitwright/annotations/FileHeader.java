package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the component that holds the header of the record's file. Under {@link BinaryInput} its type is a record of
 * fields; under {@code @FramedInput} it is {@code byte[]}, {@code String} or any type with a {@code fileHeaderCodec}.
 * A writer takes each part file's header from its first record, and refuses a record with another.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface FileHeader {}
