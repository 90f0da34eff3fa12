package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the step that each input record goes through. It takes the record, and optionally a {@code StepContext}, and
 * returns a {@code T}, an {@code Optional<T>}, a {@code Stream<T>} or an {@code Iterable<T>}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface MapStep {}
