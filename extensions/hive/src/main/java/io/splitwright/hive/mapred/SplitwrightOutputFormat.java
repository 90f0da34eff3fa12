package io.splitwright.hive.mapred;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.json.RecordJson;
import io.splitwright.runtime.format.layout.WholeFiles;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.hadoop.Defaults;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.commit.Addition;
import io.splitwright.runtime.hadoop.commit.CheckingCommitter;
import io.splitwright.runtime.hadoop.output.CommittedOutputFormat;
import io.splitwright.runtime.hadoop.output.PartOutputFormat;
import io.splitwright.runtime.hadoop.output.PartRecordWriter;
import io.splitwright.runtime.hadoop.output.WholeFileOutputFormat;
import io.splitwright.runtime.hadoop.output.WholeFileRecordWriter;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.CharacterCodingException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileOutputCommitter;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * Writes the record that the setting {@code splitwright.output.record} names, or else {@code splitwright.record}. A value
 * may be such a record, a {@link RecordWritable}, or a {@code Text} with its JSON. Where the value is empty, the key is
 * taken instead: Hadoop Streaming makes a key of a line that has no tab.
 */
public final class SplitwrightOutputFormat implements OutputFormat<Object, Object> {
    @Override
    public void checkOutputSpecs(FileSystem ignored, JobConf job) throws IOException {
        wrapped(MapredRecords.output(job)).checkOutputSpecs(new JobContextImpl(job, null));
        // This API does not ask a format for its committer, but a job is submitted with this very configuration.
        if (job.getOutputCommitter().getClass() != FileOutputCommitter.class) {
            return;
        }
        if (job.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME).equals(MRConfig.LOCAL_FRAMEWORK_NAME)) {
            // The local runner has chosen the job's committer by now, and the tasks' must be the same.
            requireStockCommit(job);
            Defaults.holdOutputBack(job);
        } else {
            job.setOutputCommitter(MapredCommitter.class);
        }
    }

    /** The stock committer knows neither how to add to an output, nor where another committer's tasks write. */
    private static void requireStockCommit(JobConf job) throws IOException {
        CheckingCommitter ours = CheckingCommitter.aroundConfigured(
                FileOutputFormat.getOutputPath(job), MapredTasks.context(job, null, null));
        if (!ours.movesEveryName() || Addition.SETTING.get(new HadoopSettings(job), false)) {
            throw new IOException(
                    "Run locally, this job would not be committed as its settings ask. Add -D mapred.output.committer.class="
                            + MapredCommitter.class.getName());
        }
    }

    @Override
    public RecordWriter<Object, Object> getRecordWriter(
            FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException {
        JobConf conf = new JobConf(job);
        // The writer adds the task's kind and number again.
        conf.set("mapreduce.output.basename", name.replaceFirst("(-[mr])?-\\d+$", ""));
        return new Writer<>(MapredRecords.output(conf), MapredTasks.context(conf, null, progress));
    }

    private static <T> CommittedOutputFormat<Object, T> wrapped(RecordFormat<T> format) {
        if (format.layout() instanceof WholeFiles) {
            return new WholeFileOutputFormat<>() {
                @Override
                protected WholeFileRecordWriter<Object, T> newWriter() {
                    return new WholeFileRecordWriter<>(format) {};
                }
            };
        }
        return new PartOutputFormat<>() {
            @Override
            protected PartRecordWriter<Object, T> newWriter() {
                return new PartRecordWriter<>(format) {};
            }
        };
    }

    private static final class Writer<T> implements RecordWriter<Object, Object> {
        private final RecordFormat<T> format;
        private final Class<T> type;
        private final TaskAttemptContext context;
        private final org.apache.hadoop.mapreduce.RecordWriter<Object, T> writer;
        private @Nullable RecordJson<T> json;

        Writer(RecordFormat<T> format, TaskAttemptContext context) throws IOException {
            this.format = format;
            this.type = format.schema().type();
            this.context = context;
            this.writer = wrapped(format).getRecordWriter(context);
        }

        @Override
        public void write(Object key, @Nullable Object value) throws IOException {
            boolean keyAlone = value == null
                    || value instanceof NullWritable
                    || (value instanceof Text text && text.getLength() == 0);
            T record = recordOf(value == null || keyAlone ? key : value);
            try {
                writer.write(keyAlone ? NullWritable.get() : key, record);
            } catch (InterruptedException e) {
                throw interrupted();
            }
        }

        private T recordOf(Object given) throws IOException {
            Object value = given instanceof RecordWritable held ? held.get() : given;
            if (type.isInstance(value)) {
                return type.cast(value);
            } else if (!(value instanceof Text line)) {
                throw new IOException("Cannot write a " + value.getClass().getName() + " as a " + type.getName()
                        + ". Give such a record or a Text with its JSON, or set " + MapredRecords.OUTPUT_RECORD + ".");
            } else {
                return parse(line);
            }
        }

        private T parse(Text line) throws IOException {
            if (json == null) {
                json = MapredRecords.json(format, context.getConfiguration());
            }
            try {
                return json.fromJson(Text.decode(line.getBytes(), 0, line.getLength(), false));
            } catch (CharacterCodingException e) {
                throw refusal(line, "It is not UTF-8", e);
            } catch (IllegalArgumentException e) {
                throw refusal(line, e.getMessage(), e);
            }
        }

        private IOException refusal(Text line, @Nullable String reason, Exception cause) {
            String text = line.toString();
            return LocalFailures.note(
                    context.getConfiguration(),
                    new IOException(
                            text.isBlank()
                                    ? "Cannot write an empty line as a " + type.getSimpleName()
                                            + ". Print one line of JSON for each record, and nothing else."
                                    : "Cannot write the line " + Excerpts.quote(text) + " as a " + type.getSimpleName()
                                            + ". " + reason,
                            cause));
        }

        @Override
        public void close(Reporter reporter) throws IOException {
            try {
                writer.close(context);
            } catch (InterruptedException e) {
                throw interrupted();
            }
        }

        private static IOException interrupted() {
            Thread.currentThread().interrupt();
            return new InterruptedIOException("Interrupted while writing");
        }
    }
}
