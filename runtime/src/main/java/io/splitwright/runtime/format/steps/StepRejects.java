package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Origin;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps what a step rejects during one call, each record once. Calls in a row for one record join their reasons. */
final class StepRejects {
    private final StepTask task;
    private final WeakIdentities rejected = new WeakIdentities();
    private @Nullable Line latest;

    private record Line(Object record, StepTask.Keeper keeper, Set<String> reasons) {}

    StepRejects(StepTask task) {
        this.task = task;
    }

    /**
     * Gives whether the record is new to this call of the step.
     *
     * @param isInOrigin whether the origin holds the record, by its bytes or as a whole file
     */
    boolean add(Object record, Origin origin, boolean isInOrigin, Throwable cause) throws IOException {
        task.badRecords().requireSkippable(origin, cause);
        // Equal numbers or strings may be one object, and still stand for several records.
        boolean isNew = !(record instanceof Record) || rejected.add(record);
        if (isNew) {
            writeLatest();
            latest = new Line(record, task.take(record, origin, isInOrigin), new LinkedHashSet<>());
        }
        if (latest != null && latest.record() == record) {
            latest.reasons().add(BadRecords.reasonOf(cause));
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
            line.keeper().keep(String.join("; ", line.reasons()));
        }
    }
}
