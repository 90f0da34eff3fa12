package io.splitwright.runtime.job;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.StepContext;
import io.splitwright.runtime.mapreduce.PieceRecordReader;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Runs a map step, and writes its results under the key of their input record.
 *
 * @param <I> the input record
 * @param <M> what the step gives
 */
public abstract class StepMapper<I, M> extends Mapper<Object, I, Object, Object> {
    /** Hides Hadoop's class of this name from generated subclasses, where it would shadow a user's record. */
    @SuppressWarnings("unused")
    private static final class Context {}

    private final String jobName;
    private long resultsOfRecord;

    protected StepMapper(String jobName) {
        this.jobName = jobName;
    }

    protected void configure(Configuration conf) {}

    protected abstract void step(I record, StepContext context, Results<M> results) throws Throwable;

    void write(M result, TaskStepContext steps, Mapper<Object, I, Object, Object>.Context task) throws Throwable {
        steps.write(task, task.getCurrentKey(), result);
    }

    @Override
    public final void run(Mapper<Object, I, Object, Object>.Context task) throws IOException, InterruptedException {
        try {
            configure(task.getConfiguration());
            TaskStepContext steps = new TaskStepContext(jobName, task, (record, cause) -> rejectCurrent(task, cause));
            Results<M> results = new Results<>(result -> accept(result, steps, task));
            while (task.nextKeyValue()) {
                resultsOfRecord = 0;
                try {
                    step(task.getCurrentValue(), steps, results);
                } catch (BadRecordException e) {
                    rejectCurrent(task, resultsOfRecord == 0 ? e : afterResults(e));
                } catch (OutOfMemoryError e) {
                    throw TaskFailure.heapTooSmall("map", "the map step on the record at " + task.getCurrentKey(), e);
                }
                steps.throwIfFailed();
            }
        } catch (Throwable e) {
            throw TaskFailure.rethrow(LocalFailures.note(task.getConfiguration(), e));
        }
    }

    private void accept(M result, TaskStepContext steps, Mapper<Object, I, Object, Object>.Context task) {
        try {
            write(result, steps, task);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new TaskFailure(e);
        }
        resultsOfRecord++;
    }

    /** Whoever runs the rejected records again has to know that some of this one is in the output already. */
    private BadRecordException afterResults(BadRecordException e) {
        return new BadRecordException(
                e.getMessage() + " (after " + resultsOfRecord + " of its results were written)", e);
    }

    private static void rejectCurrent(TaskAttemptContext task, Throwable cause) throws IOException {
        PieceRecordReader.of(task)
                .orElseThrow(() -> new IOException("A step rejected a record that no generated format read", cause))
                .rejectCurrent(cause);
    }
}
