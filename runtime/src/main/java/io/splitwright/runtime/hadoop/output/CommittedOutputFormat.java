package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.format.compression.Codec;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.commit.Addition;
import io.splitwright.runtime.hadoop.commit.CheckingCommitter;
import io.splitwright.runtime.hadoop.commit.Claim;
import io.splitwright.runtime.hadoop.commit.Remains;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.runtime.hadoop.shuffle.Substitutes;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapred.InvalidJobConfException;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated output format. Its committer wraps the configured one. Engines use separate instances of
 * a format for the committer and for the writers, so those two meet only in the output directory.
 *
 * @param <K> the type of the keys
 * @param <V> the type of the records
 */
public abstract class CommittedOutputFormat<K, V> extends FileOutputFormat<K, V> {
    private @Nullable Attempt latest;

    /**
     * MultipleOutputs changes the base name in the configuration that the whole task shares, so it is noted at first
     * sight: LazyOutputFormat asks for its writer much later.
     */
    private record Attempt(TaskAttemptID id, Path output, CheckingCommitter committer, String baseName) {}

    @Override
    public void checkOutputSpecs(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        PathSettings.requireLiteral(conf, OUTDIR);
        Path path = getOutputPath(job);
        if (path == null) {
            throw new InvalidJobConfException("Output directory not set.");
        }
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), new Path[] {path}, conf);
        // Not Hadoop's own check: in the POSIX locale it looks for a local name that is not ASCII in the wrong place.
        Directory output = Stores.directory(path, conf);
        boolean exists;
        try {
            exists = output.has("");
        } catch (IOException e) {
            throw CheckingCommitter.cannotCreate(output, e);
        }
        if (!Addition.prepare(path, conf) && exists) {
            throw new FileAlreadyExistsException(
                    "Output directory " + output + " already exists" + Remains.adviceOnExisting(output));
        }
        PartFiles.codec(job);
        Claim.prepare(job);
        Substitutes.apply(conf);
    }

    @Override
    public final RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException {
        return getRecordWriter(context, "");
    }

    /**
     * A writer whose files go in a folder of the job's output, or in the output itself if {@code folder} is empty. They
     * commit with all others of the task, so the job's own output format may be another.
     */
    public abstract RecordWriter<K, V> getRecordWriter(TaskAttemptContext context, String folder) throws IOException;

    @Override
    public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
        return attempt(context).committer();
    }

    private synchronized Attempt attempt(TaskAttemptContext context) throws IOException {
        Path output = getOutputPath(context);
        if (output == null) {
            throw new IOException("The job has no output directory. Set one with FileOutputFormat.setOutputPath.");
        }
        TaskAttemptID id = context.getTaskAttemptID();
        if (latest == null || !latest.id().equals(id) || !latest.output().equals(output)) {
            latest = new Attempt(
                    id, output, CheckingCommitter.aroundConfigured(output, context), getOutputName(context));
        }
        return latest;
    }

    /** Starts on this task's part files, which are compressed as the job says, if they take a codec. */
    final PartFiles openPartFiles(TaskAttemptContext context, String folder, boolean takesCodec) throws IOException {
        Codec codec = takesCodec ? PartFiles.codec(context) : null;
        Attempt attempt = attempt(context);
        return new PartFiles(
                TaskFiles.open(attempt.committer(), context, false),
                folder,
                getUniqueFile(context, attempt.baseName(), ""),
                codec);
    }

    /** Starts on files that records name. A base name from MultipleOutputs is the directory that they go in. */
    final NamedFiles openNamedFiles(TaskAttemptContext context, String folder) throws IOException {
        Attempt attempt = attempt(context);
        String base = attempt.baseName();
        String prefix = (folder.isEmpty() ? "" : folder + "/")
                + (base.equals(PART) ? "" : base.endsWith("/") ? base : base + "/");
        return new NamedFiles(TaskFiles.open(attempt.committer(), context, true), prefix, context.getConfiguration());
    }
}
