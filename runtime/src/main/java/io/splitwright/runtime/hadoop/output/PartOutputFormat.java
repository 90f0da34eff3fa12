package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.sink.PartSink;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.io.IOException;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Writes each task's records to one part file, or one in each partition, compressed as the job says.
 *
 * @param <K> the type of the keys, which are ignored
 * @param <V> the record type
 */
public abstract class PartOutputFormat<K, V> extends CommittedOutputFormat<K, V> {
    protected abstract PartRecordWriter<K, V> newWriter();

    @Override
    public final RecordWriter<K, V> getRecordWriter(TaskAttemptContext context, String folder) throws IOException {
        PartRecordWriter<K, V> writer = newWriter();
        Settings settings = new HadoopSettings(context.getConfiguration());
        PartSink<V> sink = new PartSink<>(writer.layout, settings);
        writer.open(sink, openPartFiles(context, folder, !writer.layout.compressesItself()), context);
        return writer;
    }
}
