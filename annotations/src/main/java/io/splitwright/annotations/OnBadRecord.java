package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says what happens to a record that cannot be decoded, or that a constructor or a step rejects. A storage error, or
 * losing track of where records start, always fails the task.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface OnBadRecord {
    /** What to do with a bad record. */
    Action value() default Action.FAIL;

    /**
     * A job that skips still fails if its bad records exceed this share of its records, and are over 100, or over 10
     * and the majority, or all that it has. At 1 it never does.
     */
    double maxShare() default 0.05;

    /** What to do with a bad record. */
    enum Action {
        /** Fail the task, naming the file, the offset and the cause. */
        FAIL,
        /** Count the record, keep it as JSON Lines under {@code _rejected/}, and go on. */
        SKIP
    }
}
