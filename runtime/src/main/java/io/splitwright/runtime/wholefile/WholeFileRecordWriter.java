package io.splitwright.runtime.wholefile;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.compression.Codecs;
import io.splitwright.runtime.output.NamedFiles;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * Writes each record as a file of its own. Its output format initialises it.
 *
 * @param <K> the type of the keys
 * @param <V> the type of the records
 */
public abstract class WholeFileRecordWriter<K, V> extends RecordWriter<K, V> {
    private final boolean compressesByName;
    private @Nullable Codecs codecs;
    private @Nullable NamedFiles files;
    private Consumer<FormatCounter> leftOut = uncounted -> {};

    /** Takes whether a name such as {@code a.gz} asks for compression. The job's compression settings never do. */
    protected WholeFileRecordWriter(boolean compressesByName) {
        this.compressesByName = compressesByName;
    }

    /** Called once before the first record, to make codecs. */
    protected void configure(Configuration conf) {}

    /** The file's path below the output directory. By default it is the key's text. */
    protected String path(K key, V record) {
        if (key == null || key instanceof NullWritable) {
            throw new IllegalArgumentException("A " + record.getClass().getSimpleName() + " has no @FilePath, so its"
                    + " key must name its file. Write it with the relative path as its key.");
        }
        return key.toString();
    }

    /** Hands the record's content to one method of {@code file}. */
    protected abstract void encode(V record, WholeFileSink file) throws IOException;

    final synchronized void initialize(NamedFiles files, TaskAttemptContext context) {
        this.files = files;
        codecs = compressesByName ? new Codecs(context.getConfiguration()) : null;
        leftOut = name -> {
            Counter counter = context.getCounter(name);
            if (counter != null) {
                counter.increment(1);
            }
        };
    }

    @Override
    public final synchronized void write(K key, V record) throws IOException {
        if (files == null) {
            throw new IllegalStateException("A record writer must come from its output format's getRecordWriter.");
        }
        if (record == null) {
            throw new IOException("Cannot write a file for the key " + key + ": the record is null.");
        }
        String path = path(key, record);
        if (path == null) {
            throw new IOException("Cannot write a " + record.getClass().getSimpleName() + " whose @FilePath is null.");
        }
        encode(record, new WholeFileSink(files, path, codecs == null ? null : codecs.forName(path), leftOut));
    }

    @Override
    public final synchronized void close(TaskAttemptContext context) throws IOException {
        if (files != null) {
            files.close(context);
        }
    }
}
