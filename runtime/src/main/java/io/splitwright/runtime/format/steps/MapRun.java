package io.splitwright.runtime.format.steps;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.schema.LogicalType;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.schema.Scalar;
import io.splitwright.runtime.format.wire.Wire;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One task's way through the records of a map step. */
public final class MapRun extends StepRun implements Closeable {
    private final MapRoute route;
    private final StepTask.OfMap task;
    private final Ranker ranker;
    private final MapResults<Object> results;
    private final Map<Destination<?>, MapResults<Object>> outputs = new LinkedHashMap<>();
    private final List<MapResults<Object>> all = new ArrayList<>();
    private @Nullable Object input;
    private boolean inputRejected;
    private long othersRejected;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Shuffled(Object key, byte[] rank, Object value) {}

    public MapRun(JobSteps<?> steps, MapRoute route, StepTask.OfMap task) {
        super(steps, task);
        this.route = route;
        this.task = task;
        ranker = new Ranker(steps, route, task.wires());
        MapRoute.Grouping grouping = route.grouping;
        results = grouping == null
                ? holding(() -> steps.resultsDestination().orElseThrow().schema(), this::writeResult)
                : holding(() -> schemaOf(steps.keyType(), grouping.side().type()), each -> shuffle((Shuffled) each));
        for (Destination<?> to : steps.outputs()) {
            if (to.isOfMaps()) {
                outputs.put(to, holding(to::schema, record -> write(to, record)));
            }
        }
    }

    @SuppressWarnings("unchecked") // It is given only what the schema describes.
    private MapResults<Object> holding(Supplier<RecordSchema<?>> schema, Consumer<Object> output) {
        MapResults<Object> held = new MapResults<>(output, task.badRecords().skips(), () ->
                (Wire<Object>) task.wires().ofRecord(schema.get()));
        all.add(held);
        return held;
    }

    @SuppressWarnings("NullAway") // None was null when it was written.
    private static RecordSchema<Shuffled> schemaOf(LogicalType key, LogicalType value) {
        return RecordSchema.of(Shuffled.class, values -> new Shuffled(values[0], (byte[]) values[1], values[2]))
                .required("key", key, Shuffled::key)
                .required("rank", Scalar.BYTES, Shuffled::rank)
                .required("value", value, Shuffled::value);
    }

    /** Calls the step on the task's current record. */
    @SuppressWarnings("ForLoopReplaceableByForEach") // It runs for every record.
    public void map(Object record) throws IOException, InterruptedException {
        input = record;
        for (int i = 0; i < all.size(); i++) {
            all.get(i).startRecord();
        }
        try {
            route.action.call(job, record, this);
            for (int i = 0; i < all.size(); i++) {
                all.get(i).release();
            }
        } catch (BadRecordException e) {
            skip(record, e);
        } catch (OutOfMemoryError e) {
            throw TaskFailure.heapTooSmall("map", "the map step on " + currentRecord(), e);
        } catch (TaskFailure | InterruptedException e) {
            throw e;
        } catch (Throwable e) {
            throwIfFailed();
            throw new StepFailure("map", currentRecord(), e);
        } finally {
            // The heap may have no room for two.
            input = null;
        }
        throwIfFailed();
        if (inputRejected || othersRejected > 0) {
            settleRejects();
        }
    }

    private void skip(Object record, BadRecordException cause) throws IOException, InterruptedException {
        throwIfFailed();
        close();
        setAside(record, cause);
        long written = all.stream().mapToLong(MapResults::written).sum();
        if (written > 0) {
            throw new IOException(
                    "The map step rejected " + currentRecord() + " after " + written
                            + " of its results were written: " + cause.getMessage()
                            + ". Results that cannot cross the shuffle cannot be held back, so check the record"
                            + " before giving the first, or give them as a List.",
                    cause);
        }
    }

    @Override
    void setAside(Object record, Throwable cause) throws IOException, InterruptedException {
        Object current = input;
        if (current != null && (record == current || record.equals(current))) {
            rejects.add(current, task.origin(), true, cause);
            inputRejected = true;
        } else if (rejects.add(record, task.origin(), false, cause)) {
            othersRejected++;
        }
    }

    /** The share is one of input records. One that the step takes apart is bad if most of its parts are. */
    private void settleRejects() throws IOException {
        rejects.flush();
        if (inputRejected
                || othersRejected > all.stream().mapToLong(MapResults::given).sum()) {
            task.countBad();
        }
        inputRejected = false;
        othersRejected = 0;
    }

    @Override
    Exception explain(IOException failure) {
        if (!(failure.getCause() instanceof BadRecordException
                || failure.getCause() instanceof IllegalArgumentException)) {
            return failure;
        }
        try {
            return new IOException(failure.getMessage() + " It came from " + currentRecord() + ".", failure);
        } catch (IOException | InterruptedException e) {
            return e;
        }
    }

    private String currentRecord() throws IOException, InterruptedException {
        return "the record in " + task.origin().place();
    }

    @Override
    void expectSeveral(boolean lazily) {
        results.expectSeveral(lazily);
    }

    @Override
    void accept(Object result) {
        MapRoute.Grouping grouping = route.grouping;
        try {
            if (grouping == null) {
                results.add(result);
                return;
            }
            Object key = Objects.requireNonNull(
                    grouping.step().call(job, result, this),
                    "A @GroupBy step gave null. Let it return an Optional where a key may be absent.");
            results.add(new Shuffled(key, ranker.rankOf(result, this), result));
        } catch (Throwable e) {
            throw TaskFailure.<RuntimeException>undeclared(e);
        }
    }

    private void shuffle(Shuffled result) {
        try {
            task.shuffle(result.key, result.rank, result.value);
        } catch (IOException | InterruptedException | RuntimeException e) {
            throw fail(e);
        }
    }

    @Override
    void send(Destination<?> to, Object record) {
        MapResults<Object> output = Objects.requireNonNull(outputs.get(to));
        // The step goes on, and may change the record's arrays or reject its input.
        output.expectMore();
        try {
            output.add(record);
        } catch (TaskFailure e) {
            throw fail(TaskFailure.unwrap(e));
        }
    }

    /** Drops what the current record has given. */
    @Override
    public void close() throws IOException {
        for (MapResults<Object> held : all) {
            held.close();
        }
    }
}
