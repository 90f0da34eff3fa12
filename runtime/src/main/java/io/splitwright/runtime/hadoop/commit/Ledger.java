package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Directory.Kind;
import io.splitwright.runtime.hadoop.commit.SavedNames.SavedList;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.mapreduce.TaskAttemptID;

/**
 * What a running job's writers have written, kept in the output directory. Writers say so themselves, because some
 * committers' work directories do not show their files.
 *
 * <pre>
 * _splitwright/lock, owners/, pulse.*             the {@link Claim}
 * _splitwright/RUN/running                        from the job's setup until it has committed
 * _splitwright/RUN/attempts/ATTEMPT/WRITER.open   a writer that has not been closed, or has failed
 * _splitwright/RUN/attempts/ATTEMPT/WRITER.names  the paths of one that has finished; .chosen.names if by records
 * _splitwright/RUN/tasks/TASK/                    the directory of the attempt that committed, renamed
 * _splitwright/RUN/before/NAME, committing        what the output held when the job began to commit
 * </pre>
 *
 * @param run the number of the job's master: one that restarts runs every task again, under the next number
 */
public record Ledger(Directory output, int run) {
    static final String DIRECTORY = Listing.JOB_MARK;

    private static final String RUNNING = "running";
    private static final String ATTEMPTS = "attempts";
    private static final String TASKS = "tasks";
    private static final String HELD_FILES = "output-held-files";
    private static final String BEFORE = "before";
    private static final String COMMITTING = "committing";
    private static final String OPEN = ".open";
    private static final String NAMES = ".names";
    private static final String CHOSEN_NAMES = ".chosen" + NAMES;
    private static final String REJECTS = "rejects";

    /** The ledgers in the output of all runs that have begun and not ended. */
    static List<Ledger> allRunning(Directory output) throws IOException {
        List<Ledger> running = new ArrayList<>();
        for (String run : runsIn(output)) {
            Ledger ledger = new Ledger(output, Integer.parseInt(run));
            if (ledger.isRunning()) {
                running.add(ledger);
            }
        }
        return running;
    }

    private static List<String> runsIn(Directory output) throws IOException {
        return output.list(DIRECTORY).stream()
                .filter(name -> name.matches("\\d{1,9}"))
                .toList();
    }

    void begin(boolean outputHeldFiles) throws IOException {
        for (String earlier : runsIn(output)) {
            output.delete(DIRECTORY + "/" + earlier);
        }
        if (outputHeldFiles) {
            output.makeDirectories(path(HELD_FILES));
        }
        output.makeDirectories(path(RUNNING));
    }

    /** False where the job's committer comes from another output format, and once anyone has cleaned up. */
    public boolean isRunning() throws IOException {
        return output.kind(path(RUNNING)) != Kind.ABSENT;
    }

    /** Notes what the output holds before the job's files are moved in. */
    void beginCommit() throws IOException {
        if (!outputHeldFiles()) {
            for (String name : output.list("")) {
                output.makeDirectories(path(BEFORE) + "/" + name);
            }
            output.makeDirectories(path(COMMITTING));
        }
    }

    /** What has come into the output since {@link #beginCommit}, also from writers that keep no list. */
    Set<String> movedIn() throws IOException {
        Set<String> names = new HashSet<>();
        if (output.has(path(COMMITTING))) {
            names.addAll(output.list(""));
            output.list(path(BEFORE)).forEach(names::remove);
        }
        return names;
    }

    /** From here on, no abort takes the job's files back. */
    void end() throws IOException {
        output.delete(path(RUNNING));
    }

    boolean outputHeldFiles() throws IOException {
        return output.kind(path(HELD_FILES)) != Kind.ABSENT;
    }

    /** Notes a new writer. Its attempt cannot commit until the entry is finished. */
    public Entry open(TaskAttemptID attempt, boolean namedByRecords) throws IOException {
        String writer = directoryOf(attempt) + "/" + UUID.randomUUID();
        output.makeDirectories(writer + OPEN);
        return names -> {
            long length = names.size() == 0 ? 0 : names.save(output, writer + (namedByRecords ? CHOSEN_NAMES : NAMES));
            output.delete(writer + OPEN);
            return length;
        };
    }

    /** One writer's part of the ledger. */
    public interface Entry {
        /** Declares the writer's files as complete, and gives the number of bytes that this took. */
        long finish(NameList names) throws IOException;
    }

    /** Whether this attempt has had a writer, or another attempt at its task has committed. */
    boolean knows(TaskAttemptID attempt) throws IOException {
        return output.kind(directoryOf(attempt)) != Kind.ABSENT || output.kind(taskOf(attempt)) != Kind.ABSENT;
    }

    /** Whether this very attempt has been entered as its task's, and has written nothing since. */
    boolean hasCommitted(TaskAttemptID attempt) throws IOException {
        return output.kind(directoryOf(attempt)) == Kind.ABSENT
                && output.kind(taskOf(attempt) + "/" + attempt) != Kind.ABSENT;
    }

    /** Makes this attempt's paths those of its task, and says whether it has any. */
    boolean commit(TaskAttemptID attempt, boolean hasRejects) throws IOException {
        String directory = directoryOf(attempt);
        List<String> entries = output.list(directory);
        if (entries.stream().anyMatch(entry -> entry.endsWith(OPEN))) {
            throw new IOException(attempt + " cannot commit: one of its record writers failed or was never closed, so"
                    + " its files may be incomplete. With MultipleOutputs, call its close() in the task's cleanup().");
        }
        // Files, since not every object store can rename an empty directory.
        for (String mark : hasRejects ? List.of(attempt.toString(), REJECTS) : List.of(attempt.toString())) {
            if (!entries.contains(mark)) {
                output.create(directory + "/" + mark).close();
            }
        }
        output.makeDirectories(path(TASKS));
        output.delete(taskOf(attempt));
        output.move(directory, taskOf(attempt));
        return entries.stream().anyMatch(entry -> entry.endsWith(NAMES));
    }

    void forget(TaskAttemptID attempt) throws IOException {
        output.delete(directoryOf(attempt));
    }

    Committed committed(IoThreads threads) throws IOException {
        List<SavedList> lists = new ArrayList<>();
        Set<String> others = new HashSet<>();
        List<String> tasks = output.list(path(TASKS)).stream().sorted().toList();
        threads.inOrder(tasks, task -> output.list(path(TASKS) + "/" + task), (task, entries) -> {
            for (String entry : entries) {
                if (entry.endsWith(NAMES)) {
                    lists.add(new SavedList(path(TASKS) + "/" + task + "/" + entry, task));
                } else {
                    others.add(entry);
                }
            }
        });
        List<SavedList> chosen = lists.stream()
                .filter(list -> list.file().endsWith(CHOSEN_NAMES))
                .toList();
        return new Committed(
                new SavedNames(output, lists, threads),
                new SavedNames(output, chosen, threads),
                others.contains(REJECTS));
    }

    private String path(String name) {
        return DIRECTORY + "/" + run + "/" + name;
    }

    private String directoryOf(TaskAttemptID attempt) {
        return path(ATTEMPTS) + "/" + attempt;
    }

    private String taskOf(TaskAttemptID attempt) {
        return path(TASKS) + "/" + attempt.getTaskID();
    }

    /** The paths of all committed tasks, those that records chose, and whether any task has kept rejected records. */
    record Committed(PathNames names, PathNames chosen, boolean hasRejects) {}
}
