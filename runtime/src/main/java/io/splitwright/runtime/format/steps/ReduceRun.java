package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Origin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One task's way through the groups of a reduce step. */
@SuppressWarnings("unchecked") // The processor has lined the types up.
public final class ReduceRun extends StepRun {
    private final JobSteps<?> steps;
    private final StepTask task;
    private final StepAction<Object, Object, ReduceRun> action;
    private final @Nullable CombineRun combining;
    private final List<List<Object>> held = new ArrayList<>();
    private Iterable<Object> streamed = List.of();
    private Object key = "";

    public ReduceRun(JobSteps<?> steps, StepTask task) {
        super(steps, task);
        this.steps = steps;
        this.task = task;
        action = steps.reduceAction();
        combining = steps.combines() ? new CombineRun(steps, job, this::fail) : null;
    }

    /** Calls the step on a group. What the map side has left uncombined is combined first, so no cut shows. */
    public void reduce(Object groupKey, GroupCursor values) throws IOException, InterruptedException {
        key = groupKey;
        try {
            load(combining == null ? values : combining.combined(key, values));
            action.call(job, key, this);
        } catch (BadRecordException e) {
            throwIfFailed();
            throw new IOException(
                    "The reduce step failed on the group " + key + ": " + e.getMessage()
                            + ". To set one record aside and go on with the group, call StepContext.reject.",
                    e);
        } catch (OutOfMemoryError e) {
            held.clear();
            throw TaskFailure.heapTooSmall("reduce", "the reduce step on the group " + key, e);
        } catch (TaskFailure | InterruptedException e) {
            throw e;
        } catch (Throwable e) {
            throwIfFailed();
            throw new StepFailure("reduce", "the group " + key, e);
        }
        held.clear();
        throwIfFailed();
        rejects.flush();
    }

    private void load(GroupCursor values) {
        boolean waits = values.advance();
        for (Side<?> side : steps.sides()) {
            if (side.streams) {
                streamed = new Group<>(values, waits, task.badRecords());
            } else {
                List<Object> list = new ArrayList<>();
                for (; waits && steps.sideOf(values.rank()).index() == side.index(); waits = values.advance()) {
                    task.badRecords().countSeen();
                    list.add(values.value());
                }
                held.add(list);
            }
        }
    }

    public <T> Iterable<T> streamOf(Side<T> unused) {
        return (Iterable<T>) streamed;
    }

    public <T> List<T> listOf(Side<T> side) {
        return (List<T>) held.get(side.index());
    }

    public <T> Optional<T> optionalOf(Side<T> side) {
        List<T> values = listOf(side);
        if (values.size() > 1) {
            throw fail(new IOException("The group " + key + " has " + values.size() + " records for " + side.parameter
                    + ", which the reduce step takes as an Optional. Take a List, or let a @CombineStep choose one."));
        }
        return values.stream().findFirst();
    }

    /** The one value that combining has left. */
    public <T> T combinedOf(Side<T> side) {
        return listOf(side).get(0);
    }

    @Override
    void accept(Object result) {
        writeResult(result);
    }

    @Override
    void send(Destination<?> to, Object record) {
        write(to, record);
    }

    @Override
    void setAside(Object record, Throwable cause) throws IOException {
        Side.Tracing tracing = null;
        for (Side<?> side : steps.sides()) {
            tracing = side.holds(record) ? side.tracing : tracing;
        }
        Origin origin = tracing == null
                ? new Origin("the shuffle of " + steps.name(), 0, null)
                : tracing.origin().apply(record);
        if (task.badRecords().skips() && !maySkip(record)) {
            throw new IOException(
                    "Bad record in the group " + BadRecords.describe(key.toString(), BadRecords.reasonOf(cause))
                            + " Mend the input, or declare @OnBadRecord(SKIP) on the input that a "
                            + record.getClass().getSimpleName() + " comes from, to set such records aside and go on.",
                    cause);
        }
        if (rejects.add(record, origin, tracing != null && tracing.isInputFile(), cause)) {
            task.countBad();
        }
    }

    /** In a join, a record follows the policy of the inputs that it can have come from. */
    private boolean maySkip(Object record) {
        boolean isOfAnInput = false;
        for (MapRoute map : steps.maps()) {
            if (map.grouping != null && map.grouping.side().holds(record)) {
                if (map.format().badRecordPolicy().skips()) {
                    return true;
                }
                isOfAnInput = true;
            }
        }
        return !isOfAnInput;
    }
}
