package io.splitwright.runtime.mapreduce;

import io.splitwright.runtime.Plan;
import io.splitwright.runtime.reject.BadRecords;
import io.splitwright.runtime.split.InputPolicy;
import io.splitwright.runtime.split.Piece;
import io.splitwright.runtime.split.Planner;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/**
 * A {@code FileInputFormat} whose splits come from our planner.
 *
 * @param <K> the type of the keys
 * @param <V> the type of the records
 */
public abstract class PlannedInputFormat<K, V> extends FileInputFormat<K, V> {
    private final InputPolicy policy;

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
        return Planner.plan(job, policy, file -> whyNotCut(job, file));
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        Plan plan = plan(job);
        checkBadRecordPolicy(plan.splits().get(0), job);
        job.getConfiguration().setLong(NUM_INPUT_FILES, plan.files());
        return plan.splits();
    }

    /** The policy is declared once, in the reader, which does nothing until it is initialised. */
    private void checkBadRecordPolicy(InputSplit split, JobContext job) throws IOException {
        TaskAttemptContext context = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
        try (RecordReader<K, V> reader = createRecordReader(split, context)) {
            if (reader instanceof PieceRecordReader<K, V> ours) {
                BadRecords.checkJob(ours.policy(), job);
            }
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
            for (Piece piece : Piece.of(split, job.getConfiguration())) {
                if (piece.startsFile()) {
                    files.add(new FileStatus(piece.fileLength(), false, 0, 0, piece.modifiedAt(), piece.path()));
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
