package io.splitwright.runtime.format.listing;

import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.Entry.Kind;
import io.splitwright.runtime.format.store.Store;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks input paths, on any engine. */
public final class Listing {
    /** The directory that a job keeps in its output until it ends. */
    public static final String JOB_MARK = "_splitwright";

    /** What is wrong with a directory that has a {@link #JOB_MARK}, in words that can follow its name. */
    public static final String UNFINISHED = "holds the unfinished output of a job that has died or is still running";

    /** Starts a name in the {@link #JOB_MARK} while a job moves its files in among older ones. */
    public static final String ADDING_MARK = "adding-";

    /** As {@link #UNFINISHED}, for an {@link #ADDING_MARK}. */
    public static final String ADDED_TO = "is receiving the files of a job that adds to it";

    /** Has a file for each folder beside it that a job's {@code Output} has written. A dash may end the folder's name. */
    public static final String OUTPUT_MARKS = "_outputs";

    /**
     * What was found.
     *
     * @param files sorted by location. The caller takes them out as it goes, which frees their memory
     * @param named the files that were passed over although an input path names them
     * @param marked the listed directories that hold a {@link #JOB_MARK}
     */
    public record Result(
            Queue<ListedFile> files,
            Map<PassedOver, Long> passedOver,
            Map<String, PassedOver> named,
            List<String> marked) {}

    /** Lists some directories, perhaps at once. */
    public interface Batches {
        /** The entries of each directory, in the order of the directories. */
        List<List<Entry>> list(Store store, List<Entry> directories) throws IOException;
    }

    /** One input path's walk. {@code entered} holds the identities of its directories, {@code avoided} that of an output. */
    private record Walk(
            Store store,
            int relativeStart,
            Set<String> entered,
            @Nullable String avoided) {}

    private record Step(Walk walk, Entry entry) {}

    private final InputPolicy policy;
    private final Batches batches;
    private final int batchSize;
    private final Selection selection;
    private final Queue<Entry> directories = new ArrayDeque<>();
    private final Map<String, PassedOver> named = new LinkedHashMap<>();
    private final List<String> marked = new ArrayList<>();

    // Links wait for all else, so that a file which is reached twice keeps its own name.
    private final Queue<Step> links = new ArrayDeque<>();

    private @Nullable String output;

    /** Takes the engine's filter of locations, and how many directories it lists at a time. */
    public Listing(InputPolicy policy, Codecs codecs, Predicate<String> filter, Batches batches, int batchSize) {
        this.policy = policy;
        this.batches = batches;
        this.batchSize = batchSize;
        this.selection = new Selection(policy, filter, policy.suffixes(codecs));
    }

    /** Keeps a job from reading what it has added before. An input that lies within that output is still read. */
    public void avoidOutput(String identity) {
        output = Entry.child(identity, "");
    }

    /** Whether a directory that a wildcard matches counts. */
    public boolean admitsName(Entry directory) {
        return selection.admitsName(directory);
    }

    /**
     * Walks what one input path stands for.
     *
     * @param base the directory that relative paths start below
     * @param isNamed whether the path had no wildcard
     */
    public void add(Store store, String base, List<Entry> matches, boolean isNamed) throws IOException {
        Walk walk = new Walk(store, Entry.child(base, "").length(), new HashSet<>(), outputAvoidedFrom(store, base));
        for (Entry match : matches) {
            if (!isNamed) {
                if (match.kind() != Kind.DIRECTORY || selection.admitsPath(match)) {
                    reach(walk, match);
                }
            } else if (match.kind() == Kind.DIRECTORY) {
                walk.entered().add(match.identity());
                directories.add(match);
            } else {
                selection.offer(match, walk.relativeStart(), true).ifPresent(why -> named.put(match.location(), why));
            }
        }
        listQueued(walk);
    }

    private @Nullable String outputAvoidedFrom(Store store, String base) throws IOException {
        if (output == null) {
            return null;
        }
        String start = Entry.child(store.find(base).map(Entry::identity).orElse(base), "");
        if (start.equals(output)) {
            throw new IOException("The input is also the output, " + base
                    + ", so earlier results would be taken for new input. Name another folder for the output.");
        }
        return start.startsWith(output) ? null : output;
    }

    /** Follows the links, and gives the files. */
    public Result finish() throws IOException {
        while (!links.isEmpty()) {
            Step link = links.remove();
            take(link.walk(), link.entry());
            listQueued(link.walk());
        }
        selection.refuseTwins();

        List<ListedFile> files = selection.files();
        files.removeIf(this::isStrayReject);
        files.sort(Comparator.comparing(file -> file.entry().location()));
        return new Result(new ArrayDeque<>(files), selection.passedOver(), named, marked);
    }

