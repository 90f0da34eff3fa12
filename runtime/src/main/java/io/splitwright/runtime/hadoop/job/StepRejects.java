package io.splitwright.runtime.hadoop.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.reject.GivenRecord;
import io.splitwright.runtime.hadoop.reject.JsonValue;
import io.splitwright.runtime.hadoop.reject.LayoutBytes;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** Keeps what a step rejects during one call, each record once. Calls in a row for one record join their reasons. */
final class StepRejects {
    private final TaskRejects badRecords;
    private final TaskAttemptContext task;
    private final Map<Class<?>, Optional<LayoutBytes<?>>> layouts = new HashMap<>();
    private final WeakIdentities rejected = new WeakIdentities();
    private @Nullable Line latest;

    private record Line(
            Object record, Origin origin, @Nullable GivenRecord given, Set<String> reasons) {}

    StepRejects(TaskRejects badRecords, TaskAttemptContext task) {
        this.badRecords = badRecords;
        this.task = task;
    }

    /**
     * Gives whether the record is new to this call of the step.
     *
     * @param isInOrigin whether the origin holds the record, by its bytes or as a whole file
     */
    boolean add(Object record, Origin origin, boolean isInOrigin, Throwable cause) throws IOException {
        badRecords.requireSkippable(origin, cause);
        // Equal numbers or strings may be one object, and still stand for several records.
        boolean isNew = !(record instanceof Record) || rejected.add(record);
        if (isNew) {
            writeLatest();
            latest = new Line(record, origin, isInOrigin ? null : given(record), new LinkedHashSet<>());
        }
        if (latest != null && latest.record() == record) {
            latest.reasons().add(TaskRejects.reasonOf(cause));
        }
        return isNew;
    }

    /** Ends a call of the step. */
    void flush() throws IOException {
        if (latest != null) {
            writeLatest();
            rejected.clear();
        }
    }

    private void writeLatest() throws IOException {
        Line line = latest;
        latest = null;
        if (line != null) {
            badRecords.keep(line.origin(), line.given(), String.join("; ", line.reasons()));
        }
    }

    private GivenRecord given(Object record) throws IOException {
        Class<?> type = record.getClass();
        Optional<LayoutBytes<?>> layout = layouts.get(type);
        if (layout == null) {
            layout = LayoutBytes.of(type, new HadoopSettings(task.getConfiguration()));
            layouts.put(type, layout);
        }
        Optional<byte[]> bytes = layout.isPresent() ? layout.get().encode(record) : Optional.empty();
        return new GivenRecord(
                type.getName(),
                bytes.isPresent(),
                bytes.isPresent() ? bytes.get() : JsonValue.of(record).getBytes(UTF_8));
    }
}
