package io.splitwright.runtime.hadoop.output;

import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.LocalFailures;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.ReadProgress;
import io.splitwright.runtime.hadoop.commit.CheckingCommitter;
import io.splitwright.runtime.hadoop.commit.ClashCheck;
import io.splitwright.runtime.hadoop.commit.Ledger;
import io.splitwright.runtime.hadoop.commit.NameList;
import io.splitwright.runtime.hadoop.commit.OpenMark;
import io.splitwright.runtime.hadoop.commit.OutputNames;
import io.splitwright.runtime.hadoop.commit.PeerCheck;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter;
import org.jspecify.annotations.Nullable;

/**
 * The account of one record writer: the paths that it has taken in the attempt's work directory, the bytes that it has
 * written, and whether it has failed. A failure is final, so code that catches one still cannot commit a damaged file.
 */
final class TaskFiles {
    private final CheckingCommitter committer;
    private final TaskAttemptContext context;
    private final Runnable progress;
    private final Directory work;
    private final OutputNames rules;
    private final String task;
    private final NameList names;
    private final ClashCheck clashes;
    private final Ledger.Entry entry;
    private @Nullable IOException failure;
    private long bytes;

    private TaskFiles(CheckingCommitter committer, TaskAttemptContext context, boolean namedByRecords)
            throws IOException {
        this.committer = committer;
        this.context = context;
        Configuration conf = context.getConfiguration();
        work = Stores.directory(committer.getWorkPath(), conf);
        task = context.getTaskAttemptID().getTaskID().toString();
        names = new NameList(task);
        clashes = new ClashCheck(names, committer.output().toString());
        progress = context::progress;
        ReadProgress.reportToUnlessKnown(progress);
        Ledger ledger = committer.ledger();
        boolean isOurCommit = ledger.isRunning();
        rules = new OutputNames(
                committer.configured().getClass(), isOurCommit && committer.movesEveryName(), namedByRecords, conf);
        if (isOurCommit) {
            entry = ledger.open(context.getTaskAttemptID(), namedByRecords);
        } else if (namedByRecords) {
            entry = OpenMark.around(new PeerCheck(committer.output(), context, clashes), work);
        } else {
            entry = OpenMark.around(partFile -> 0, work);
        }
    }

    static TaskFiles open(CheckingCommitter committer, TaskAttemptContext context, boolean namedByRecords)
            throws IOException {
        try {
            return new TaskFiles(committer, context, namedByRecords);
        } catch (IOException e) {
            throw LocalFailures.note(context.getConfiguration(), e);
        }
    }

    boolean isLocal() {
        return work.isLocal();
    }

    /** Takes a path for a file that is about to be written. A refused path leaves no trace; a clash is final. */
    void claim(String name) throws IOException {
        checkSound();
        String objection = rules.objection(name);
        if (objection != null) {
            throw refusal(name, objection);
        }
        try {
            clashes.add(name, task);
        } catch (IOException e) {
            throw fail(e);
        }
        names.add(name);
    }

    IOException refusal(String name, String objection) {
        return new IOException("Cannot write \"" + name + "\" in " + committer.output() + ": " + objection + ".");
    }

    /** Creates a claimed file, from any thread. Write to it from the task's, where Hadoop and Spark count bytes. */
    OutputStream create(String name) throws IOException {
        return new FilterOutputStream(work.create(name)) {
            @Override
            public void write(int b) throws IOException {
                out.write(b);
                bytes++;
            }

            @Override
            public void write(byte[] block, int offset, int length) throws IOException {
                // In slices: the JDK copies what it writes to a native buffer of the same size, and keeps that.
                for (int done = 0; done < length; ) {
                    int slice = Math.min(length - done, 256 << 10);
                    out.write(block, offset + done, slice);
                    done += slice;
                }
                bytes += length;
                progress.run();
            }
        };
    }

    /** Runs a step of writing a claimed file. If it fails, so does this writer, naming the file. */
    void attempt(String name, Step step) throws IOException {
        checkSound();
        try {
            step.run();
        } catch (IOException | RuntimeException | FSError e) {
            throw fail(name, e);
        }
    }

    /** Part of the writing of a file. */
    interface Step {
        void run() throws IOException;
    }

    IOException fail(String name, Throwable cause) {
        return fail(new IOException("Cannot write \"" + name + "\" in " + committer.output() + ": " + cause, cause));
    }

    IOException fail(IOException cause) {
        if (failure == null) {
            failure = LocalFailures.note(context.getConfiguration(), cause);
            return cause;
        }
        return new IOException(failure.getMessage(), failure);
    }

    void checkSound() throws IOException {
        if (failure != null) {
            throw fail(failure);
        }
    }

    /** Declares the files to the committer, once all of them are closed. */
    void finish(TaskAttemptContext closing) throws IOException {
        checkSound();
        long ledgerBytes;
        try {
            ledgerBytes = entry.finish(names);
        } catch (IOException e) {
            throw fail(e);
        }
        add(FormatCounter.FILES_WRITTEN, names.size());
        if (closing instanceof TaskInputOutputContext<?, ?, ?, ?> mapReduce) {
            boolean watched = isWatched(mapReduce);
            long missed = watched && !work.isLocal() ? 0 : bytes;
            long notData = watched && !committer.output().isLocal() ? ledgerBytes : 0;
            add(FileOutputFormatCounter.BYTES_WRITTEN, missed - notData);
        } else if (work.isLocal()) {
            addToLocalStatistics();
        }
    }

    /** Hadoop counts what a file system sees during calls to the job's own writer, unless that is a lazy one. */
    private boolean isWatched(TaskInputOutputContext<?, ?, ?, ?> task) {
        Class<?> format = task.getConfiguration().getClass(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, Object.class);
        return committer.equals(task.getOutputCommitter()) && FileOutputFormat.class.isAssignableFrom(format);
    }

    /** Spark's output metrics come from here. */
    @SuppressWarnings("deprecation") // What replaces it cannot be added to.
    private void addToLocalStatistics() {
        FileSystem.getStatistics("file", RawLocalFileSystem.class).incrementBytesWritten(bytes);
    }

    private void add(Enum<?> name, long amount) {
        Counter counter = context.getCounter(name);
        if (counter != null) {
            counter.increment(amount);
        }
    }
}
