package io.splitwright.runtime;

import java.util.function.Consumer;

/** Lets a library that a step calls count what it leaves out, as an image does that is decoded to its first frame. */
public final class LeftOut {
    private static final ThreadLocal<Consumer<FormatCounter>> TASK = new ThreadLocal<>();

    private LeftOut() {}

    /** Adds one to the counter of the task on this thread, if there is one. */
    public static void count(FormatCounter counter) {
        Consumer<FormatCounter> task = TASK.get();
        if (task != null) {
            task.accept(counter);
        }
    }

    /** For an engine: sends this thread's counts to a task, until the result is run. */
    public static Runnable sendTo(Consumer<FormatCounter> task) {
        Consumer<FormatCounter> outer = TASK.get();
        TASK.set(task);
        return () -> TASK.set(outer);
    }
}
