package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.RejectedRecord;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Directory.Kind;
import io.splitwright.runtime.hadoop.fs.Gate;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import io.splitwright.runtime.hadoop.reject.RejectDirectory;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/**
 * Moves an {@link Addition}'s files in among the older ones. It first finds every name free and writes all of them in a
 * journal, from which any job can take them back. Deleting the journal commits.
 */
final class Merge {
    /** The task's number in the name of a part file, Hadoop's or ours, or of a file of rejected records. */
    static final Pattern TASK_NUMBER = Pattern.compile("(?<![^-/])[mr]-\\d{5,}+(?=[^/]*$)");

    private static final String SUCCESS = FileOutputCommitter.SUCCEEDED_FILE_NAME;
    private static final String NEW_FOLDER = "/";
    private static final String RETIRES = "//";

    /** Hidden, so that not even a shell's star names it. */
    private static final String RETIRED = RejectedRecord.DIRECTORY + "/.retried";

    private static final int CLASHES_NAMED = 5;

    private final Addition job;
    private final Directory output;
    private final Configuration conf;
    private final String journal;
    private final List<String> folders = new ArrayList<>();
    private final List<Move> files = new ArrayList<>();
    private final List<String> retired = new ArrayList<>();
    private final List<String> clashes = new ArrayList<>();

    /** From a path below the job's own directory to one below the output. */
    private record Move(String from, String to) {}

    /** What the job has under a name, and what the output has where that goes. */
    private record Meeting(String to, Kind own, Kind older) {}

    Merge(Addition job, Configuration conf) {
        this.job = job;
        this.output = job.output();
        this.conf = conf;
        journal = Turn.of(job.id()) + "/journal";
    }

    /**
     * @param exact the paths that look like part files' but that records have chosen, and so must stay
     * @param retried the output's files of rejected records that the job has read, and that no later one must
     */
    void run(Set<String> exact, List<String> retried) throws IOException {
        try (IoThreads threads = threads()) {
            plan(exact, threads);
            planRetiring(retried);
            writeJournal();
            for (String folder : folders) {
                if (folder.equals(RejectedRecord.DIRECTORY)) {
                    RejectDirectory.at(new Path(job.path(), folder), conf).makeDirectories("");
                } else {
                    output.makeDirectories(folder);
                }
            }
            for (String name : retired) {
                job.pulse().confirm();
                output.move(live(name), RETIRED + "/" + name);
            }
            // Whoever waits for the success marker must find all else.
            for (boolean last : List.of(false, true)) {
                List<Move> some = files.stream()
                        .filter(file -> file.to().equals(SUCCESS) == last)
                        .toList();
                threads.inOrder(some, this::move, (file, moved) -> {
                    if (!moved) {
                        throw clash(List.of(file.to()));
                    }
                });
            }
        }
        job.pulse().confirm();
        output.delete(journal);
    }

    private void planRetiring(List<String> retried) throws IOException {
        for (String name : retried) {
            if (!output.has(live(name)) || output.has(RETIRED + "/" + name)) {
                throw new IOException("Cannot add to " + output + ": another job has added the records of " + live(name)
                        + " already, so this one added nothing.");
            }
            retired.add(name);
        }
        if (!retired.isEmpty() && !output.has(RETIRED)) {
            folders.add(RETIRED);
        }
    }

    private static String live(String name) {
        return RejectedRecord.DIRECTORY + "/" + name;
    }

    private void plan(Set<String> exact, IoThreads threads) throws IOException {
        Set<String> fresh = new HashSet<>();
        List<String> level = List.of("");
        while (!level.isEmpty()) {
            List<String> names = new ArrayList<>();
            threads.inOrder(
                    level,
                    folder -> output.list(own(folder)),
                    (folder, entries) -> entries.stream()
                            .sorted()
                            .map(entry -> Directory.join(folder, entry))
                            .filter(name -> OutputNames.holdsData(List.of(name)) && !name.equals("._SUCCESS.crc"))
                            .forEach(names::add));
            Set<String> freshParents = Set.copyOf(fresh);
            fresh.clear();
            List<String> next = new ArrayList<>();
            threads.inOrder(names, name -> meet(name, exact, freshParents), (name, met) -> {
                if (met.own() == Kind.DIRECTORY && met.older() != Kind.FILE) {
                    next.add(name);
                    if (met.older() == Kind.ABSENT) {
                        fresh.add(name);
                        folders.add(name);
                    }
                } else if (met.older() == Kind.ABSENT) {
                    files.add(new Move(name, met.to()));
                } else if (!name.equals(SUCCESS)) {
                    clashes.add(met.to());
                }
            });
            level = next;
        }
        if (!clashes.isEmpty()) {
            throw clash(clashes);
        }
    }

