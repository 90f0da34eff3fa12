package io.splitwright.spark.write;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.layout.WholeFiles;
import io.splitwright.runtime.hadoop.output.CommittedOutputFormat;
import io.splitwright.runtime.hadoop.output.PartOutputFormat;
import io.splitwright.runtime.hadoop.output.PartRecordWriter;
import io.splitwright.runtime.hadoop.output.WholeFileOutputFormat;
import io.splitwright.runtime.hadoop.output.WholeFileRecordWriter;
import java.io.IOException;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Writes the job's values in their layout, even if their record was compiled without Hadoop.
 *
 * @param <V> the record type
 */
public final class AnyOutputFormat<V> extends CommittedOutputFormat<Object, V> {
    public AnyOutputFormat() {}

    @Override
    @SuppressWarnings("unchecked") // The job gives it only values of that class.
    public RecordWriter<Object, V> getRecordWriter(TaskAttemptContext context, String folder) throws IOException {
        String type = context.getConfiguration().get(MRJobConfig.OUTPUT_VALUE_CLASS);
        return of((RecordFormat<V>)
                        RecordFormat.named(type, Thread.currentThread().getContextClassLoader()))
                .getRecordWriter(context, folder);
    }

    private CommittedOutputFormat<Object, V> of(RecordFormat<V> format) {
        if (format.layout() instanceof WholeFiles) {
            return new WholeFileOutputFormat<>() {
                @Override
                protected WholeFileRecordWriter<Object, V> newWriter() {
                    return new WholeFileRecordWriter<>(format) {};
                }
            };
        }
        return new PartOutputFormat<>() {
            @Override
            protected PartRecordWriter<Object, V> newWriter() {
                return new PartRecordWriter<>(format) {};
            }
        };
    }
}
