package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.StepContext;
import io.splitwright.runtime.hadoop.input.PieceRecordReader;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;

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

    protected StepMapper(String jobName) {
        this.jobName = jobName;
    }

    protected void configure(Configuration conf) {}

    protected abstract void step(I record, StepContext context, Results<M> results) throws Throwable;

    void emit(M result, StepContext steps, Mapper<Object, I, Object, Object>.Context task, MapResults output)
            throws Throwable {
        output.add(task.getCurrentKey(), result);
    }

    @Override
    public final void run(Mapper<Object, I, Object, Object>.Context task) throws IOException, InterruptedException {
        try {
            configure(task.getConfiguration());
            new TaskRun(task).toEnd();
        } catch (Throwable e) {
            throw TaskFailure.rethrow(LocalFailures.note(task.getConfiguration(), e));
        }
    }

    /** One task's way through its records. */
    private final class TaskRun implements Results.Sink<M> {
        private final Mapper<Object, I, Object, Object>.Context task;
        private final @Nullable PieceRecordReader<?, ?> reader;
        private final @Nullable StepRejects rejects;
        private final TaskStepContext steps;
        private final MapResults output;
        private boolean inputRejected;
        private long othersRejected;

        TaskRun(Mapper<Object, I, Object, Object>.Context task) throws IOException {
            this.task = task;
            reader = PieceRecordReader.of(task.getInputSplit()).orElse(null);
            rejects = reader == null ? null : new StepRejects(reader.badRecords(), task);
            steps = new TaskStepContext(jobName, task, this::reject);
            output = new MapResults(
                    (key, value) -> steps.write(task, key, value),
                    reader != null && reader.badRecords().skips(),
                    task.getConfiguration());
        }

        void toEnd() throws IOException, InterruptedException {
            Results<M> results = new Results<>(this);
            try (output) {
                while (task.nextKeyValue()) {
                    map(task.getCurrentValue(), results);
                }
            }
            steps.finish();
        }

        private void map(I record, Results<M> results) throws IOException, InterruptedException {
            output.startRecord();
            try {
                step(record, steps, results);
                output.release();
            } catch (BadRecordException e) {
                skip(record, e);
            } catch (OutOfMemoryError e) {
                throw TaskFailure.heapTooSmall("map", "the map step on " + currentRecord(), e);
            } catch (TaskFailure | InterruptedException e) {
                throw e;
            } catch (Throwable e) {
                steps.throwIfFailed();
                throw new StepFailure("map", currentRecord(), e);
            }
            steps.throwIfFailed();
            if (inputRejected || othersRejected > 0) {
                settleRejects();
            }
        }

        private void skip(I record, BadRecordException cause) throws IOException, InterruptedException {
            output.close();
            reject(record, cause);
            if (output.written() > 0) {
                throw new IOException(
                        "The map step rejected " + currentRecord() + " after " + output.written()
                                + " of its results were written: " + cause.getMessage()
                                + ". Results that cannot cross the shuffle cannot be held back, so check the record"
                                + " before giving the first, or give them as a List.",
                        cause);
            }
        }

        private void reject(Object record, Throwable cause) throws IOException, InterruptedException {
            if (reader == null || rejects == null) {
                throw new IOException("A step rejected a record that no generated format read", cause);
            }
            I input = task.getCurrentValue();
            if (record == input || record.equals(input)) {
                rejects.add(input, reader.origin(), true, cause);
                inputRejected = true;
            } else if (rejects.add(record, reader.origin(), false, cause)) {
                othersRejected++;
            }
        }

        /** The share is one of input records. One that the step takes apart is bad if most of its parts are. */
        private void settleRejects() throws IOException {
            Objects.requireNonNull(rejects).flush();
            if (inputRejected || othersRejected > output.given()) {
                Objects.requireNonNull(reader).badRecords().countBad();
            }
            inputRejected = false;
            othersRejected = 0;
        }

        private String currentRecord() throws IOException, InterruptedException {
            return reader == null
                    ? "the record at " + task.getCurrentKey()
                    : "the record in " + reader.origin().place();
        }

        @Override
        public void expectSeveral(boolean lazily) {
            output.expectSeveral(lazily);
        }

        @Override
        public void accept(M result) {
            try {
                emit(result, steps, task, output);
            } catch (Throwable e) {
                throw TaskFailure.<RuntimeException>undeclared(e);
            }
        }
    }
}
