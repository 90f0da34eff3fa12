package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class whose methods are the steps of a job: a {@link MapStep} for each input, then optionally {@link GroupBy},
 * {@link SortBy}, {@link CombineStep} and a {@link ReduceStep}. Its constructor takes nothing, {@code Settings} or a
 * {@code Configuration}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface FormatJob {}
