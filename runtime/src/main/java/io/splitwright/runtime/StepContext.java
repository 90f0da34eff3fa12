package io.splitwright.runtime;

import java.util.Optional;

/** What a step of a {@code @FormatJob} can ask of its task. It has no Hadoop type, so a test can implement it. */
public interface StepContext {
    /** Adds to the job's counter of that name, in the group that is named after the job's class. */
    void count(String counter, long amount);

    /** Adds one to a counter. */
    default void count(String counter) {
        count(counter, 1);
    }

    /** The value of a job setting, such as one given with {@code -D}. */
    Optional<String> setting(String name);

    /** Says that the step is still at work. Hadoop kills a task that stays on one record for ten minutes without it. */
    default void progress() {}

    /**
     * Treats a record as bad, as the input's {@code @OnBadRecord} says: the task fails, or keeps it and goes on. The
     * record may be the step's input or any other, and is kept once however often it is given.
     */
    void reject(Object record, Throwable cause);

    /** As {@link #reject(Object, Throwable)}, where there is no exception to give. */
    default void reject(Object record, String reason) {
        reject(record, new BadRecordException(reason));
    }
}
