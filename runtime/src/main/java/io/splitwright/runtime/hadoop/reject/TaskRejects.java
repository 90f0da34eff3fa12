package io.splitwright.runtime.hadoop.reject;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.listing.RejectNames;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.BadShare;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Reasons;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.PathSettings;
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

/** Keeps the bad records of one reader or one reducer. No file is made until a record is rejected. */
public final class TaskRejects extends BadRecords implements Closeable {
    /** A directory for rejected records, in place of {@code _rejected/} in the job's output. */
    public static final Setting<Path> DIRECTORY = new Setting<>("splitwright.rejected.dir", Path::new);

    /** The group of {@link #UNDECODED}. */
    public static final String COUNTERS = "Splitwright input";

    /** Counts the bad records that no mapper saw, and that Hadoop's count of input records so lacks. */
    public static final String UNDECODED = "records not decoded";

    private static final String REDUCERS = "reducers";

    private final TaskAttemptContext context;
    private final String scope;
    private final @Nullable String step;
    private final @Nullable RejectFile file;
    private final @Nullable Census census;
    private @Nullable OutputStream lines;
    private @Nullable IOException failure;
    private @Nullable Origin above;
    private String first = "";
    private long mostRecords;

    private long bad;
    private long kept;
    private boolean closed;

    private TaskRejects(TaskAttemptContext context, String scope, @Nullable RejectFile file, @Nullable Census census) {
        super(file != null);
        this.context = context;
        this.scope = scope;
        Configuration conf = context.getConfiguration();
        this.step = conf.getBoolean(RejectNames.SEVERAL_STEPS, false) ? conf.get(RejectNames.STEP) : null;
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
    public static TaskRejects open(BadRecordPolicy policy, TaskAttemptContext context, String subject, String scope)
            throws IOException {
        if (!policy.skips()) {
            return new TaskRejects(context, scope, null, null);
        }
        RejectFile file = fileFor(context, scope);
        return new TaskRejects(
                context,
                scope,
                file,
                Census.of(context, subject, share(policy, context)).orElse(null));
    }

    /** Starts on the records of a reducer. Their share is judged apart from that of the input's. */
    public static TaskRejects openForReducer(BadRecordPolicy policy, TaskAttemptContext context) throws IOException {
        String partition = "reduce-" + context.getTaskAttemptID().getTaskID().getId();
        TaskRejects records = open(policy, context, REDUCERS, partition);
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
        RejectDirectory.UMASK.find(new HadoopSettings(conf));
        Optional<Path> directory = DIRECTORY.find(new HadoopSettings(conf));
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
        return new BadShare(MAX_SHARE.get(new HadoopSettings(job.getConfiguration()), policy.maxShare()));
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

    @Override
    public void startRetry(String location) throws IOException {
        super.startRetry(location);
        if (step != null) {
            Retried.requireOneTaker(location, step, context);
        }
        Retried.note(new Path(location), context);
    }

    @Override
    protected void skip(Origin origin, String reason) throws IOException {
        try {
            keep(origin, null, reason);
            Counter undecoded = context.getCounter(COUNTERS, UNDECODED);
            if (undecoded != null) {
                undecoded.increment(1);
            }
            countBad();
        } catch (IOException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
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
            JsonLine.write(lines, origin, above, given, reason, step);
            above = given == null ? origin : null;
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
        if (isRetrying()) {
            return;
        }
        bad++;
        if (census == null || !census.share().isExceededBy(bad, seen())) {
            return;
        }
        if (mostRecords == 0) {
            mostRecords = census.mostRecords();
        }
        if (seen() <= mostRecords && census.share().isExceededBy(bad, mostRecords)) {
            throw new IOException(tooMany(bad + " of the job's at most " + mostRecords, census.share(), first));
        }
    }

    /** Closes, after the task's last record. Throws if this is the job's last task and too many records are bad. */
    public void finish() throws IOException {
        close();
        if (census != null) {
            census.report(scope, bad, Math.max(seen(), bad), first);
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
}
