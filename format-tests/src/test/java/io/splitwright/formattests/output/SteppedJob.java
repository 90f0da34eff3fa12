package io.splitwright.formattests.output;

import static io.splitwright.formattests.support.LocalJobs.hadoopPath;

import io.splitwright.formattests.support.Tasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/**
 * The commit protocol, one call at a time, for what the local runner never does: retries, twins and restarts. As on a
 * cluster or on Spark, the job's committer, each task's and each writer come from separate instances of the format.
 */
final class SteppedJob<V> {
    private final Supplier<OutputFormat<Object, V>> formats;
    private final Configuration conf;

    SteppedJob(Supplier<OutputFormat<Object, V>> formats, Configuration conf, Path output)
            throws IOException, InterruptedException {
        this(formats, conf, hadoopPath(output));
    }

    SteppedJob(Supplier<OutputFormat<Object, V>> formats, Configuration conf, org.apache.hadoop.fs.Path output)
            throws IOException, InterruptedException {
        this.formats = formats;
        this.conf = conf;
        conf.set(FileOutputFormat.OUTDIR, output.toString());
        master().setupJob(context());
    }

    TaskAttemptContext context() {
        return Tasks.attempt(conf, 0, 0);
    }

    OutputCommitter master() throws IOException, InterruptedException {
        return formats.get().getOutputCommitter(context());
    }

    Attempt start(int task, int attempt) throws IOException, InterruptedException {
        return new Attempt(Tasks.attempt(conf, task, attempt));
    }

    /** Runs a task's first attempt to its end. */
    void run(int task, List<V> records) throws IOException, InterruptedException {
        start(task, 0).write(records).commit();
    }

    void commit() throws IOException, InterruptedException {
        master().commitJob(context());
    }

    void abort() throws IOException, InterruptedException {
        master().abortJob(context(), JobStatus.State.FAILED);
    }

    final class Attempt {
        private final TaskAttemptContext context;
        private final OutputCommitter committer;
        private RecordWriter<Object, V> writer;

        private Attempt(TaskAttemptContext context) throws IOException, InterruptedException {
            this.context = context;
            committer = formats.get().getOutputCommitter(context);
            committer.setupTask(context);
        }

        /** The context that a map task initialises its reader with. */
        <K, R> TaskAttemptContext mapContext(RecordReader<K, R> reader, InputSplit split) {
            return new MapContextImpl<K, R, Object, V>(
                    conf,
                    context.getTaskAttemptID(),
                    reader,
                    null,
                    committer,
                    new TaskAttemptContextImpl.DummyReporter(),
                    split);
        }

        Attempt write(List<V> records) throws IOException, InterruptedException {
            if (writer == null) {
                writer = formats.get().getRecordWriter(context);
            }
            for (V record : records) {
                writer.write(null, record);
            }
            return this;
        }

        Attempt close() throws IOException, InterruptedException {
            if (writer != null) {
                writer.close(context);
            }
            return this;
        }

        /** Writes and closes, and closes after a failure too, as engines do. */
        void writeAndClose(List<V> records) throws IOException, InterruptedException {
            try {
                write(records);
            } finally {
                close();
            }
        }

        void commit() throws IOException, InterruptedException {
            close().commitUnclosed();
        }

        void commitUnclosed() throws IOException {
            if (committer.needsTaskCommit(context)) {
                committer.commitTask(context);
            }
        }

        void abort() throws IOException, InterruptedException {
            formats.get().getOutputCommitter(context).abortTask(context);
        }
    }
}
