package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.StepContext;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.store.ReadProgress;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import io.splitwright.runtime.hadoop.shuffle.PlainKey;
import io.splitwright.runtime.hadoop.shuffle.PlainValue;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a reduce step. Its results are written under the group's key if that is a {@code String}.
 *
 * @param <K> the key
 * @param <M> what the map step gave
 * @param <O> the output record
 */
public abstract class StepReducer<K, M, O> extends Reducer<Object, Object, Object, Object> {
    /** Hides Hadoop's class of this name from generated subclasses, where it would shadow a user's record. */
    @SuppressWarnings("unused")
    private static final class Context {}

    private final String jobName;
    private final BadRecordPolicy policy;
    private @Nullable Runnable progress;

    protected StepReducer(String jobName, BadRecordPolicy policy) {
        this.jobName = jobName;
        this.policy = policy;
    }

    protected void configure(Configuration conf) {}

    protected abstract void step(K key, Group<M> group, StepContext context, Results<O> results) throws Throwable;

    /** Where a rejected record came from, as far as its {@code @FilePath} and {@code @Offset} tell. */
    protected Origin origin(Object rejected) {
        return new Origin("the shuffle of " + jobName, 0, null);
    }

    /** Whether a rejected record is a whole input file, which its path identifies. */
    protected boolean isInputFile(Object rejected) {
        return false;
    }

    @Override
    public final void run(Reducer<Object, Object, Object, Object>.Context task)
            throws IOException, InterruptedException {
        progress = task::progress;
        ReadProgress.reportTo(progress);
        try (TaskRejects badRecords = TaskRejects.openForReducer(policy, task)) {
            configure(task.getConfiguration());
            StepRejects rejects = new StepRejects(badRecords, task);
            TaskStepContext steps = new TaskStepContext(jobName, task, (record, cause) -> {
                if (rejects.add(record, origin(record), isInputFile(record), cause)) {
                    badRecords.countBad();
                }
            });
            while (task.nextKey()) {
                Group<M> group = new Group<>(task.getValues().iterator(), value -> {
                    badRecords.countSeen();
                    return unwrap(value);
                });
                reduceGroup(unwrap(task.getCurrentKey()), group, steps, task);
                rejects.flush();
            }
            steps.finish();
            badRecords.finish();
        } catch (Throwable e) {
            throw TaskFailure.rethrow(LocalFailures.note(task.getConfiguration(), e));
        }
    }

    private void reduceGroup(
            K key, Group<M> group, TaskStepContext steps, Reducer<Object, Object, Object, Object>.Context task)
            throws Throwable {
        Object outputKey = key instanceof String text ? new Text(text) : NullWritable.get();
        try {
            step(key, group, steps, new Results<>(result -> steps.write(task, outputKey, result)));
        } catch (BadRecordException e) {
            throw new IOException(
                    "The reduce step failed on the group " + key + ": " + e.getMessage()
                            + ". To set one record aside and go on with the group, call StepContext.reject.",
                    e);
        } catch (OutOfMemoryError e) {
            throw TaskFailure.heapTooSmall("reduce", "the reduce step on the group " + key, e);
        } catch (TaskFailure | InterruptedException e) {
            throw e;
        } catch (Throwable e) {
            steps.throwIfFailed();
            throw new StepFailure("reduce", "the group " + key, e);
        }
        steps.throwIfFailed();
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The processor has lined the types up.
    private static <T> T unwrap(Object shuffled) {
        if (shuffled instanceof PlainKey<?> key) {
            return (T) key.value();
        }
        return (T) (shuffled instanceof PlainValue<?> plain ? plain.value() : shuffled);
    }
}
