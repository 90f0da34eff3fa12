package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.fs.Gate;
import io.splitwright.runtime.hadoop.reject.Census;
import io.splitwright.runtime.hadoop.reject.Retried;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The part of a {@link CheckingCommitter} that runs in the job's master: its setup, and its commit or abort. */
final class JobCommit {
    private static final Logger LOG = LoggerFactory.getLogger(JobCommit.class);

    private final CheckingCommitter committer;
    private final PathOutputCommitter configured;
    private final @Nullable Addition addition;
    private final Ledger ledger;
    private final Directory output;
    private final ExitCleanUp exitCleanUp = new ExitCleanUp();
    private volatile boolean refused;

    JobCommit(CheckingCommitter committer, @Nullable Addition addition) {
        this.committer = committer;
        this.addition = addition;
        configured = committer.configured();
        ledger = committer.ledger();
        output = ledger.output();
    }

    void setupJob(JobContext job) throws IOException {
        Claim claim = Claim.of(output, job);
        exitCleanUp.arm(job, () -> cleanUpOnExit(claim, job));
        try {
            Gate.pass(() -> begin(claim, job));
        } catch (FileAlreadyExistsException e) {
            refused = true;
            throw LocalFailures.note(job.getConfiguration(), e);
        } catch (IOException e) {
            throw LocalFailures.note(job.getConfiguration(), CheckingCommitter.cannotCreate(committer.output(), e));
        }
    }

    private void begin(Claim claim, JobContext job) throws IOException {
        if (!committer.movesEveryName()) {
            PathSettings.requireSpelledByLocale(committer.getOutputPath(), job.getConfiguration());
        }
        if (addition != null) {
            addition.pulse().start();
        } else if (Addition.isAskedFor(job.getConfiguration())) {
            throw new FileAlreadyExistsException(
                    "Cannot add to " + output + ": " + Addition.SETTING + " needs an engine"
                            + " that has the output format check the output, and that hands the tasks the same configuration.");
        }
        claim.requireFree();
        // S3A's directory committer may insist that the output does not exist. Others may delete what is in it.
        boolean setsUpFirst = OutputNames.isStaging(configured.getClass());
        if (setsUpFirst) {
            configured.setupJob(job);
        }
        claim.take();
        if (addition == null) {
            Claim.pulse(output).start();
        }
        boolean heldFiles = OutputNames.holdsData(output.list(""));
        if (!setsUpFirst) {
            configured.setupJob(job);
        }
        ledger.begin(heldFiles);
    }

    /** Leaves the output whole if the job has committed, and else as if the job had never started. */
    private void cleanUpOnExit(Claim claim, JobContext job) throws IOException {
        if (addition != null) {
            abortJob(job, JobStatus.State.KILLED);
        } else if (claim.isHeld()) {
            abortJob(job, JobStatus.State.KILLED);
            if (claim.isExclusive() && output.list("").isEmpty()) {
                output.delete("");
            }
        }
    }

    void commitJob(JobContext job) throws IOException {
        boolean committed = false;
        Claim claim = Claim.of(output, job);
        try {
            Census.judgeAll(job);
            CheckedNames names = CheckedNames.of(ledger, committer.output(), addition != null, job);
            // After the lists are read, so that it vouches for them too.
            if (!ledger.isRunning() || !claim.isHeld()) {
                throw new IOException("The job's " + Ledger.DIRECTORY + " directory has vanished from " + output
                        + ", and files of its tasks may have too." + CheckingCommitter.SHARED_OUTPUT);
            }
            if (committer.movesEveryName()) {
                ledger.beginCommit();
                configured.commitJob(job);
            } else {
                // Its moves cannot be stopped one by one.
                Gate.pass(() -> configured.commitJob(job));
                names.requireArrived(output, configured.getClass());
            }
            if (addition == null) {
                ledger.end();
            } else {
                addition.publish(names.likeParts(), Retried.files(job), job.getConfiguration());
            }
            committed = true;
        } catch (IOException e) {
            throw LocalFailures.note(job.getConfiguration(), e);
        } finally {
            if (!committed) {
                takeBackQuietly(claim, job);
            }
        }
        try {
            if (addition == null) {
                Claim.pulse(output).stop();
                output.delete(Ledger.DIRECTORY);
            } else {
                addition.end();
            }
        } catch (IOException e) {
            LOG.warn("The job is committed, but {} remains in {}", Ledger.DIRECTORY, committer.output(), e);
        }
        exitCleanUp.disarm();
    }

    /**
     * YARN's master calls this whenever it exits: also after a commit, when its successor is already running, and when
     * the output turned out to be another job's.
     */
    void abortJob(JobContext job, JobStatus.State state) throws IOException {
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
        Claim.pulse(output).stop();
        try {
            configured.abortJob(job, state);
        } finally {
            if (addition == null) {
                for (Ledger run : runs) {
                    TakeBack.of(run, job.getConfiguration());
                }
                output.delete(Ledger.DIRECTORY);
            } else {
                addition.abandon(job.getConfiguration());
            }
        }
    }

    private void takeBackQuietly(Claim claim, JobContext job) {
        try {
            if (addition != null) {
                addition.withdraw(job.getConfiguration());
            } else if (claim.isHeld()) {
                TakeBack.of(ledger, job.getConfiguration());
            }
        } catch (IOException e) {
            LOG.warn("Files of the failed job may remain in {}", committer.output(), e);
        }
    }
}
