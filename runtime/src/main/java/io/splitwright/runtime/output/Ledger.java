package io.splitwright.runtime.output;

import io.splitwright.runtime.directory.Directory;
import io.splitwright.runtime.directory.Directory.Kind;
import io.splitwright.runtime.output.SavedNames.SavedList;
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
 * _splitwright/attempts/ATTEMPT/WRITER.open    a writer that has not been closed, or has failed
 * _splitwright/attempts/ATTEMPT/WRITER.names   the paths of one that has finished
 * _splitwright/tasks/TASK/                     the directory of the attempt that committed, renamed
 * </pre>
 */
record Ledger(Directory output) {
    static final String DIRECTORY = "_splitwright";

    private static final String ATTEMPTS = DIRECTORY + "/attempts";
    private static final String TASKS = DIRECTORY + "/tasks";
    private static final String HELD_FILES = DIRECTORY + "/output-held-files";
    private static final String OPEN = ".open";
    private static final String NAMES = ".names";
    private static final String REJECTS = "rejects";

    void begin(boolean outputHeldFiles) throws IOException {
        delete();
        if (outputHeldFiles) {
            output.makeDirectories(HELD_FILES);
        }
        resume();
    }

    /** After a restart of the job's master, recovered tasks keep their entries and the others replace theirs. */
    void resume() throws IOException {
        output.makeDirectories(TASKS);
    }

    /** False where the job's committer comes from another output format. */
    boolean isKept() throws IOException {
        return output.kind(DIRECTORY) == Kind.DIRECTORY;
    }

    boolean outputHeldFiles() throws IOException {
        return output.kind(HELD_FILES) != Kind.ABSENT;
    }

    /** Notes a new writer. Its attempt cannot commit until the entry is finished. */
    Entry open(TaskAttemptID attempt) throws IOException {
        String writer = directoryOf(attempt) + "/" + UUID.randomUUID();
        output.makeDirectories(writer + OPEN);
        return names -> {
            long length = names.size() == 0 ? 0 : names.save(output, writer + NAMES);
            output.delete(writer + OPEN);
            return length;
        };
    }

    /** One writer's part of the ledger. */
    interface Entry {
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
        output.makeDirectories(directory + "/" + attempt);
        if (hasRejects) {
            output.makeDirectories(directory + "/" + REJECTS);
        }
        output.makeDirectories(TASKS);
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
        List<String> tasks = output.list(TASKS).stream().sorted().toList();
        threads.inOrder(tasks, task -> output.list(TASKS + "/" + task), (task, entries) -> {
            for (String entry : entries) {
                if (entry.endsWith(NAMES)) {
                    lists.add(new SavedList(TASKS + "/" + task + "/" + entry, task));
                } else {
                    others.add(entry);
                }
            }
        });
        return new Committed(new SavedNames(output, lists, threads), others.contains(REJECTS));
    }

    void delete() throws IOException {
        output.delete(DIRECTORY);
    }

    private static String directoryOf(TaskAttemptID attempt) {
        return ATTEMPTS + "/" + attempt;
    }

    private static String taskOf(TaskAttemptID attempt) {
        return TASKS + "/" + attempt.getTaskID();
    }

    /** The paths of all committed tasks, and whether any of those has kept rejected records. */
    record Committed(Names names, boolean hasRejects) {}
}
