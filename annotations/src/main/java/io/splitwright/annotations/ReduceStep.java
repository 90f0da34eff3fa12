package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the step that each group goes through. It takes the key, the group as an {@code Iterable} (walked once), a
 * {@code List} (held in memory) or an {@code Optional} (at most one), and optionally a {@code StepContext} and any
 * {@code Output}s. A join takes a group for each type that its map steps give. After a {@link CombineStep}, a lone group
 * may be taken as its one value. The step returns what a {@link MapStep} may return.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ReduceStep {}
