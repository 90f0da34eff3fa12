package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Reasons;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;

/**
 * Wraps the configured committer. It lets the job commit only if no two files clash, and takes back what a job that
 * fails has already published. All that it knows is in the {@link Ledger}, since its calls come in different JVMs.
 */
public final class CheckingCommitter extends PathOutputCommitter {
    static final String SHARED_OUTPUT = " Check that no other job writes to the same output directory.";

    private final PathOutputCommitter configured;
    private final Path outputPath;
    private final @Nullable Addition addition;
    /** Where the configured committer publishes: the job's output, or the own directory of an {@link Addition}. */
    private final Directory output;

    private final Ledger ledger;
    private final TaskAttemptID attempt;
    private @Nullable JobCommit jobCommit;

    private CheckingCommitter(Path outputPath, TaskAttemptContext context) throws IOException {
        super(outputPath, context);
        attempt = context.getTaskAttemptID();
        addition = Addition.of(outputPath, context.getConfiguration()).orElse(null);
        Path target = addition == null ? outputPath : addition.homePath();
        configured = configured(target, context);
        this.outputPath = outputPath.getFileSystem(context.getConfiguration()).makeQualified(outputPath);
        output = Stores.directory(target, context.getConfiguration());
        ledger = new Ledger(output, context.getConfiguration().getInt(MRJobConfig.APPLICATION_ATTEMPT_ID, 0));
    }

    public static CheckingCommitter aroundConfigured(Path output, TaskAttemptContext context) throws IOException {
        return new CheckingCommitter(output, context);
    }

    private static PathOutputCommitter configured(Path output, TaskAttemptContext context) throws IOException {
        PathOutputCommitter configured = PathOutputCommitterFactory.createCommitter(output, context);
        if (configured.getClass() == FileOutputCommitter.class) {
            configured = new HoldingCommitter(output, context);
        } else if (configured instanceof FileOutputCommitter) {
            configured = PathOutputCommitterFactory.createCommitter(output, HoldingCommitter.withAlgorithm1(context));
        }
        return configured;
    }

    public PathOutputCommitter configured() {
        return configured;
    }

    public Ledger ledger() {
        return ledger;
    }

    public Directory output() {
        return addition == null ? output : addition.output();
    }

    @Override
    public Path getOutputPath() {
        return outputPath;
    }

    @Override
    public Path getWorkPath() throws IOException {
        return configured.getWorkPath();
    }

    @Override
    public void setupJob(JobContext job) throws IOException {
        of(job).setupJob(job);
    }

    @Override
    public void commitJob(JobContext job) throws IOException {
        of(job).commitJob(job);
    }

    @Override
    public void abortJob(JobContext job, JobStatus.State state) throws IOException {
        of(job).abortJob(job, state);
    }

    /** The local runner makes the job's committer from a copy of the settings that is older than its submission. */
    private synchronized JobCommit of(JobContext job) throws IOException {
        if (jobCommit == null) {
            Configuration conf = job.getConfiguration();
            CheckingCommitter current =
                    addition == null && Addition.of(outputPath, conf).isEmpty()
                            ? this
                            : new CheckingCommitter(outputPath, new TaskAttemptContextImpl(conf, attempt));
            jobCommit = new JobCommit(current, current.addition);
        }
        return jobCommit;
    }

    public static IOException cannotCreate(Directory output, IOException cause) {
        return new IOException("Cannot create the output directory " + output + ": " + Reasons.of(cause), cause);
    }

    @Override
    public void setupTask(TaskAttemptContext task) throws IOException {
        configured.setupTask(task);
    }

    @Override
    public boolean needsTaskCommit(TaskAttemptContext task) throws IOException {
        return configured.needsTaskCommit(task) || ledger.knows(task.getTaskAttemptID());
    }

    @Override
    public void commitTask(TaskAttemptContext task) throws IOException {
        try {
            if (!ledger.hasCommitted(task.getTaskAttemptID())) {
                enterInLedger(task);
            }
            if (configured.needsTaskCommit(task)) {
                configured.commitTask(task);
            }
        } catch (IOException e) {
            throw LocalFailures.note(task.getConfiguration(), e);
        }
    }

    private void enterInLedger(TaskAttemptContext task) throws IOException {
        Directory work = Stores.directory(getWorkPath(), task.getConfiguration());
        boolean hasRejects = !movesEveryName() && work.kind(RejectedRecord.DIRECTORY) != Directory.Kind.ABSENT;
        boolean wroteFiles = ledger.commit(task.getTaskAttemptID(), hasRejects);
        if (!configured.needsTaskCommit(task)) {
            if (wroteFiles) {
                throw new IOException("The files of " + task.getTaskAttemptID() + " have vanished from " + work + "."
                        + SHARED_OUTPUT);
            }
            // An attempt without files must still replace what an earlier one committed.
            work.makeDirectories("");
        }
    }

    @Override
    public void abortTask(TaskAttemptContext task) throws IOException {
        try {
            configured.abortTask(task);
        } finally {
            ledger.forget(task.getTaskAttemptID());
        }
    }

    public boolean movesEveryName() {
        return configured instanceof HoldingCommitter;
    }

    /**
     * YARN would take tasks for recovered whose files its last master deleted on exit, and never recovers the rejected
     * records of maps in a job with reducers.
     */
    @Override
    public boolean isRecoverySupported(JobContext job) {
        return false;
    }

    @Override
    public void recoverTask(TaskAttemptContext task) throws IOException {
        throw new IOException(task.getTaskAttemptID() + " cannot be recovered. Its task must run again.");
    }

    @Override
    public String toString() {
        return "CheckingCommitter around " + configured;
    }
}
