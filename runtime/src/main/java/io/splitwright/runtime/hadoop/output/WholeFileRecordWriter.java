package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.layout.WholeFiles;
import io.splitwright.runtime.format.wholefile.Folder;
import io.splitwright.runtime.format.wholefile.FolderSink;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * Gives Hadoop's records to a format's {@link FolderSink}. Its output format initialises it.
 *
 * @param <K> the type of the keys, which name the files of records that have no path
 * @param <V> the record type
 */
public abstract class WholeFileRecordWriter<K, V> extends RecordWriter<K, V> {
    private final WholeFiles<V> layout;
    private @Nullable FolderSink<V> sink;
    private @Nullable Folder files;
    private @Nullable Ending ending;

    /** Completes the files, and declares them to the committer. */
    interface Ending {
        void run(TaskAttemptContext context) throws IOException;
    }

    protected WholeFileRecordWriter(RecordFormat<V> format) {
        layout = (WholeFiles<V>) format.layout();
    }

    final synchronized void prepare(TaskAttemptContext context) {
        Configuration conf = context.getConfiguration();
        sink = layout.newSink(new HadoopSettings(conf), new HadoopCodecs(conf), name -> {
            Counter counter = context.getCounter(name);
            if (counter != null) {
                counter.increment(1);
            }
        });
    }

    final synchronized void initialize(Folder opened, Ending end) {
        files = opened;
        ending = end;
    }

    @Override
    public final synchronized void write(K key, V record) throws IOException {
        if (files == null || sink == null) {
            throw new IllegalStateException("A record writer must come from its output format's getRecordWriter.");
        }
        if (ending == null) {
            throw new IOException("Cannot write a file for the key " + key + ": the writer is closed.");
        }
        if (record == null) {
            throw new IOException("Cannot write a file for the key " + key + ": the record is null.");
        }
        sink.write(record, () -> pathOf(key, record), files);
    }

    private String pathOf(K key, V record) {
        if (key == null || key instanceof NullWritable) {
            throw new IllegalArgumentException("A " + record.getClass().getSimpleName() + " has no @FilePath, so its"
                    + " key must name its file. Write it with the relative path as its key.");
        }
        return key.toString();
    }

    @Override
    public final synchronized void close(TaskAttemptContext context) throws IOException {
        Ending end = ending;
        ending = null;
        if (end != null) {
            end.run(context);
        }
    }
}
