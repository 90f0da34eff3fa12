package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component that is read from the {@code name=value} folder in the file's full path, as Hive and Spark name
 * them. On writing it chooses that folder, and is no field. It may have any type that a field of text may.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Partition {
    /** The folder's name before the {@code =}; by default, the component's. */
    String value() default "";
}
