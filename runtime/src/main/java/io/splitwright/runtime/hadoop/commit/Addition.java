package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A job that adds files to its output. It runs and commits like any other, under any committer, but in a directory of
 * its own that readers pass over. Then it takes its {@link Turn} to {@link Merge} that into the output.
 *
 * <pre>
 * _splitwright-adding/ID/          the job's own directory
 * _splitwright-adding/ID.*         its {@link Pulse}
 * _splitwright/adding-ID/journal   only during its turn
 * </pre>
 */
public record Addition(Path path, Directory output, String id) {
    public static final Setting<Boolean> SETTING = Setting.ofBoolean("splitwright.output.add");

    static final String DIRECTORY = Ledger.DIRECTORY + "-adding";

    private static final Logger LOG = LoggerFactory.getLogger(Addition.class);
    private static final String ID = SETTING + ".id";
    private static final String OUTPUT = SETTING + ".output";
    private static final String MAKES_OUTPUT = SETTING + ".makes.output";
    private static final String CONFIGURED_FACTORY = SETTING + ".factory";
    private static final String FACTORY = PathOutputCommitterFactory.COMMITTER_FACTORY_CLASS;

    public static boolean isAskedFor(Configuration conf) throws IOException {
        try {
            return SETTING.get(new HadoopSettings(conf), false);
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** At submission: makes the job an adding one if it asks for that, and says whether it does. */
    public static boolean prepare(Path output, Configuration conf) throws IOException {
        conf.unset(OUTPUT);
        if (!isAskedFor(conf)) {
            return false;
        }
        settle(output, conf);
        conf.setBoolean(MAKES_OUTPUT, !Stores.directory(output, conf).has(""));
        conf.set(ID, newId());
        conf.set(OUTPUT, conf.get(FileOutputFormat.OUTDIR));
        if (!Redirection.class.getName().equals(conf.get(FACTORY))) {
            conf.set(CONFIGURED_FACTORY, conf.get(FACTORY, ""));
            conf.set(FACTORY, Redirection.class.getName());
        }
        return true;
    }

    /** Sorts by time, and is safe in any file's name. */
    private static String newId() {
        String random = UUID.randomUUID().toString();
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString().replaceAll("[-:]", "") + "-"
                + random.substring(random.lastIndexOf('-') + 1);
    }

    /** A configuration may be the copy of an earlier job's, so the id counts only for the output that it was made for. */
    static Optional<Addition> of(Path output, Configuration conf) throws IOException {
        return conf.get(OUTPUT, "").equals(conf.get(FileOutputFormat.OUTDIR))
                ? Optional.of(new Addition(output, Stores.directory(output, conf), conf.get(ID)))
                : Optional.empty();
    }

    /** Waits for a commit that is under way, and clears away what dead jobs have left. Only whole jobs' files remain. */
    public static void settle(Path path, Configuration conf) throws IOException {
        Addition visitor = new Addition(path, Stores.directory(path, conf), newId());
        Directory.Kind kind;
        try {
            kind = visitor.output.kind("");
        } catch (IOException e) {
            throw CheckingCommitter.cannotCreate(visitor.output, e);
        }
        if (kind == Directory.Kind.FILE) {
            throw new FileAlreadyExistsException(
                    "Cannot add to " + visitor.output + ": it is a file, not a directory.");
        }
        if (visitor.output.has(Ledger.DIRECTORY)) {
            Turn.requireNoLiveClaim(visitor.output);
            try {
                visitor.pulse().start();
                Turn.take(visitor, conf);
            } finally {
                visitor.end();
            }
        }
        visitor.sweep();
    }

    /** Deletes the directories of dead jobs, but not of one whose journal still needs it. */
    private void sweep() throws IOException {
        for (String entry : output.list(DIRECTORY)) {
            Addition other = sibling(entry.split("\\.", -1)[0]);
            try {
                if (!other.id.isEmpty() && other.pulse().declareDead() && !output.has(Turn.of(other.id))) {
                    other.end();
                }
            } catch (IOException e) {
                LOG.warn("{} of a dead job remains in {}: {}", other.home(), output, e.toString());
            }
        }
    }

    Addition sibling(String otherId) {
        return new Addition(path, output, otherId);
    }

    String home() {
        return DIRECTORY + "/" + id;
    }

    Path homePath() {
        return new Path(path, home());
    }

    Pulse pulse() {
        return new Pulse(output, DIRECTORY, id);
    }

    /** Once the job has committed in its own directory. See {@link Merge#run} for the names. */
    void publish(Set<String> exact, List<String> retried, Configuration conf) throws IOException {
        Turn.take(this, conf);
        if (!pulse().isThere() || !output.has(home())) {
            throw new IOException("The job's files have vanished from " + output + "/" + home() + ". Run it again.");
        }
        new Merge(this, conf).run(exact, retried);
    }

    /** Takes away all that the job has brought, unless it has committed. */
    void withdraw(Configuration conf) throws IOException {
        if (output.has(Turn.of(id))) {
            if (!pulse().isThere()) {
                return; // Another job has taken this one for dead, and may be reusing its names.
            }
            new Merge(this, conf).takeBack();
        }
        end();
        if (conf.getBoolean(MAKES_OUTPUT, false)) {
            output.deleteIfEmpty("");
        }
    }

    /** The last try to {@link #withdraw}. With the pulse gone, the next job finishes at once what this leaves. */
    void abandon(Configuration conf) throws IOException {
        try {
            withdraw(conf);
        } finally {
            pulse().erase();
        }
    }

    void end() throws IOException {
        pulse().stop();
        Turn.release(this);
        output.delete(home());
        pulse().erase();
        output.deleteIfEmpty(DIRECTORY);
    }

    /**
     * Gives the configured committer the job's own directory. It is a factory so that Hadoop's output formats, which ask
     * for a committer of their own under MultipleOutputs, write there too.
     */
    public static final class Redirection extends PathOutputCommitterFactory {
        @Override
        public PathOutputCommitter createOutputCommitter(Path output, TaskAttemptContext context) throws IOException {
            Configuration conf = new JobConf(context.getConfiguration());
            conf.set(FACTORY, conf.get(CONFIGURED_FACTORY, ""));
            boolean isJobs = output != null && output.equals(FileOutputFormat.getOutputPath(context));
            return createCommitter(
                    isJobs ? of(output, conf).map(Addition::homePath).orElse(output) : output,
                    new TaskAttemptContextImpl(conf, context.getTaskAttemptID()));
        }
    }
}
