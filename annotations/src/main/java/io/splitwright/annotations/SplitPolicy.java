package io.splitwright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says how the files of a format are cut into splits, and whether small pieces are packed together. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SplitPolicy {
    /** Whether files are cut. */
    Mode mode() default Mode.AUTO;

    /** The smallest split, such as {@code "16MiB"}. A larger minimum in the job wins. */
    String minSize() default "";

    /** The largest split, such as {@code "128MiB"}. A maximum in the job wins. */
    String maxSize() default "";

    /** How far the last split of a file may exceed the split size, as a factor of 1 or more. */
    double slop() default 1.1;

    /** Whether small pieces share a split. With {@code false}, splits equal those of Hadoop's own formats. */
    boolean pack() default true;

    /** Whether files are cut. */
    enum Mode {
        /** Cut a file where its layout and its compression allow it. */
        AUTO,
        /** As {@link #AUTO}, but a layout that cannot be cut is a compile error. */
        SPLIT,
        /** Read each file in one task. */
        NEVER
    }
}
