package io.splitwright.runtime.reject;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.directory.Directory;
import io.splitwright.runtime.directory.Reasons;
import io.splitwright.runtime.setting.PathSettings;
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

    private static final String REDUCERS = "reducers";

    private final TaskAttemptContext context;
    private final String scope;
    private final @Nullable RejectFile file;
    private final @Nullable Census census;
    private @Nullable OutputStream lines;
    private @Nullable IOException failure;
    private String first = "";
    private long mostRecords;
    private long seen;
    private long bad;
    private long kept;
    private boolean closed;

    private BadRecords(TaskAttemptContext context, String scope, @Nullable RejectFile file, @Nullable Census census) {
        this.context = context;
        this.scope = scope;
        this.file = file;
        this.census = census;
    }

    /**
     * Starts on a task's records.
     *
     * @param context the context that a reader is initialised with, or a reducer's: only those know the committer
     * @param subject names the records that are judged together, such as those of one format
     * @param scope names the split or the reduce partition, in the same words for every attempt at it
     * @throws IOException if the policy skips and there is nowhere to keep the records
     */
    public static BadRecords open(BadRecordPolicy policy, TaskAttemptContext context, String subject, String scope)
            throws IOException {
        if (!policy.skips()) {
            return new BadRecords(context, scope, null, null);
        }
        RejectFile file = fileFor(context, scope);
        return new BadRecords(
                context,
                scope,
                file,
                Census.of(context, subject, share(policy, context)).orElse(null));
    }

    /** Starts on the records of a reducer. Their share is judged apart from that of the input's. */
    public static BadRecords openForReducer(BadRecordPolicy policy, TaskAttemptContext context) throws IOException {
        String partition = "reduce-" + context.getTaskAttemptID().getTaskID().getId();
        BadRecords records = open(policy, context, REDUCERS, partition);
        if (records.census != null) {
            records.census.expect(REDUCERS, context.getNumReduceTasks(), Long.MAX_VALUE);
        }
        return records;
    }

    /**
     * For planning a job that skips: refuses one whose tasks {@link #open} would refuse, obtains the tokens that they
     * need, and tells them of one another.
     */
    public static void plan(BadRecordPolicy policy, JobContext job, String subject, Census.Tasks tasks)
            throws IOException {
        Configuration conf = job.getConfiguration();
        PathSettings.requireLiteral(conf, DIRECTORY.name());
        RejectDirectory.UMASK.find(conf);
        Optional<Path> directory = DIRECTORY.find(conf);
        if (directory.isPresent()) {
            TokenCache.obtainTokensForNamenodes(job.getCredentials(), new Path[] {directory.get()}, conf);
        } else if (FileOutputFormat.getOutputPath(job) == null
                || NullOutputFormat.class.getName().equals(conf.get(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR))) {
            throw nowhereToKeep();
        }
        try {
            Census.begin(job, subject, share(policy, job), tasks);
        } catch (IOException e) {
            throw new IOException("Cannot keep the count of bad records: " + Reasons.of(e), e);
        }
    }

    private static BadShare share(BadRecordPolicy policy, JobContext job) {
        return new BadShare(MAX_SHARE.get(job.getConfiguration(), policy.maxShare()));
    }

    private static RejectFile fileFor(TaskAttemptContext context, String scope) throws IOException {
        Configuration conf = context.getConfiguration();
        Optional<Directory> named = RejectDirectory.named(conf);
        if (named.isPresent()) {
            return RejectFile.standalone(named.get(), context, scope);
        }
        if (context instanceof TaskInputOutputContext<?, ?, ?, ?> task
                && task.getOutputCommitter() instanceof PathOutputCommitter committer
                && committer.getWorkPath() != null) {
            Path directory = new Path(committer.getWorkPath(), RejectedRecord.DIRECTORY);
            return RejectFile.committed(RejectDirectory.at(directory, conf), context, scope);
        }
        throw nowhereToKeep();
    }

    private static IOException nowhereToKeep() {
        return new IOException("@OnBadRecord(SKIP) has nowhere to keep bad records: the tasks that read have no output"
                + " directory, as on Spark or with NullOutputFormat. Set " + DIRECTORY + " to a directory for them.");
    }

    public boolean skips() {
        return file != null;
    }

    /** Counts a record, good or bad. */
    public void countSeen() {
        seen++;
    }

    /**
     * Keeps a bad record and counts it, if the policy skips.
     *
     * @throws IOException if the policy is to fail, if storage was at fault, if the job can no longer pass, or if the
     *     record cannot be kept
     */
    public void reject(Origin origin, Throwable cause) throws IOException {
        requireSkippable(origin, cause);
        keep(origin, null, reasonOf(cause));
        countBad();
    }

    /** Throws what the task fails with, unless the record can be set aside. */
    public void requireSkippable(Origin origin, Throwable cause) throws IOException {
        Optional<StorageException> storage = StorageException.behind(cause);
        if (storage.isPresent()) {
            throw storage.get();
        }
        if (file == null) {
            throw new IOException(
                    "Bad record in " + describe(origin.place(), reasonOf(cause))
                            + " Mend the input, or declare @OnBadRecord(SKIP) to set such records aside and go on.",
                    cause);
        }
    }

    /** Writes a record's line, with the bytes of {@code given} in place of the origin's, if there is one. */
    public void keep(Origin origin, @Nullable GivenRecord given, String reason) throws IOException {
        if (closed || file == null) {
            throw new IOException("Too late to keep the bad record in " + describe(origin.place(), reason));
        }
        throwIfFailed();
        try {
            if (lines == null) {
                lines = new BufferedOutputStream(file.create());
                first = describe(origin.file() + " at offset " + origin.offset(), reason);
            }
            JsonLine.write(lines, origin, given, reason);
        } catch (IOException e) {
            failure = new IOException("Cannot keep the bad record in " + describe(origin.place(), reason) + " " + e, e);
            throw failure;
        }
        kept++;
        // A reader gives Hadoop no record, and so no sign of life, during a long run of bad ones.
        context.progress();
        Counter counter = context.getCounter(FormatCounter.RECORDS_REJECTED);
        if (counter != null) {
            counter.increment(1);
        }
    }

    /** Counts a record as bad. Fails only if the job would even with every other record good, whatever the cuts. */
    public void countBad() throws IOException {
        bad++;
        if (census == null || !census.share().isExceededBy(bad, seen)) {
            return;
        }
        if (mostRecords == 0) {
            mostRecords = census.mostRecords();
        }
        if (seen <= mostRecords && census.share().isExceededBy(bad, mostRecords)) {
            throw new IOException(tooMany(bad + " of the job's at most " + mostRecords, census.share(), first));
        }
    }

    static String tooMany(String counts, BadShare share, String example) {
        return counts + " records are bad, which is over the maxShare of " + share.max() + ". One is in " + example
                + " Check that the format fits the input, or raise maxShare in @OnBadRecord or with " + MAX_SHARE + ".";
    }

    /** Closes, after the task's last record. Throws if this is the job's last task and too many records are bad. */
    public void finish() throws IOException {
        close();
        if (census != null) {
            census.report(scope, bad, Math.max(seen, bad), first);
        }
    }

    @Override
    public void close() throws IOException {
        if (closed || file == null) {
            return;
        }
        closed = true;
        boolean published = false;
        try {
            throwIfFailed();
            if (lines != null) {
                publish(file, lines);
            }
            published = true;
        } finally {
            if (!published) {
                IOUtils.cleanupWithLogger(null, lines, file::discard);
            }
        }
    }

    private void throwIfFailed() throws IOException {
        if (failure != null) {
            throw new IOException(failure.getMessage(), failure);
        }
    }

    private void publish(RejectFile file, OutputStream lines) throws IOException {
        try {
            lines.close();
            file.publish(kept);
        } catch (IOException e) {
            throw new IOException("Cannot keep this task's " + kept + " bad records: " + e, e);
        }
    }

    private static String describe(String place, String reason) {
        return place + ": " + reason + (reason.endsWith(".") ? "" : ".");
    }

    /** Our own messages stand alone. Another's, such as {@code For input string: "x"}, may need its class. */
    public static String reasonOf(Throwable cause) {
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
