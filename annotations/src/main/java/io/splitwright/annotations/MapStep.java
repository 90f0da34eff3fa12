package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a step that each record of an input goes through. It takes the record, and optionally a {@code StepContext} and
 * any {@code Output}s. It returns a {@code T}, an {@code Optional<T>}, a {@code Stream<T>} or an {@code Iterable<T>};
 * or nothing, if it has an {@code Output}. Where a job has several, each reads the input that has its name.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface MapStep {}