    private Meeting meet(String name, Set<String> exact, Set<String> freshParents) throws IOException {
        Kind own = output.kind(own(name));
        String to = own == Kind.DIRECTORY || exact.contains(name)
                ? name
                : TASK_NUMBER.matcher(name).replaceFirst("$0-" + job.id());
        boolean isFree =
                !to.equals(name) || freshParents.contains(name.substring(0, Math.max(0, name.lastIndexOf('/'))));
        return new Meeting(to, own, isFree ? Kind.ABSENT : output.kind(to));
    }

    private IOException clash(List<String> names) {
        int more = names.size() - CLASHES_NAMED;
        return new FileAlreadyExistsException("Cannot add to " + output + ": it already holds \""
                + String.join("\", \"", names.subList(0, Math.min(names.size(), CLASHES_NAMED))) + "\""
                + (more > 0 ? " and " + more + " more of the job's names" : "") + ". A job that adds replaces no"
                + " file, so this one added nothing. Leave those records out, give them other paths, or delete the"
                + " older files.");
    }

    private void writeJournal() throws IOException {
        NameList names = new NameList(job.id());
        for (String folder : folders) {
            names.add(NEW_FOLDER);
            names.add(folder);
        }
        for (Move file : files) {
            names.add(file.from());
            names.add(file.to());
        }
        for (String name : retired) {
            names.add(RETIRES);
            names.add(name);
        }
        names.save(output, journal);
    }

    private boolean move(Move file) throws IOException {
        job.pulse().confirm();
        try {
            return output.moveIfFree(own(file.from()), file.to());
        } catch (IOException e) {
            throw new IOException("Cannot move \"" + file.to() + "\" into " + output + ": " + e, e);
        }
    }

    /** Undoes what the journal lists, if there is one. It may be cut short and run again. */
    void takeBack() throws IOException {
        if (!output.has(journal)) {
            return;
        }
        readJournal();
        try (IoThreads threads = threads()) {
            threads.inOrder(files, this::takeBack, (file, wasMoved) -> {});
        }
        for (String name : retired) {
            // An object store may have got as far as a copy.
            if (output.has(RETIRED + "/" + name) && !output.moveIfFree(RETIRED + "/" + name, live(name))) {
                output.delete(RETIRED + "/" + name);
            }
        }
        for (int i = folders.size() - 1; i >= 0; i--) {
            output.deleteIfEmpty(folders.get(i));
        }
        output.delete(journal);
    }

    private void readJournal() throws IOException {
        List<String> names = new ArrayList<>();
        try (InputStream in = output.open(journal)) {
            NameList.walk(in, job.id(), (name, writer) -> names.add(name));
        } catch (EOFException e) {
            return; // The job died while it wrote this, and so before its first move.
        }
        for (int i = 0; i < names.size(); i += 2) {
            if (names.get(i).equals(NEW_FOLDER)) {
                folders.add(names.get(i + 1));
            } else if (names.get(i).equals(RETIRES)) {
                retired.add(names.get(i + 1));
            } else {
                files.add(new Move(names.get(i), names.get(i + 1)));
            }
        }
    }

    /** A file that still lies in the job's directory was not moved, unless an object store had got as far as a copy. */
    private boolean takeBack(Move file) throws IOException {
        boolean wasMoved = output.kind(file.to()) == Kind.FILE && (!output.has(own(file.from())) || isCopied(file));
        if (wasMoved) {
            output.delete(file.to());
        }
        return wasMoved;
    }

    private boolean isCopied(Move file) throws IOException {
        try (InputStream original = output.open(own(file.from()));
                InputStream copy = output.open(file.to())) {
            byte[] block;
            do {
                block = original.readNBytes(1 << 16);
                if (!Arrays.equals(block, copy.readNBytes(1 << 16))) {
                    return false;
                }
            } while (block.length > 0);
            return true;
        }
    }

    private String own(String name) {
        return name.isEmpty() ? job.home() : job.home() + "/" + name;
    }

    /** Once the gate is shut, only the thread that shut it may change a file. */
    private IoThreads threads() {
        return IoThreads.forWriting(conf, output.isLocal() || Gate.isShut());
    }
}
