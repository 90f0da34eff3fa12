package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the step that each group goes through. It takes the key, the group as an {@code Iterable} (walked once) or a
 * {@code List} (held in memory), and optionally a {@code StepContext}. It returns what a {@link MapStep} may return.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ReduceStep {}
