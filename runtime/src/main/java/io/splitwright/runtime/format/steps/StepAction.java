package io.splitwright.runtime.format.steps;

/**
 * Calls a map or a reduce step, and hands what it returns to the run.
 *
 * @param <J> the job's class
 * @param <T> the record or the key
 * @param <R> the kind of run
 */
@FunctionalInterface
public interface StepAction<J, T, R extends StepRun> {
    void call(J job, T subject, R run) throws Throwable;
}
