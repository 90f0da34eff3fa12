package io.splitwright.runtime.hadoop.input;

import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.Plan;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.plan.Pieces;
import io.splitwright.runtime.hadoop.plan.Planner;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;

/**
 * A {@code FileInputFormat} whose splits come from our planner.
 *
 * @param <K> the type of the keys
 * @param <V> the type of the records
 */
public abstract class PlannedInputFormat<K, V> extends FileInputFormat<K, V> implements Configurable {
    /** Where {@link #getSplits} says, in the job's configuration, what it has passed over. */
    public static final String PASSED_OVER = "splitwright.input.passed.over";

    private final InputPolicy policy;
    private @Nullable Configuration jobsOwn;

    protected PlannedInputFormat(InputPolicy policy) {
        this.policy = policy;
    }

    /**
     * Why {@code file} must stay whole, in words that can follow "because". It is asked only of a file that would
     * otherwise be cut, and must not read it.
     */
    protected Optional<String> whyNotCut(JobContext job, Path file) throws IOException {
        return Optional.empty();
    }

    /** The job's splits, with the reasons behind them. */
    public final Plan plan(JobContext job) throws IOException {
        PathSettings.requireNoVariable(job.getConfiguration(), INPUT_DIR);
        Plan plan;
        try {
            plan = Planner.plan(job, policy, file -> whyNotCut(job, file));
        } catch (InvalidInputException e) {
            InputDirectories.checkNamed(job);
            throw e;
        }
        InputDirectories.check(plan, job);
        return plan;
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        Plan plan = plan(job);
        boolean keepsRejects = planBadRecords(plan, job)
                && TaskRejects.DIRECTORY.find(new HadoopSettings(conf)).isEmpty();
        JobSafeguards.apply(conf, keepsRejects);
        if (jobsOwn != null && jobsOwn != conf) {
            JobSafeguards.apply(jobsOwn, keepsRejects);
        }
        conf.setLong(NUM_INPUT_FILES, plan.files());
        conf.set(PASSED_OVER, PassedOver.describe(plan.passedOver()));
        return plan.splits();
    }

    /** MultipleInputs plans with a copy of the job, but makes each format with the job's own configuration. */
    @Override
    public final void setConf(Configuration conf) {
        jobsOwn = conf;
    }

    @Override
    public final @Nullable Configuration getConf() {
        return jobsOwn;
    }

    /** Gives whether they are skipped. The policy is declared in the reader, which does nothing until initialised. */
    private boolean planBadRecords(Plan plan, JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        try (RecordReader<K, V> reader = createRecordReader(plan.splits().get(0), context)) {
            if (!(reader instanceof PieceRecordReader<K, V> ours
                    && ours.policy().skips())) {
                return false;
            }
            String name = ours.getClass().getName();
            boolean wholeFiles = policy.cutting() == InputPolicy.Cutting.WHOLE_FILES;
            TaskRejects.plan(ours.policy(), job, name, PlannedTasks.of(name, plan, wholeFiles, conf));
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while planning");
        }
    }

    /** The planned files. Final, because planning does not call it: set a path filter to leave files out. */
    @Override
    protected final List<FileStatus> listStatus(JobContext job) throws IOException {
        List<FileStatus> files = new ArrayList<>();
        for (InputSplit split : plan(job).splits()) {
            for (Piece piece : Pieces.of(split, job.getConfiguration())) {
                if (piece.startsFile()) {
                    files.add(new FileStatus(
                            piece.fileLength(), false, 0, 0, piece.modifiedAt(), new Path(piece.location())));
                }
            }
        }
        return files;
    }

    /** Final, because planning does not call it and an override would be ignored: see {@link #whyNotCut}. */
    @Override
    protected final boolean isSplitable(JobContext job, Path file) {
        try {
            return policy.cutting() == InputPolicy.Cutting.AUTO
                    && whyNotCut(job, file).isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
