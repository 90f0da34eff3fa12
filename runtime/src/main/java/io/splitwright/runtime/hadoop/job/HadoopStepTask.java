package io.splitwright.runtime.hadoop.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.LeftOut;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.steps.Destination;
import io.splitwright.runtime.format.steps.JobSteps;
import io.splitwright.runtime.format.steps.StepTask;
import io.splitwright.runtime.format.steps.TaskFailure;
import io.splitwright.runtime.format.wire.Wires;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.reject.GivenRecord;
import io.splitwright.runtime.hadoop.reject.JsonValue;
import io.splitwright.runtime.hadoop.reject.LayoutBytes;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import io.splitwright.runtime.hadoop.shuffle.RecordSerialization;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Lends a map or a reduce task to its steps. */
abstract class HadoopStepTask implements StepTask, AutoCloseable {
    private final TaskInputOutputContext<?, ?, Object, Object> task;
    private final boolean hasResults;
    private final Settings settings;
    private final TaskRejects badRecords;
    private final StepCounters counters;
    private final StepOutputs outputs;
    private final Runnable stopCounting;
    private final Map<Class<?>, Optional<LayoutBytes<?>>> layouts = new HashMap<>();

    HadoopStepTask(JobSteps<?> steps, TaskInputOutputContext<?, ?, Object, Object> task, TaskRejects badRecords) {
        this.task = task;
        this.badRecords = badRecords;
        hasResults = steps.resultsDestination().isPresent();
        settings = new HadoopSettings(task.getConfiguration());
        counters = new StepCounters(steps.name(), steps.outputs().size(), task);
        outputs = new StepOutputs(steps.outputs(), task);
        stopCounting = LeftOut.sendTo(counter -> task.getCounter(counter).increment(1));
    }

    /** The key to write under, which names a whole file that has no path of its own. */
    abstract Object outputKey() throws IOException, InterruptedException;

    @Override
    public final Settings settings() {
        return settings;
    }

    @Override
    public final Wires wires() {
        return new Wires(settings, () -> RecordSerialization.fileContentCodec(task.getConfiguration()));
    }

    @Override
    public final void count(String counter, long amount) throws IOException {
        counters.add(counter, amount);
    }

    @Override
    public final void progress() {
        task.progress();
    }

    @Override
    public final void write(Destination<?> to, Object record) throws IOException, InterruptedException {
        if (to.folder().isEmpty()) {
            task.write(outputKey(), record);
        } else {
            outputs.write(to, outputKey(), record);
        }
    }

    @Override
    public final TaskRejects badRecords() {
        return badRecords;
    }

    @Override
    public final Keeper take(Object record, Origin origin, boolean isInOrigin) throws IOException {
        GivenRecord given = isInOrigin ? null : given(record);
        return reason -> badRecords.keep(origin, given, reason);
    }

    private GivenRecord given(Object record) throws IOException {
        Class<?> type = record.getClass();
        Optional<LayoutBytes<?>> layout = layouts.get(type);
        if (layout == null) {
            layout = LayoutBytes.of(type, settings);
            layouts.put(type, layout);
        }
        Optional<byte[]> bytes = layout.isPresent() ? layout.get().encode(record) : Optional.empty();
        return new GivenRecord(
                type.getName(),
                bytes.isPresent(),
                bytes.isPresent() ? bytes.get() : JsonValue.of(record).getBytes(UTF_8));
    }

    @Override
    public final void countBad() throws IOException {
        badRecords.countBad();
    }

    /** Follows the task's last step. */
    final void finish() throws IOException, InterruptedException {
        outputs.finish(hasResults);
        counters.checkWithOtherTasks();
    }

    /** Tells the job's watcher of a failure, before closing can raise another. */
    final IOException failed(Throwable failure) throws IOException, InterruptedException {
        throw TaskFailure.rethrow(LocalFailures.note(task.getConfiguration(), TaskFailure.unwrap(failure)));
    }

    @Override
    public final void close() {
        stopCounting.run();
        outputs.abandon();
    }
}
