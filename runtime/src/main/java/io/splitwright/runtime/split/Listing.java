package io.splitwright.runtime.split;

import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.split.Entry.Kind;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Walks a job's input paths. */
final class Listing {
    private static final Logger LOG = LoggerFactory.getLogger(Listing.class);

    /** The files are sorted by location. The caller takes them out as it goes, which frees their memory. */
    record Result(Queue<ListedFile> files, Map<PassedOver, Long> passedOver) {}

    /** One input path's walk. {@code entered} holds the identities of its directories. */
    private record Walk(Directories directories, String base, Set<String> entered) {}

    private record Step(Walk walk, Entry entry) {}

    private final InputPolicy policy;
    private final Lister lister;
    private final Selection selection;
    private final Queue<Entry> directories = new ArrayDeque<>();
    // Links wait for all else, so that a file which is reached twice keeps its own name.
    private final Queue<Step> links = new ArrayDeque<>();

    private Listing(JobContext job, InputPolicy policy, Lister lister) {
        this.policy = policy;
        this.lister = lister;
        this.selection =
                new Selection(policy, FileInputFormat.getInputPathFilter(job), policy.suffixes(job.getConfiguration()));
    }

    static Result of(JobContext job, InputPolicy policy) throws IOException {
        Path[] inputs = FileInputFormat.getInputPaths(job);
        if (inputs.length == 0) {
            throw new IOException("The job has no input path. Give it one with FileInputFormat.addInputPath.");
        }
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), inputs, job.getConfiguration());
        try (Lister lister = new Lister(job.getConfiguration())) {
            return new Listing(job, policy, lister).list(job, inputs);
        }
    }

    private Result list(JobContext job, Path[] inputs) throws IOException {
        List<IOException> missing = new ArrayList<>();
        for (Path input : inputs) {
            FileSystem fs = input.getFileSystem(job.getConfiguration());
            Directories store = Directories.of(fs);
            InputPaths.Matches matches = new InputPaths(store, selection::admitsName)
                    .resolve(fs.makeQualified(input).toString());
            if (matches.entries().isEmpty()) {
                String problem = matches.named() ? "Input path does not exist: " : "Input pattern matches nothing: ";
                missing.add(new FileNotFoundException(problem + input));
            }
            start(new Walk(store, matches.base(), new HashSet<>()), matches);
        }
        if (!missing.isEmpty()) {
            throw new InvalidInputException(missing);
        }
        while (!links.isEmpty()) {
            Step link = links.remove();
            take(link.walk(), link.entry());
            listQueued(link.walk());
        }
        return result(inputs);
    }

    private void start(Walk walk, InputPaths.Matches matches) throws IOException {
        for (Entry match : matches.entries()) {
            if (!matches.named()) {
                if (match.kind() != Kind.DIRECTORY || selection.admitsPath(match)) {
                    reach(walk, match);
                }
            } else if (match.kind() == Kind.DIRECTORY) {
                walk.entered().add(match.identity());
                directories.add(match);
            } else {
                selection
                        .offer(match, InputPaths.below(walk.base()), true)
                        .ifPresent(why -> LOG.warn("Passed over {} because {}", match.location(), why.cause()));
            }
        }
        listQueued(walk);
    }

    private void listQueued(Walk walk) throws IOException {
        while (!directories.isEmpty()) {
            List<Entry> batch = new ArrayList<>();
            while (!directories.isEmpty() && batch.size() < lister.batchSize()) {
                batch.add(directories.remove());
            }
            for (List<Entry> entries : lister.list(walk.directories(), batch)) {
                entries.sort(Comparator.comparing(Entry::location));
                for (Entry entry : entries) {
                    if (entry.kind() != Kind.DIRECTORY || descends(entry)) {
                        reach(walk, entry);
                    }
                }
            }
        }
    }

    private boolean descends(Entry directory) {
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
        if (entry.kind() != Kind.DIRECTORY) {
            selection.offer(entry, InputPaths.below(walk.base()), false);
        } else if (!loopsBack(walk, entry) && walk.entered().add(entry.identity())) {
            directories.add(entry);
        } else {
            selection.passOver(PassedOver.REACHED_TWICE);
        }
    }

    /** A link to a directory above itself is a loop, even if that directory lies outside the input. */
    private static boolean loopsBack(Walk walk, Entry directory) throws IOException {
        if (!directory.link()) {
            return false;
        }
        String location = directory.location();
        return walk.directories()
                .find(location.substring(0, location.lastIndexOf('/') + 1))
                .filter(parent -> Entry.child(parent.identity(), "").startsWith(Entry.child(directory.identity(), "")))
                .isPresent();
    }

    private Result result(Path[] inputs) throws IOException {
        List<ListedFile> files = selection.files();
        Map<PassedOver, Long> passedOver = selection.passedOver();
        String others = passedOver.isEmpty() ? "" : " Passed over: " + PassedOver.describe(passedOver) + ".";
        if (files.isEmpty()) {
            String matching = policy.includes().isEmpty() ? "" : " that matches " + policy.includes();
            throw new InvalidInputException(List.of(new FileNotFoundException(
                    "There is no input file" + matching + " in " + List.of(inputs) + "." + others)));
        }
        LOG.info("Input files: {}.{}", files.size(), others);
        files.sort(Comparator.comparing(file -> file.entry().location()));
        selection.refuseTwins();
        return new Result(new ArrayDeque<>(files), passedOver);
    }
}
