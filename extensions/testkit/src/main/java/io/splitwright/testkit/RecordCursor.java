package io.splitwright.testkit;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;

/** Walks the records of several splits, with a reader and a task attempt for each, as an engine would. */
final class RecordCursor<V> implements Closeable {
    private final InputFormat<?, V> format;
    private final JobConf conf;
    private final Iterator<InputSplit> splits;
    private final RejectCounter counters = new RejectCounter();
    private int tasks;
    private @Nullable RecordReader<?, V> reader;
    private @Nullable Object key;
    private @Nullable V value;
    private @Nullable Exception failure;

    RecordCursor(InputFormat<?, V> format, JobConf conf, List<InputSplit> splits) {
        this.format = format;
        this.conf = conf;
        this.splits = splits.iterator();
    }

    /** Moves to the next record. Gives false at the end, and at a reader's exception, which {@link #failure} keeps. */
    boolean next() throws InterruptedException {
        try {
            return failure == null && advance();
        } catch (IOException | RuntimeException e) {
            failure = e;
            return false;
        }
    }

    @Nullable
    Object key() {
        return key;
    }

    V value() {
        return Objects.requireNonNull(value, "The format gave a record with no value");
    }

    @Nullable
    Exception failure() {
        return failure;
    }

    /** How many bad records the readers have skipped. */
    long rejected() {
        return counters.rejected();
    }

    private boolean advance() throws IOException, InterruptedException {
        while (reader == null || !reader.nextKeyValue()) {
            closeReader();
            if (!splits.hasNext()) {
                return false;
            }
            InputSplit split = splits.next();
            TaskAttemptContext task = new TaskAttemptContextImpl(
                    conf, new TaskAttemptID("testkit", 1, TaskType.MAP, tasks++, 0), counters);
            reader = format.createRecordReader(split, task);
            reader.initialize(split, task);
        }
        key = reader.getCurrentKey();
        value = reader.getCurrentValue();
        return true;
    }

    private void closeReader() throws IOException {
        RecordReader<?, V> open = reader;
        reader = null;
        if (open != null) {
            open.close();
        }
    }

    @Override
    public void close() throws IOException {
        try {
            closeReader();
        } catch (IOException | RuntimeException e) {
            // A reader that failed half-open often cannot close either; the first failure is the one to report.
            if (failure == null) {
                throw e;
            }
        }
    }
}
