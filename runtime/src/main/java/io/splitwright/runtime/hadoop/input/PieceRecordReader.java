package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.Cursor;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.plan.PlannedSplit;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Optional;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * Gives Hadoop the records of a format's {@link Cursor}, through the pieces of a split.
 *
 * @param <K> the type of the keys
 * @param <V> the record type
 */
public abstract class PieceRecordReader<K, V> extends RecordReader<K, V> {
    private final RecordFormat<V> format;
    private @Nullable ReadingTask<V> task;
    private @Nullable V value;

    PieceRecordReader(RecordFormat<V> format) {
        this.format = format;
    }

    /** The reader that is open on a map task's split, if it is one of ours. */
    public static Optional<PieceRecordReader<?, ?>> of(InputSplit split) throws IOException {
        return untagged(split) instanceof PlannedSplit planned
                        && planned.reader().get() instanceof PieceRecordReader<?, ?> reader
                ? Optional.of(reader)
                : Optional.empty();
    }

    /** MultipleInputs wraps each split in a class that is not public. */
    private static Object untagged(InputSplit split) throws IOException {
        if (!split.getClass().getName().equals("org.apache.hadoop.mapreduce.lib.input.TaggedInputSplit")) {
            return split;
        }
        try {
            Method inner = split.getClass().getMethod("getInputSplit");
            inner.setAccessible(true);
            return inner.invoke(split);
        } catch (ReflectiveOperationException e) {
            throw new IOException("Cannot see into the split of MultipleInputs", e);
        }
    }

    abstract K keyOf(Piece piece, long offset);

    /** Where the current record came from, for a map step that fails on it or rejects it. */
    public final Origin origin() {
        return task().cursor.origin();
    }

    /** The piece that the current record is in. */
    public final Piece piece() {
        return task().piece();
    }

    /** The bad records of the split, for a map step to add to. */
    public final TaskRejects badRecords() {
        return task().badRecords();
    }

    BadRecordPolicy policy() {
        return format.badRecordPolicy();
    }

    @Override
    public final void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        close();
        try {
            task = new ReadingTask<>(format, getClass().getName(), split, context);
        } catch (IOException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        } catch (RuntimeException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        }
        task.attach(this);
    }

    @Override
    public final boolean nextKeyValue() throws IOException {
        // The last record goes first: the heap may have no room for two.
        value = null;
        value = task().next();
        return value != null;
    }

    @Override
    public final K getCurrentKey() {
        requireRecord();
        return keyOf(task().piece(), task().cursor.offset());
    }

    @Override
    public final V getCurrentValue() {
        return requireRecord();
    }

    @Override
    public final float getProgress() {
        return task == null ? 0 : task.progress();
    }

    @Override
    public final void close() throws IOException {
        value = null;
        if (task != null) {
            task.attach(null);
            task.close();
        }
    }

    private V requireRecord() {
        if (value == null) {
            throw new IllegalStateException("There is no current record: nextKeyValue must first give true.");
        }
        return value;
    }

    private ReadingTask<V> task() {
        if (task == null) {
            throw new IllegalStateException("Call initialize before using the reader.");
        }
        return task;
    }
}
