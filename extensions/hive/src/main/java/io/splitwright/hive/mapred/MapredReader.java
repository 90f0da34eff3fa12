package io.splitwright.hive.mapred;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.hadoop.input.OffsetRecordReader;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** The old API's view of our reader. */
final class MapredReader<T> implements RecordReader<LongWritable, RecordWritable> {
    private final OffsetRecordReader<T> reader;
    private final RecordWritable.Spelling<T> spelling;
    private final Consumer<RecordWritable> listener;

    // Tez asks for these on another thread, which must not touch the reader.
    private volatile long position;
    private volatile float progress;

    /** {@code listener} sees each record before the engine does. */
    MapredReader(
            RecordFormat<T> format, FileSplit split, JobConf job, Reporter reporter, Consumer<RecordWritable> listener)
            throws IOException {
        this.reader = of(format);
        this.spelling = new RecordWritable.Spelling<>(format, job);
        this.listener = listener;
        this.position = split.getStart();
        reader.initialize(
                split instanceof MapredSplit ours ? ours.planned() : split,
                MapredTasks.context(
                        job, format.badRecordPolicy().skips() ? MapredTasks.committer(job) : null, reporter));
    }

    /** The planner and the tasks must use the same class, as its name tells which bad records are judged together. */
    static <T> OffsetRecordReader<T> of(RecordFormat<T> format) {
        return new OffsetRecordReader<>(format) {};
    }

    @Override
    public boolean next(LongWritable key, RecordWritable value) throws IOException {
        if (!reader.nextKeyValue()) {
            progress = 1;
            return false;
        }
        long offset = reader.getCurrentKey().get();
        position = offset;
        progress = reader.getProgress();
        key.set(offset);
        value.set(spelling, reader.getCurrentValue(), reader.piece().location(), offset);
        listener.accept(value);
        return true;
    }

    @Override
    public LongWritable createKey() {
        return new LongWritable();
    }

    @Override
    public RecordWritable createValue() {
        return new RecordWritable();
    }

    @Override
    public long getPos() {
        return position;
    }

    @Override
    public float getProgress() {
        return progress;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
