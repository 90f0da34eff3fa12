package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Reasons;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.fs.Gate;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.runtime.hadoop.reject.Census;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.apache.hadoop.util.Progressable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Wraps the configured committer. It lets the job commit only if no two files clash, and takes back what a job that
 * fails has already published. All that it knows is in the {@link Ledger}, since its calls come in different JVMs.
 */
public final class CheckingCommitter extends PathOutputCommitter {
    static final String SHARED_OUTPUT = " Check that no other job writes to the same output directory.";

    private static final Logger LOG = LoggerFactory.getLogger(CheckingCommitter.class);

    private final PathOutputCommitter configured;
    private final Path outputPath;
    private final Directory output;
    private final Ledger ledger;
    private final ExitCleanUp exitCleanUp = new ExitCleanUp();
    private volatile boolean refused;

    private CheckingCommitter(PathOutputCommitter configured, Path outputPath, TaskAttemptContext context)
            throws IOException {
        super(outputPath, context);
        this.configured = configured;
        this.outputPath = outputPath.getFileSystem(context.getConfiguration()).makeQualified(outputPath);
        output = Stores.directory(outputPath, context.getConfiguration());
        ledger = new Ledger(output, context.getConfiguration().getInt(MRJobConfig.APPLICATION_ATTEMPT_ID, 0));
    }

    public static CheckingCommitter aroundConfigured(Path output, TaskAttemptContext context) throws IOException {
        PathOutputCommitter configured = PathOutputCommitterFactory.createCommitter(output, context);
        if (configured.getClass() == FileOutputCommitter.class) {
            configured = new HoldingCommitter(output, context);
        } else if (configured instanceof FileOutputCommitter) {
            configured = PathOutputCommitterFactory.createCommitter(output, HoldingCommitter.withAlgorithm1(context));
        }
        return new CheckingCommitter(configured, output, context);
    }

    public PathOutputCommitter configured() {
        return configured;
    }

    public Ledger ledger() {
        return ledger;
    }

    public Directory output() {
        return output;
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
        Claim claim = Claim.of(output, job);
        exitCleanUp.arm(job, () -> cleanUpOnExit(claim, job));
        try {
            Gate.pass(() -> begin(claim, job));
        } catch (FileAlreadyExistsException e) {
            refused = true;
            throw LocalFailures.note(job.getConfiguration(), e);
        } catch (IOException e) {
            throw LocalFailures.note(job.getConfiguration(), cannotCreate(output, e));
        }
    }

    private void begin(Claim claim, JobContext job) throws IOException {
        if (!movesEveryName()) {
            PathSettings.requireSpelledByLocale(outputPath, job.getConfiguration());
        }
        claim.requireFree();
        // S3A's directory committer may insist that the output does not exist. Others may delete what is in it.
        boolean setsUpFirst = OutputNames.isStaging(configured.getClass());
        if (setsUpFirst) {
            configured.setupJob(job);
        }
        claim.take();
        boolean heldFiles = OutputNames.holdsData(output.list(""));
        if (!setsUpFirst) {
            configured.setupJob(job);
        }
        ledger.begin(heldFiles);
    }

    public static IOException cannotCreate(Directory output, IOException cause) {
        return new IOException("Cannot create the output directory " + output + ": " + Reasons.of(cause), cause);
    }

    /** Leaves the output whole if the job has committed, and else as if the job had never started. */
    private void cleanUpOnExit(Claim claim, JobContext job) throws IOException {
        if (claim.isHeld()) {
            abortJob(job, JobStatus.State.KILLED);
            if (claim.isExclusive() && output.list("").isEmpty()) {
                output.delete("");
            }
        }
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

    @Override
    public void commitJob(JobContext job) throws IOException {
        boolean committed = false;
        Claim claim = Claim.of(output, job);
        try {
            Census.judgeAll(job);
            Collection<String> atRisk = checkNames(job);
            // After the lists are read, so that it vouches for them too.
            if (!ledger.isRunning() || !claim.isHeld()) {
                throw new IOException("The job's " + Ledger.DIRECTORY + " directory has vanished from " + output
                        + ", and files of its tasks may have too." + SHARED_OUTPUT);
            }
            if (movesEveryName()) {
                ledger.beginCommit();
                configured.commitJob(job);
            } else {
                // Its moves cannot be stopped one by one.
                Gate.pass(() -> configured.commitJob(job));
            }
            checkArrived(atRisk);
            ledger.end();
            committed = true;
        } catch (IOException e) {
            throw LocalFailures.note(job.getConfiguration(), e);
        } finally {
            if (!committed) {
                takeBackQuietly(claim, job);
            }
        }
        try {
            output.delete(Ledger.DIRECTORY);
        } catch (IOException e) {
            LOG.warn("The job is committed, but {} remains in {}", Ledger.DIRECTORY, output, e);
        }
        exitCleanUp.disarm();
    }

    /** Fails on a clash, and gives one name of each kind that a committer might pass over as hidden. */
    private Collection<String> checkNames(JobContext job) throws IOException {
        try (IoThreads threads = IoThreads.forWriting(job.getConfiguration(), output.isLocal())) {
            return checkNames(ledger.committed(threads), job);
        }
    }

    private Collection<String> checkNames(Ledger.Committed committed, JobContext job) throws IOException {
        ClashCheck check = new ClashCheck(committed.names(), output.toString());
        Map<Integer, String> hidden = new TreeMap<>();
        committed.names().forEach((name, task) -> {
            check.add(name, task);
            hidden.putIfAbsent(OutputNames.hiddenKind(name), name);
            if (job instanceof Progressable progress) {
                progress.progress();
            }
        });
        hidden.remove(OutputNames.NOT_HIDDEN);
        List<String> atRisk = new ArrayList<>(hidden.values());
        if (committed.hasRejects()) {
            atRisk.add(RejectedRecord.DIRECTORY);
        }
        return movesEveryName() ? List.of() : atRisk;
    }

    private void checkArrived(Collection<String> names) throws IOException {
        for (String name : names) {
            if (output.kind(name) == Directory.Kind.ABSENT) {
                throw new IOException("The committer " + configured.getClass().getName() + " dropped \"" + name
                        + "\" from " + output + ", as it may any name that starts with _ or a dot. Use other names or"
                        + " another committer.");
            }
        }
    }

    public boolean movesEveryName() {
        return configured instanceof HoldingCommitter;
    }

    /**
     * YARN's master calls this whenever it exits: also after a commit, when its successor is already running, and when
     * the output turned out to be another job's.
     */
    @Override
    public void abortJob(JobContext job, JobStatus.State state) throws IOException {
        try {
            if (!refused && !Claim.of(output, job).isAnothers()) {
                abortOwn(job, state);
            }
        } finally {
            exitCleanUp.disarm();
        }
    }

    private void abortOwn(JobContext job, JobStatus.State state) throws IOException {
        List<Ledger> runs = Ledger.allRunning(output);
        if (runs.stream().anyMatch(other -> other.run() > ledger.run())) {
            return;
        }
        try {
            configured.abortJob(job, state);
        } finally {
            for (Ledger run : runs) {
                TakeBack.of(run, job.getConfiguration());
            }
            output.delete(Ledger.DIRECTORY);
        }
    }

    private void takeBackQuietly(Claim claim, JobContext job) {
        try {
            if (claim.isHeld()) {
                TakeBack.of(ledger, job.getConfiguration());
            }
        } catch (IOException e) {
            LOG.warn("Files of the failed job may remain in {}", output, e);
        }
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
