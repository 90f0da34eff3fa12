package io.splitwright.runtime.output;

import io.splitwright.runtime.directory.Directory;
import io.splitwright.runtime.directory.Directory.Kind;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.Progressable;

/**
 * Stands in for Hadoop's default committer. It always runs algorithm 1, which holds files back until the job commits,
 * and does the last move itself: Hadoop's stumbles over a colon in a name, replaces files without a word, and makes
 * one call at a time.
 */
final class HoldingCommitter extends FileOutputCommitter {
    private final Directory output;

    HoldingCommitter(Path outputPath, TaskAttemptContext context) throws IOException {
        super(outputPath, withAlgorithm1(context));
        output = Directory.at(outputPath, context.getConfiguration());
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
    public void commitJob(JobContext job) throws IOException {
        String tasks = committedTasks(job);
        // Only an engine that skips the check for an existing output gets here with older files, and means to replace.
        boolean replaces = OutputNames.holdsData(output.list(""));
        try (IoThreads threads = new IoThreads(job.getConfiguration())) {
            for (String task : output.list(tasks)) {
                if (!task.equals(PENDING_DIR_NAME)) {
                    new Merge(job, threads, tasks + "/" + task, replaces).directory("");
                    output.delete(tasks + "/" + task);
                }
            }
        }
        super.commitJob(job);
    }

    private String committedTasks(JobContext job) {
        return PENDING_DIR_NAME + "/" + getJobAttemptPath(job).getName();
    }

    /** Moves one committed task's files into the output. */
    private final class Merge {
        private final JobContext job;
        private final IoThreads threads;
        private final String task;
        private final boolean replaces;

        Merge(JobContext job, IoThreads threads, String task, boolean replaces) {
            this.job = job;
            this.threads = threads;
            this.task = task;
            this.replaces = replaces;
        }

        void directory(String directory) throws IOException {
            Queue<String> shared = new ConcurrentLinkedQueue<>();
            Queue<Future<?>> running = new ArrayDeque<>();
            for (String entry : output.list(directory.isEmpty() ? task : task + "/" + directory)) {
                String name = Directory.join(directory, entry);
                if (output.isLocal()) {
                    move(name, shared);
                } else {
                    if (running.size() == threads.width()) {
                        IoThreads.await(running.remove());
                    }
                    running.add(threads.submit(() -> {
                        move(name, shared);
                        return name;
                    }));
                }
                if (job instanceof Progressable progress) {
                    progress.progress();
                }
            }
            for (Future<?> move : running) {
                IoThreads.await(move);
            }
            for (String name : shared) {
                directory(name);
            }
        }

        /** Moves a file or a whole directory, or adds a directory that the output has already to {@code shared}. */
        private void move(String name, Queue<String> shared) throws IOException {
            String source = task + "/" + name;
            Kind present = output.kind(name);
            if (present == Kind.DIRECTORY && output.kind(source) == Kind.DIRECTORY) {
                shared.add(name);
                return;
            }
            if (present != Kind.ABSENT) {
                if (!replaces) {
                    throw new IOException(
                            "Two tasks write \"" + name + "\" in " + output + ". Give each its own path.");
                }
                output.delete(name);
            }
            try {
                output.move(source, name);
            } catch (IOException e) {
                throw new IOException("Cannot move \"" + name + "\" into " + output + ": " + e, e);
            }
        }
    }
}
