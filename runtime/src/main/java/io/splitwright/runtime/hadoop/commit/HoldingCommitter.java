package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Directory.Kind;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Stands in for Hadoop's default committer, with the same directories. It always runs algorithm 1, which holds files
 * back until the job commits, and makes the moves itself: Hadoop's stumble over a colon in a name, replace files without
 * a word, and are made one at a time.
 */
final class HoldingCommitter extends FileOutputCommitter {
    private static final Logger LOG = LoggerFactory.getLogger(HoldingCommitter.class);

    private final Directory output;

    HoldingCommitter(Path outputPath, TaskAttemptContext context) throws IOException {
        super(outputPath, withAlgorithm1(context));
        output = Stores.directory(outputPath, context.getConfiguration());
    }

    /** A copy, since tasks may share their configuration. */
    static TaskAttemptContext withAlgorithm1(TaskAttemptContext context) {
        Configuration conf = new JobConf(context.getConfiguration());
        conf.setInt(FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
        return new TaskAttemptContextImpl(conf, context.getTaskAttemptID());
    }

    @Override
    public void setupJob(JobContext job) throws IOException {
        output.makeDirectories(committedTasks(job));
    }

    @Override
    public boolean needsTaskCommit(TaskAttemptContext task) throws IOException {
        return output.kind(workOf(task)) != Kind.ABSENT;
    }

    @Override
    public void commitTask(TaskAttemptContext task) throws IOException {
        String committed = committedTasks(task) + "/" + task.getTaskAttemptID().getTaskID();
        task.progress();
        output.delete(committed);
        // Not every object store can rename an empty directory.
        output.deleteIfEmpty(workOf(task));
        if (output.has(workOf(task))) {
            output.move(workOf(task), committed);
        }
    }

    @Override
    public void abortTask(TaskAttemptContext task) throws IOException {
        output.delete(workOf(task));
    }

    @Override
    public void commitJob(JobContext job) throws IOException {
        String parent = committedTasks(job);
        if (output.kind(parent) == Kind.ABSENT) {
            throw new IOException("The job's files have vanished from " + output + "/" + parent + "."
                    + CheckingCommitter.SHARED_OUTPUT);
        }
        List<String> tasks = output.list(parent).stream()
                .filter(task -> !task.equals(PENDING_DIR_NAME))
                .map(task -> parent + "/" + task)
                .toList();
        try (IoThreads threads = IoThreads.forWriting(job.getConfiguration(), output.isLocal())) {
            new FinalMove(output, threads, job).run(tasks);
        }
        cleanUp(job.getConfiguration());
        if (job.getConfiguration().getBoolean(SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, true)) {
            output.delete(SUCCEEDED_FILE_NAME);
            output.create(SUCCEEDED_FILE_NAME).close();
        }
    }

    private void cleanUp(Configuration conf) throws IOException {
        try {
            if (!conf.getBoolean(FILEOUTPUTCOMMITTER_CLEANUP_SKIPPED, false)) {
                output.delete(PENDING_DIR_NAME);
            }
        } catch (IOException e) {
            if (!conf.getBoolean(FILEOUTPUTCOMMITTER_CLEANUP_FAILURES_IGNORED, false)) {
                throw e;
            }
            LOG.warn("{} remains in {}", PENDING_DIR_NAME, output, e);
        }
    }

    @Override
    public void abortJob(JobContext job, JobStatus.State state) throws IOException {
        output.delete(PENDING_DIR_NAME);
    }

    private String workOf(TaskAttemptContext task) {
        return committedTasks(task) + "/" + PENDING_DIR_NAME + "/" + task.getTaskAttemptID();
    }

    private String committedTasks(JobContext job) {
        return PENDING_DIR_NAME + "/" + getJobAttemptPath(job).getName();
    }
}
