package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.sink.PartLayout;
import io.splitwright.runtime.format.sink.PartSink;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * Gives Hadoop's records to a format's {@link PartSink}.
 *
 * @param <K> the type of the keys, which are ignored
 * @param <V> the record type
 */
public abstract class PartRecordWriter<K, V> extends RecordWriter<K, V> {
    final PartLayout<V> layout;
    private @Nullable Open<V> open;

    private record Open<V>(PartSink<V> sink, PartFiles parts, Configuration conf) {}

    protected PartRecordWriter(RecordFormat<V> format) {
        this(SplittableLayout.of(format.layout()));
    }

    protected PartRecordWriter(PartLayout<V> layout) {
        this.layout = layout;
    }

    final void open(PartSink<V> sink, PartFiles parts, TaskAttemptContext context) throws IOException {
        try {
            sink.open(
                    context.getTaskAttemptID().getTaskID().toString(),
                    folder -> parts.create(folder, layout.extension()));
            open = new Open<>(sink, parts, context.getConfiguration());
        } catch (IOException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        } finally {
            if (open == null) {
                parts.abandon();
            }
        }
    }

    @Override
    public final void write(K key, V record) throws IOException {
        Open<V> file = open;
        if (file == null) {
            throw new IOException("The writer is not open: it is closed, or did not come from its output format.");
        }
        try {
            file.sink.write(record);
        } catch (IOException e) {
            throw LocalFailures.note(file.conf, e);
        }
    }

    @Override
    public final void close(TaskAttemptContext context) throws IOException {
        Open<V> file = open;
        open = null;
        if (file == null) {
            return;
        }

        try (PartSink<V> sink = file.sink) {
            file.parts.close(context, sink::finish);
        } catch (IOException e) {
            throw LocalFailures.note(file.conf, e);
        }
    }
}
