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

    /** A task that skips still fails once it has over 100 bad records and they exceed this share of its records. */
    double maxShare() default 0.05;

    /** What to do with a bad record. */
    enum Action {
        /** Fail the task, naming the file, the offset and the cause. */
        FAIL,
        /** Count the record, keep it as JSON Lines under {@code _rejected/}, and go on. */
        SKIP
    }
}
