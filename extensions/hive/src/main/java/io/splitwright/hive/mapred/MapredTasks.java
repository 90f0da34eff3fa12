package io.splitwright.hive.mapred;

import io.splitwright.runtime.hadoop.commit.CheckingCommitter;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileOutputCommitter;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.counters.GenericCounter;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/** Shows a task of the old API to code that was written for the new one. */
final class MapredTasks {
    private MapredTasks() {}

    /** Takes the task's reporter, if it has one. */
    static TaskAttemptContext context(
            JobConf job, @Nullable OutputCommitter committer, @Nullable Progressable progress) {
        TaskAttemptID attempt = TaskAttemptID.forName(job.get(MRJobConfig.TASK_ATTEMPT_ID));
        return new MapContextImpl<>(
                job,
                attempt == null ? new TaskAttemptID() : attempt,
                null,
                null,
                committer,
                new Relay(progress == null ? Reporter.NULL : progress),
                null);
    }

    /** A committer whose work directory is the task's; null if the task commits no files. */
    static @Nullable OutputCommitter committer(JobConf job) throws IOException {
        Path output = FileOutputFormat.getOutputPath(job);
        if (output == null || job.get(MRJobConfig.TASK_ATTEMPT_ID) == null) {
            return null;
        }
        TaskAttemptContext task = context(job, null, null);
        OutputCommitter configured = job.getOutputCommitter();
        if (configured instanceof MapredCommitter) {
            return CheckingCommitter.aroundConfigured(output, task);
        }
        return configured instanceof FileOutputCommitter
                ? new org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter(output, task)
                : null;
    }

    private static final class Relay extends StatusReporter {
        private final Progressable progress;
        private final Reporter reporter;

        Relay(Progressable progress) {
            this.progress = progress;
            this.reporter = progress instanceof Reporter given ? given : Reporter.NULL;
        }

        @Override
        public Counter getCounter(Enum<?> name) {
            return Objects.<Counter>requireNonNullElseGet(reporter.getCounter(name), GenericCounter::new);
        }

        @Override
        public Counter getCounter(String group, String name) {
            return Objects.<Counter>requireNonNullElseGet(reporter.getCounter(group, name), GenericCounter::new);
        }

        @Override
        public void progress() {
            progress.progress();
        }

        @Override
        public float getProgress() {
            return reporter.getProgress();
        }

        @Override
        public void setStatus(String status) {
            reporter.setStatus(status);
        }
    }
}
