package io.splitwright.runtime.hadoop.chain;

import io.splitwright.runtime.hadoop.fs.IoThreads;
import java.io.IOException;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * The input of a later mapper in a chain. That needs a thread, as a mapper pulls its records, but takes turns with its
 * writer, which waits until the mapper is done with a record. So a record needs no copy.
 */
final class Link extends RecordReader<@Nullable Object, @Nullable Object> {
    private final Configuration conf;
    private final Semaphore given = new Semaphore(0);
    private final Semaphore done = new Semaphore(0);
    private @Nullable Future<?> run;
    private volatile boolean ended;
    private boolean exhausted;
    private @Nullable Object key;
    private @Nullable Object value;

    Link(Configuration conf) {
        this.conf = conf;
    }

    /** Runs the mapper until it asks for its first record. */
    <K, V> void start(IoThreads threads, Mapper<K, V, K, V> mapper, Mapper<K, V, K, V>.Context context)
            throws IOException, InterruptedException {
        run = threads.submit(() -> {
            try {
                mapper.run(context);
                return mapper;
            } finally {
                ended = true;
                done.release();
            }
        });
        done.acquire();
        throwIfFailed();
    }

    void write(@Nullable Object nextKey, @Nullable Object nextValue) throws IOException, InterruptedException {
        key = own(nextKey);
        value = own(nextValue);
        takeTurn();
    }

    /** Runs the mapper to its end. */
    void finish() throws IOException, InterruptedException {
        exhausted = true;
        takeTurn();
    }

    /** Mappers reuse their Writables, and Hadoop's chain lets the next one keep or change them. */
    private @Nullable Object own(@Nullable Object object) {
        return object instanceof Writable writable && !(object instanceof NullWritable || object instanceof Record)
                ? WritableUtils.clone(writable, conf)
                : object;
    }

    private void takeTurn() throws IOException, InterruptedException {
        if (!ended) {
            given.release();
            done.acquire();
        }
        throwIfFailed();
    }

    private void throwIfFailed() throws IOException {
        if (ended && run != null) {
            IoThreads.await(run);
        }
    }

    @Override
    public boolean nextKeyValue() throws InterruptedException {
        if (!exhausted) {
            done.release();
            given.acquire();
        }
        return !exhausted;
    }

    @Override
    public @Nullable Object getCurrentKey() {
        return key;
    }

    @Override
    public @Nullable Object getCurrentValue() {
        return value;
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) {}

    @Override
    public float getProgress() {
        return 0;
    }

    @Override
    public void close() {}
}
