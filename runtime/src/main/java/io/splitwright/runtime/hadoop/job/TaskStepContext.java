package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.StepContext;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.jspecify.annotations.Nullable;

/** A step's view of its task. */
final class TaskStepContext implements StepContext {
    /** Applies the input's policy to a record. */
    interface Rejecter {
        void reject(Object record, Throwable cause) throws IOException, InterruptedException;
    }

    private final StepCounters counters;
    private final TaskAttemptContext task;
    private final Rejecter rejecter;
    private @Nullable TaskFailure failure;

    TaskStepContext(String jobName, TaskAttemptContext task, Rejecter rejecter) {
        counters = new StepCounters(jobName, task);
        this.task = task;
        this.rejecter = rejecter;
    }

    @Override
    public void count(String counter, long amount) {
        try {
            counters.add(counter, amount);
        } catch (IOException e) {
            throw fail(e);
        }
    }

    @Override
    public void progress() {
        task.progress();
    }

    @Override
    public Optional<String> setting(String name) {
        return Optional.ofNullable(task.getConfiguration().get(name));
    }

    @Override
    public void reject(Object record, Throwable cause) {
        try {
            rejecter.reject(Objects.requireNonNull(record, "Give StepContext.reject the record to keep."), cause);
        } catch (IOException | InterruptedException e) {
            throw fail(e);
        }
    }

    /** Writes to the task's output. What goes wrong there is never a bad input record, whatever its type. */
    void write(TaskInputOutputContext<?, ?, Object, Object> output, Object key, Object value) {
        try {
            output.write(key, value);
        } catch (IOException | InterruptedException | RuntimeException e) {
            throw fail(e);
        }
    }

    private TaskFailure fail(Throwable cause) {
        if (failure == null) {
            failure = new TaskFailure(cause);
        }
        return failure;
    }

    /** A step that catches every exception must not hide a failure of its task. */
    void throwIfFailed() {
        if (failure != null) {
            throw failure;
        }
    }

    /** Follows the task's last step. */
    void finish() throws IOException {
        counters.checkWithOtherTasks();
    }
}
