package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.format.steps.JobSteps;
import io.splitwright.runtime.format.steps.ReduceRun;
import io.splitwright.runtime.format.store.ReadProgress;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.jspecify.annotations.Nullable;

/** Runs a reduce step. What it writes is written under the group's key, if that is a {@code String}. */
public abstract class StepReducer extends Reducer<Object, Object, Object, Object> {
    private final JobSteps<?> steps;
    private @Nullable Runnable progress;

    protected StepReducer(JobSteps<?> steps) {
        this.steps = steps;
    }

    @Override
    public final void run(Context context) throws IOException, InterruptedException {
        progress = context::progress;
        ReadProgress.reportTo(progress);
        try (TaskRejects badRecords = TaskRejects.openForReducer(steps.reducePolicy(), context);
                ReduceSide task = new ReduceSide(steps, context, badRecords)) {
            try {
                ReduceRun run = new ReduceRun(steps, task);
                while (context.nextKey()) {
                    ShuffledGroup group = new ShuffledGroup(context);
                    task.outputKey = group.key() instanceof String text ? new Text(text) : NullWritable.get();
                    run.reduce(group.key(), group);
                }
                task.finish();
                badRecords.finish();
            } catch (Throwable e) {
                throw task.failed(e);
            }
        } catch (IOException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        }
    }

    private static final class ReduceSide extends HadoopStepTask {
        private Object outputKey = NullWritable.get();

        ReduceSide(JobSteps<?> steps, TaskInputOutputContext<?, ?, Object, Object> context, TaskRejects badRecords) {
            super(steps, context, badRecords);
        }

        @Override
        Object outputKey() {
            return outputKey;
        }
    }
}
