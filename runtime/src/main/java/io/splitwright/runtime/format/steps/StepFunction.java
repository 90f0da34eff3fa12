package io.splitwright.runtime.format.steps;

import org.jspecify.annotations.Nullable;

/**
 * Calls a step that gives one value.
 *
 * @param <J> the job's class
 * @param <A> the mapped value
 * @param <B> another one, or the run
 * @param <V> what the step gives
 */
@FunctionalInterface
public interface StepFunction<J, A, B, V> {
    @Nullable
    V call(J job, A first, B second) throws Throwable;
}
