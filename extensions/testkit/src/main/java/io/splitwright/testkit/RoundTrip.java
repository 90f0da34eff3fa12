package io.splitwright.testkit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes records through an output format and its committer, reads them back, and reports those that differ. Records
 * are compared by content and in any order, and decimals by value. Instances are immutable.
 *
 * <pre>{@code
 * RoundTrip.of(new TripOutputFormat<>(), new TripInputFormat()).check(trips).assertExact();
 * }</pre>
 *
 * @param <K> the type of the keys that are written
 * @param <V> the type of the records
 */
public final class RoundTrip<K, V> {
    private final OutputFormat<K, V> output;
    private final Subject<V> input;
    private final @Nullable Function<? super V, ? extends K> keyOf;

    private RoundTrip(OutputFormat<K, V> output, Subject<V> input, @Nullable Function<? super V, ? extends K> keyOf) {
        this.output = output;
        this.input = input;
        this.keyOf = keyOf;
    }

    public static <K, V> RoundTrip<K, V> of(OutputFormat<K, V> output, InputFormat<?, V> input) {
        return of(output, input, new Configuration());
    }

    /** A check that gives both formats a copy of {@code conf}. */
    public static <K, V> RoundTrip<K, V> of(OutputFormat<K, V> output, InputFormat<?, V> input, Configuration conf) {
        Subject<V> subject = Subject.of(input, conf);
        ReflectionUtils.setConf(output, subject.conf());
        return new RoundTrip<>(output, subject, null);
    }

    /** Writes each record with a key, where the format needs one. By default the key is null. */
    public RoundTrip<K, V> keyedBy(Function<? super V, ? extends K> key) {
        return new RoundTrip<>(output, input, key);
    }

    /** Compares what {@code view} gives for each record, to leave out a component such as an {@code @Offset}. */
    public RoundTrip<K, V> comparing(Function<? super V, ?> view) {
        return new RoundTrip<>(output, input.comparing(view), keyOf);
    }

    /**
     * Writes to a temporary directory, which it removes again.
     *
     * @throws IOException if the writer refuses a record, or the reader refuses what was written
     */
    public RoundTripReport check(List<? extends V> records) throws IOException, InterruptedException {
        if (records.isEmpty()) {
            throw new IllegalArgumentException("A round trip needs at least one record");
        }
        try (Scratch scratch = new Scratch()) {
            JobConf conf = new JobConf(input.conf());
            scratch.takeRejected(conf);
            Path directory = scratch.resolve("records");
            conf.set(FileOutputFormat.OUTDIR, directory.toString());
            Inputs.setLiteral(conf, directory);
            TaskAttemptContext task =
                    new TaskAttemptContextImpl(conf, new TaskAttemptID("testkit", 1, TaskType.MAP, 0, 0));
            write(records, task);
            try (RecordCursor<V> cursor =
                    new RecordCursor<>(input.format(), conf, input.format().getSplits(task))) {
                return compare(records, cursor);
            }
        }
    }

    private void write(List<? extends V> records, TaskAttemptContext task) throws IOException, InterruptedException {
        output.checkOutputSpecs(task);
        OutputCommitter committer = output.getOutputCommitter(task);
        committer.setupJob(task);
        committer.setupTask(task);
        RecordWriter<K, V> writer = output.getRecordWriter(task);
        try {
            for (V record : records) {
                writer.write(keyOf == null ? null : keyOf.apply(record), record);
            }
        } finally {
            writer.close(task);
        }
        if (committer.needsTaskCommit(task)) {
            committer.commitTask(task);
        }
        committer.commitJob(task);
    }

    private RoundTripReport compare(List<? extends V> written, RecordCursor<V> read)
            throws IOException, InterruptedException {
        Map<String, Integer> awaited = new HashMap<>();
        for (V record : written) {
            awaited.merge(render(record, Rendering.BY_VALUE), 1, Integer::sum);
        }
        List<String> unexpected = new ArrayList<>();
        while (read.next()) {
            if (!take(awaited, read.value())) {
                unexpected.add(render(read.value(), Rendering.SHORT));
            }
        }
        Exception failure = read.failure();
        if (failure != null) {
            throw new IOException("What was written cannot be read back: " + Phrases.cause(failure), failure);
        }
        List<String> missing = new ArrayList<>();
        for (V record : written) {
            if (take(awaited, record)) {
                missing.add(render(record, Rendering.SHORT));
            }
        }
        return new RoundTripReport(written.size(), missing, unexpected);
    }

    private boolean take(Map<String, Integer> counts, V record) throws IOException {
        String text = render(record, Rendering.BY_VALUE);
        boolean present = counts.containsKey(text);
        counts.computeIfPresent(text, (unused, count) -> count == 1 ? null : count - 1);
        return present;
    }

    private String render(V record, Rendering rendering) throws IOException {
        return rendering.of(input.view().apply(record));
    }
}
