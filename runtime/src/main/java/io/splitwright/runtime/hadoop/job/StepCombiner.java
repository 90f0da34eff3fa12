package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.format.steps.CombineRun;
import io.splitwright.runtime.format.steps.GroupCursor;
import io.splitwright.runtime.format.steps.JobSteps;
import io.splitwright.runtime.format.steps.StepValue;
import io.splitwright.runtime.format.steps.TaskFailure;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.shuffle.StepShuffle;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptID;

/** Runs a job's combine steps on what a map task is about to spill. */
public final class StepCombiner extends Reducer<Object, Object, Object, Object> {
    /** Hadoop makes a combiner for each partition of each spill, and a job's constructor may be costly. */
    private static final ThreadLocal<Made> LATEST = new ThreadLocal<>();

    private record Made(TaskAttemptID attempt, JobSteps<?> steps, CombineRun run) {}

    public StepCombiner() {}

    @Override
    public void run(Context context) throws IOException, InterruptedException {
        Configuration conf = context.getConfiguration();
        try {
            Made made = LATEST.get();
            if (made == null || !made.attempt.equals(context.getTaskAttemptID())) {
                JobSteps<?> steps = StepShuffle.steps(conf);
                made = new Made(context.getTaskAttemptID(), steps, new CombineRun(steps, new HadoopSettings(conf)));
                LATEST.set(made);
            }
            boolean wrapsValues = context.getMapOutputValueClass() == StepValue.class;
            while (context.nextKey()) {
                // These keys are equal in their ranks too.
                Object key = context.getCurrentKey();
                ShuffledGroup group = new ShuffledGroup(context);
                int side = made.steps.sideOf(group.rank()).index();
                GroupCursor left = made.run.combined(group.key(), group);
                while (left.advance()) {
                    context.write(key, wrapsValues ? new StepValue(side, left.value()) : left.value());
                }
            }
        } catch (OutOfMemoryError e) {
            throw LocalFailures.note(conf, TaskFailure.heapTooSmall("map", "the combine step", e));
        } catch (Throwable e) {
            throw TaskFailure.rethrow(LocalFailures.note(conf, e));
        }
    }
}
