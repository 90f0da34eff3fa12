package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.LocalFailures;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Writes one file for each record, at the record's relative path below the job's output directory.
 *
 * @param <K> the type of the keys, which name the files of records that have no path
 * @param <V> the type of the records
 */
public abstract class WholeFileOutputFormat<K, V> extends CommittedOutputFormat<K, V> {
    protected abstract WholeFileRecordWriter<K, V> newWriter();

    @Override
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException {
        Configuration conf = context.getConfiguration();
        WholeFileRecordWriter<K, V> writer = newWriter();
        try {
            writer.prepare(context);
            writer.initialize(openNamedFiles(context));
        } catch (RuntimeException e) {
            throw LocalFailures.note(conf, e);
        }
        return writer;
    }
}
