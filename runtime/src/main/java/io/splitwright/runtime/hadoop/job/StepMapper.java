package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.steps.JobSteps;
import io.splitwright.runtime.format.steps.MapRoute;
import io.splitwright.runtime.format.steps.MapRun;
import io.splitwright.runtime.format.steps.StepKey;
import io.splitwright.runtime.format.steps.StepTask;
import io.splitwright.runtime.format.steps.StepValue;
import io.splitwright.runtime.hadoop.input.PieceRecordReader;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;

/** Runs the map step that a task's split is for. */
public abstract class StepMapper extends Mapper<Object, Object, Object, Object> {
    private final JobSteps<?> steps;

    protected StepMapper(JobSteps<?> steps) {
        this.steps = steps;
    }

    @Override
    public final void run(Context context) throws IOException, InterruptedException {
        PieceRecordReader<?, ?> reader =
                PieceRecordReader.of(context.getInputSplit()).orElse(null);
        try (MapSide task = new MapSide(steps, context, reader)) {
            try (MapRun run = new MapRun(steps, route(context), task)) {
                while (context.nextKeyValue()) {
                    run.map(context.getCurrentValue());
                }
                task.finish();
            } catch (Throwable e) {
                throw task.failed(e);
            }
        }
    }

    private MapRoute route(Context context) throws IOException {
        InputSplit split = context.getInputSplit();
        if ((steps.maps().size() > 1 && !(split instanceof StepSplit))
                || (steps.ranks() && context.getMapOutputKeyClass() != StepKey.class)) {
            throw new IOException(
                    steps.name()
                            + " has several inputs or a @SortBy, which need more set-up. Make the job with createJob of its driver.");
        }
        return steps.maps().get(split instanceof StepSplit tagged ? tagged.step() : 0);
    }

    private static final class MapSide extends HadoopStepTask implements StepTask.OfMap {
        private final JobSteps<?> steps;
        private final Mapper<Object, Object, Object, Object>.Context context;
        private final @Nullable PieceRecordReader<?, ?> reader;
        private final boolean wrapsKeys;
        private final boolean wrapsValues;

        /** Without a reader of ours, there is no policy that skips. */
        MapSide(
                JobSteps<?> steps,
                Mapper<Object, Object, Object, Object>.Context context,
                @Nullable PieceRecordReader<?, ?> reader)
                throws IOException {
            super(
                    steps,
                    context,
                    reader == null ? TaskRejects.open(BadRecordPolicy.FAIL, context, "", "") : reader.badRecords());
            this.steps = steps;
            this.context = context;
            this.reader = reader;
            wrapsKeys = context.getMapOutputKeyClass() == StepKey.class;
            wrapsValues = context.getMapOutputValueClass() == StepValue.class;
        }

        @Override
        Object outputKey() throws IOException, InterruptedException {
            return context.getCurrentKey();
        }

        @Override
        public Origin origin() throws IOException, InterruptedException {
            return reader != null
                    ? reader.origin()
                    : new Origin(
                            String.valueOf(context.getInputSplit()),
                            context.getCurrentKey() instanceof LongWritable offset ? offset.get() : 0,
                            null);
        }

        @Override
        public void shuffle(Object key, byte[] rank, Object value) throws IOException, InterruptedException {
            context.write(
                    wrapsKeys ? new StepKey(key, rank) : key,
                    wrapsValues ? new StepValue(steps.sideOf(rank).index(), value) : value);
        }
    }
}
