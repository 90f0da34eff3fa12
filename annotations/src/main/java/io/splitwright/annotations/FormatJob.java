package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class whose methods are the steps of a job: a {@link MapStep}, then optionally a {@link GroupBy} and a
 * {@link ReduceStep}. Its constructor takes nothing, or a {@code Configuration}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface FormatJob {}
