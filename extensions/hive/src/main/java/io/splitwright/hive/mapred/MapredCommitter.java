package io.splitwright.hive.mapred;

import io.splitwright.runtime.hadoop.commit.CheckingCommitter;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileOutputCommitter;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobContext;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;

/**
 * Commits a job of the old API as our output formats commit any other. It is a {@code FileOutputCommitter}, since only
 * then does Hadoop give tasks a work directory for their side files.
 */
public final class MapredCommitter extends FileOutputCommitter {
    private @Nullable CheckingCommitter ofJob;

    /** One for all of a job's calls, as it remembers whether the output was refused. */
    private synchronized CheckingCommitter ofJob(JobContext job) throws IOException {
        if (ofJob == null) {
            TaskAttemptID attempt =
                    new TaskAttemptID(new org.apache.hadoop.mapreduce.TaskID(job.getJobID(), TaskType.MAP, 0), 0);
            ofJob = CheckingCommitter.aroundConfigured(
                    FileOutputFormat.getOutputPath(job.getJobConf()),
                    new TaskAttemptContextImpl(job.getJobConf(), attempt));
        }
        return ofJob;
    }

    private static CheckingCommitter ofTask(TaskAttemptContext task) throws IOException {
        return CheckingCommitter.aroundConfigured(FileOutputFormat.getOutputPath(task.getJobConf()), task);
    }

    @Override
    public void setupJob(JobContext job) throws IOException {
        ofJob(job).setupJob(job);
    }

    @Override
    public void commitJob(JobContext job) throws IOException {
        ofJob(job).commitJob(job);
    }

    @Override
    public void abortJob(JobContext job, int state) throws IOException {
        ofJob(job)
                .abortJob(
                        job,
                        state == JobStatus.State.KILLED.getValue() ? JobStatus.State.KILLED : JobStatus.State.FAILED);
    }

    @Override
    public boolean isCommitJobRepeatable(JobContext job) throws IOException {
        return ofJob(job).isCommitJobRepeatable(job);
    }

    @Override
    public boolean isRecoverySupported(JobContext job) throws IOException {
        return ofJob(job).isRecoverySupported(job);
    }

    @Override
    public Path getTaskAttemptPath(TaskAttemptContext task) throws IOException {
        return ofTask(task).getWorkPath();
    }

    @Override
    public Path getWorkPath(TaskAttemptContext task, Path output) throws IOException {
        return getTaskAttemptPath(task);
    }

    @Override
    public void setupTask(TaskAttemptContext task) throws IOException {
        ofTask(task).setupTask(task);
    }

    @Override
    public boolean needsTaskCommit(TaskAttemptContext task) throws IOException {
        return ofTask(task).needsTaskCommit(task);
    }

    @Override
    public void commitTask(TaskAttemptContext task) throws IOException {
        ofTask(task).commitTask(task);
    }

    @Override
    public void abortTask(TaskAttemptContext task) throws IOException {
        ofTask(task).abortTask(task);
    }
}