    /** A shell's {@code out/*} names a job's {@code _SUCCESS} and its rejected records, and means neither. */
    private boolean isStrayReject(ListedFile file) {
        String location = file.entry().location();
        boolean isStray = RejectNames.isInFolder(location)
                && RejectNames.isInput(location, "")
                && named.containsKey(
                        location.substring(0, location.lastIndexOf(RejectNames.FOLDER + "/")) + "_SUCCESS");
        if (isStray) {
            selection.passOver(PassedOver.UNDERSCORE);
        }
        return isStray;
    }

    /** The message for an input that is the output of a job which has not finished. */
    public static String unfinished(String location, String fault) {
        if (fault.equals(ADDED_TO)) {
            return "The input " + location + " " + fault + ", and may hold only some of them. Read it when that job has"
                    + " ended. If it has died, the next job that adds there takes its files away.";
        }
        return "The input " + location + " " + fault
                + ", so records may be missing. Let the job finish, or delete the directory and"
                + " run the job again. To read it as it is, delete " + JOB_MARK + " in it.";
    }

    public static boolean isAddedTo(Directory output) throws IOException {
        return output.list(JOB_MARK).stream().anyMatch(name -> name.startsWith(ADDING_MARK));
    }

    /** The error for inputs in which no file was found. */
    public FileNotFoundException nothingIn(Object inputs) {
        String matching = policy.includes().isEmpty() ? "" : " that matches " + policy.includes();
        String others = selection.passedOver().isEmpty()
                ? ""
                : " Passed over: " + PassedOver.describe(selection.passedOver()) + ".";
        return new NoInputException(
                "There is no input file" + matching + " in " + inputs + "." + others,
                selection.passedOver().keySet());
    }

    private void listQueued(Walk walk) throws IOException {
        while (!directories.isEmpty()) {
            List<Entry> batch = new ArrayList<>();
            while (!directories.isEmpty() && batch.size() < batchSize) {
                batch.add(directories.remove());
            }
            for (List<Entry> entries : batches.list(walk.store(), batch)) {
                entries.sort(Comparator.comparing(Entry::location));
                Set<String> otherOutputs = otherOutputsAmong(walk, entries);
                for (Entry entry : entries) {
                    if (entry.kind() == Kind.DIRECTORY && otherOutputs.contains(entry.name())) {
                        selection.passOver(PassedOver.OTHER_OUTPUT);
                    } else if (entry.kind() != Kind.DIRECTORY || descends(walk, entry)) {
                        reach(walk, entry);
                    }
                }
            }
        }
    }

    private static Set<String> otherOutputsAmong(Walk walk, List<Entry> entries) throws IOException {
        Set<String> names = new HashSet<>();
        for (Entry entry : entries) {
            if (entry.kind() == Kind.DIRECTORY && entry.name().equals(OUTPUT_MARKS)) {
                walk.store().list(entry).stream()
                        // A folder of that name may also be anybody's own.
                        .filter(mark -> mark.kind() == Kind.FILE && mark.length() == 0)
                        .forEach(mark -> names.add(mark.name().split("-", -1)[0]));
            }
        }
        return names;
    }

    private boolean descends(Walk walk, Entry directory) throws IOException {
        if (directory.name().equals(JOB_MARK)) {
            String location = directory.parent().replaceFirst("(?<=[^:/])/$", "");
            Directory output = walk.store().directory(location, OptionalInt.empty());
            // If the mark has gone by now, files were still arriving when it was listed.
            if (isAddedTo(output) || !output.has(JOB_MARK)) {
                throw new IOException(unfinished(location, ADDED_TO));
            }
            marked.add(location);
        }
        if (!policy.recursive()) {
            selection.passOver(PassedOver.NOT_RECURSIVE);
            return false;
        }
        return selection.admitsName(directory) && selection.admitsPath(directory);
    }

    private void reach(Walk walk, Entry entry) throws IOException {
        if (entry.link()) {
            links.add(new Step(walk, entry));
        } else {
            take(walk, entry);
        }
    }

    private void take(Walk walk, Entry entry) throws IOException {
        if (walk.avoided() != null && Entry.child(entry.identity(), "").startsWith(walk.avoided())) {
            selection.passOver(PassedOver.OWN_OUTPUT);
        } else if (entry.kind() != Kind.DIRECTORY) {
            selection.offer(entry, walk.relativeStart(), false);
        } else if (!loopsBack(walk, entry) && walk.entered().add(entry.identity())) {
            directories.add(entry);
        } else {
            selection.passOver(PassedOver.REACHED_TWICE);
        }
    }

    /** A link to a directory above itself is a loop, even if that directory lies outside the input. */
    private static boolean loopsBack(Walk walk, Entry directory) throws IOException {
        return directory.link()
                && walk.store()
                        .find(directory.parent())
                        .filter(parent ->
                                Entry.child(parent.identity(), "").startsWith(Entry.child(directory.identity(), "")))
                        .isPresent();
    }
}
