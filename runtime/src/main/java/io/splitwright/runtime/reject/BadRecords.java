package io.splitwright.runtime.reject;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.directory.Directory;
import io.splitwright.runtime.setting.Setting;
import io.splitwright.runtime.storage.StorageException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;

/** Applies a {@link BadRecordPolicy} for one reader or one reducer. No file is made until a record is rejected. */
public final class BadRecords implements Closeable {
    /** A directory for rejected records, in place of {@code _rejected/} in the job's output. */
    public static final Setting<Path> DIRECTORY = new Setting<>("splitwright.rejected.dir", Path::new);

    /** Overrides {@code maxShare}. */
    public static final Setting<Double> MAX_SHARE = Setting.ofDouble("splitwright.rejected.max.share", 0, 1);

    /** So many bad records are skipped whatever their share, since a share says little about a few records. */
    private static final long ALWAYS_TOLERATED = 100;

    private final TaskAttemptContext context;
    private final @Nullable RejectFile file;
    private final double maxShare;
    private @Nullable OutputStream lines;
    private @Nullable IOException failure;
    private long seen;
    private long rejected;
    private boolean closed;

    private BadRecords(TaskAttemptContext context, @Nullable RejectFile file, double maxShare) {
        this.context = context;
        this.file = file;
        this.maxShare = maxShare;
    }

    /**
     * Starts on a task's records.
     *
     * @param context the context that a reader is initialised with, or a reducer's: only those know the committer
     * @param scope names the split or the reduce partition, in the same words for every attempt at it
     * @throws IOException if the policy skips and there is nowhere to keep the records
     */
    public static BadRecords open(BadRecordPolicy policy, TaskAttemptContext context, String scope) throws IOException {
        if (!policy.skips()) {
            return new BadRecords(context, null, 0);
        }
        return new BadRecords(
                context, fileFor(context, scope), MAX_SHARE.get(context.getConfiguration(), policy.maxShare()));
    }

    /** For planning: refuses a job whose tasks {@link #open} would refuse, and obtains the tokens that they need. */
    public static void checkJob(BadRecordPolicy policy, JobContext job) throws IOException {
        if (!policy.skips()) {
            return;
        }
        Configuration conf = job.getConfiguration();
        Optional<Path> directory = DIRECTORY.find(conf);
        if (directory.isPresent()) {
            TokenCache.obtainTokensForNamenodes(job.getCredentials(), new Path[] {directory.get()}, conf);
        } else if (FileOutputFormat.getOutputPath(job) == null
                || NullOutputFormat.class.getName().equals(conf.get(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR))) {
            throw nowhereToKeep();
        } else {
            // Under a stock committer, a restarted master would recover finished maps without their rejected records.
            conf.setBoolean(MRJobConfig.MR_AM_JOB_RECOVERY_ENABLE, false);
        }
    }

    private static RejectFile fileFor(TaskAttemptContext context, String scope) throws IOException {
        Configuration conf = context.getConfiguration();
        Optional<Path> directory = DIRECTORY.find(conf);
        if (directory.isPresent()) {
            return RejectFile.standalone(Directory.at(directory.get(), conf), context, scope);
        }
        if (context instanceof TaskInputOutputContext<?, ?, ?, ?> task
                && task.getOutputCommitter() instanceof PathOutputCommitter committer
                && committer.getWorkPath() != null) {
            return RejectFile.committed(Directory.at(committer.getWorkPath(), conf), context, scope);
        }
        throw nowhereToKeep();
    }

    private static IOException nowhereToKeep() {
        return new IOException("@OnBadRecord(SKIP) has nowhere to keep bad records: the tasks that read have no output"
                + " directory, as on Spark or with NullOutputFormat. Set " + DIRECTORY + " to a directory for them.");
    }

    /** Counts a record, good or bad. */
    public void countSeen() {
        seen++;
    }

    /**
     * Keeps a bad record, if the policy skips.
     *
     * @throws IOException if the policy is to fail, if storage was at fault, if too many records are bad, or if the record cannot be kept
     */
    public void reject(Origin origin, Throwable cause) throws IOException {
        Optional<StorageException> storage = StorageException.behind(cause);
        if (storage.isPresent()) {
            throw storage.get();
        }
        String reason = reasonOf(cause);
        if (file == null) {
            throw new IOException(
                    "Bad record in " + describe(origin, reason)
                            + " Mend the input, or declare @OnBadRecord(SKIP) to set such records aside and go on.",
                    cause);
        }
        if (closed) {
            throw new IOException("Too late to keep the bad record in " + describe(origin, reason), cause);
        }
        keep(file, origin, reason);
        long records = Math.max(seen, rejected);
        if (rejected > ALWAYS_TOLERATED && (double) rejected / records > maxShare) {
            throw new IOException(
                    rejected + " of this task's first " + records + " records are bad, which is over the maxShare of "
                            + maxShare + ". The last is in " + describe(origin, reason)
                            + " Check that the format fits the input, or raise maxShare in @OnBadRecord or with "
                            + MAX_SHARE + ".",
                    cause);
        }
    }

    private void keep(RejectFile file, Origin origin, String reason) throws IOException {
        if (failure != null) {
            throw new IOException(failure.getMessage(), failure);
        }
        try {
            if (lines == null) {
                lines = new BufferedOutputStream(file.create());
            }
            JsonLine.write(lines, origin, reason);
        } catch (IOException e) {
            failure = new IOException("Cannot keep the bad record in " + describe(origin, reason) + " " + e, e);
            throw failure;
        }
        rejected++;
        Counter counter = context.getCounter(FormatCounter.RECORDS_REJECTED);
        if (counter != null) {
            counter.increment(1);
        }
    }

    /** Spark only logs what a reader's {@code close} throws, so a reader also calls this when its input ends. */
    @Override
    public void close() throws IOException {
        if (closed || file == null) {
            return;
        }
        closed = true;
        boolean published = false;
        try {
            if (failure != null) {
                throw new IOException(failure.getMessage(), failure);
            }
            if (lines != null) {
                finish(file, lines);
            }
            published = true;
        } finally {
            if (!published) {
                IOUtils.cleanupWithLogger(null, lines, file::discard);
            }
        }
    }

    private void finish(RejectFile file, OutputStream lines) throws IOException {
        try {
            lines.close();
            file.publish(rejected);
        } catch (IOException e) {
            throw new IOException("Cannot keep this task's " + rejected + " bad records: " + e, e);
        }
    }

    private static String describe(Origin origin, String reason) {
        return origin.place() + ": " + reason + (reason.endsWith(".") ? "" : ".");
    }

    /** Our own messages stand alone. Another's, such as {@code For input string: "x"}, may need its class. */
    private static String reasonOf(Throwable cause) {
        String message = cause.getMessage();
        if (message == null) {
            return cause.getClass().getSimpleName();
        }
        boolean standsAlone = cause instanceof BadRecordException
                || cause.getClass() == IOException.class
                || cause.getClass() == IllegalArgumentException.class;
        return standsAlone ? message : cause.getClass().getSimpleName() + ": " + message;
    }
}
