package io.splitwright.runtime.splittable;

import io.splitwright.runtime.output.CommittedOutputFormat;
import java.io.IOException;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Writes each task's records to one part file, compressed as the job says.
 *
 * @param <K> the type of the keys, which are ignored
 * @param <V> the type of the records
 */
public abstract class SplittableOutputFormat<K, V> extends CommittedOutputFormat<K, V> {
    protected abstract SplittableRecordWriter<K, V> newWriter();

    /** The end of a part file's name, such as {@code .csv}. */
    protected String extension() {
        return "";
    }

    @Override
    public final RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException {
        SplittableRecordWriter<K, V> writer = newWriter();
        writer.prepare(context.getConfiguration());
        writer.open(openPartFile(context, extension()), context);
        return writer;
    }
}
