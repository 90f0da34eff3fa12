package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a step {@code T add(T a, T b)} that joins two mapped values of one key, so that less crosses the shuffle. The
 * {@link ReduceStep} gets one value for each key or, with {@link SortBy}, for each sort value. Values are joined in any
 * order and grouping, so the step must be associative and commutative, and takes no {@code StepContext} or
 * {@code Output}. {@code T} is the type of a group, or one record of a sealed one.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface CombineStep {}
