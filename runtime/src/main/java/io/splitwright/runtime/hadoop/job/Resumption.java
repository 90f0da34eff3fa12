package io.splitwright.runtime.hadoop.job;

import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Store;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.runtime.hadoop.job.SourceRecord.Made;
import io.splitwright.runtime.hadoop.output.NamedFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;

/**
 * Tells which input files are done. The {@link SourceRecord} is written before a job that adds, and names only results
 * that are absent then. As such a job replaces nothing, a result that is there later is that source's, however the job
 * or its driver ended.
 */
public final class Resumption {
    private final Configuration conf;
    private final Directory output;
    private final Store store;
    private final String root;
    private final SourceRecord record;
    private final Set<String> listed = new HashSet<>();
    /** The output's files, with their times, in the folders that were listed. */
    private final Map<String, Long> present = new HashMap<>();
    /** The results that remain of files which are read again. */
    private final Set<String> kept = new HashSet<>();

    private final List<String> refused = new ArrayList<>();
    private String options = "";
    private UnaryOperator<String> firstOf = UnaryOperator.identity();
    private int done;

    public Resumption(Path path, Configuration conf) throws IOException {
        this.conf = conf;
        FileSystem fs = path.getFileSystem(conf);
        output = Stores.directory(path, conf);
        store = Stores.of(fs, conf);
        root = Entry.child(fs.makeQualified(path).toString(), "");
        record = new SourceRecord(output);
    }

    /** The recorded sources that still have a result. */
    public List<String> sources() throws IOException {
        List<String> sources = new ArrayList<>();
        for (Map.Entry<String, Made> source : record.sources.entrySet()) {
            list(source.getValue().results());
            if (source.getValue().results().stream().anyMatch(present::containsKey)) {
                sources.add(source.getKey());
            }
        }
        return sources;
    }

    public int done() {
        return done;
    }

    /** A line for each file that is neither done nor can be made. */
    public List<String> refused() {
        return refused;
    }

    /** Leaves in {@code files} those that the job must read. It lists each folder of results once, and opens none. */
    public void select(
            PendingFiles files, String options, UnaryOperator<String> resultOf, UnaryOperator<String> firstOf)
            throws IOException {
        this.options = options.replaceAll("\\R", " ");
        this.firstOf = firstOf;
        List<Piece> inputs = files.outside(root);
        List<String> firsts =
                inputs.stream().map(Piece::relativePath).map(resultOf).toList();
        list(firsts);
        Map<String, List<String>> strays = settle(Set.copyOf(firsts));
        boolean isRecorded = record.options.isPresent();
        if (!record.sources.isEmpty() && !record.options.orElseThrow().equals(this.options)) {
            throw new IOException("The results in " + output + " were made with \"" + record.options.get()
                    + "\", not \"" + this.options + "\". Give the same options, or name another output.");
        }
        List<Piece> left = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            String first = firsts.get(i);
            if (mustRead(inputs.get(i), first, strays.getOrDefault(first, List.of()), isRecorded)) {
                left.add(inputs.get(i));
            }
        }
        files.keepOnly(left);
        NamedFiles.keep(kept, conf);
    }

    private boolean mustRead(Piece file, String first, List<String> further, boolean isRecorded) {
        Made made = record.sources.get(file.relativePath());
        List<String> results =
                made == null ? Stream.concat(Stream.of(first), further.stream()).toList() : made.results();
        List<String> there = results.stream().filter(present::containsKey).toList();
        boolean isWhole = there.size() == results.size();
        if (made == null && !there.isEmpty() && isRecorded) {
            return refuse(
                    file, "the name of its result is taken by a file that is not known to be made from it", there);
        } else if (made == null
                ? there.stream().anyMatch(result -> file.modifiedAt() > present.getOrDefault(result, 0L))
                : !made.isOf(file)) {
            return refuse(file, "it has changed since its result was made", there);
        } else if (!isWhole && !results.get(0).equals(first)) {
            return refuse(file, "some of its results are missing, and would now get other names", there);
        }
        record.sources.put(
                file.relativePath(),
                new Made(file.fileLength(), file.modifiedAt(), !isWhole, new ArrayList<>(results)));
        if (isWhole) {
            done++;
        } else {
            kept.addAll(there);
        }
        return !isWhole;
    }

    private boolean refuse(Piece file, String reason, List<String> inTheWay) {
        refused.add(Summary.printable(file.relativePath() + ": " + reason + "; to have it made, delete "
                + String.join(", ", inTheWay) + " from the output"));
        return false;
    }

    /** Records what a job has made, and forgets what is gone. Gives the further results of no source, by their first. */
    private Map<String, List<String>> settle(Set<String> firsts) throws IOException {
        record.sources.keySet().retainAll(new HashSet<>(sources()));
        Set<String> owned = new HashSet<>(firsts);
        record.sources.values().forEach(made -> owned.addAll(made.results()));
        Map<String, List<String>> strays = new HashMap<>();
        present.keySet().stream()
                .filter(name -> !owned.contains(name))
                .sorted()
                .forEach(name -> strays.computeIfAbsent(firstOf.apply(name), first -> new ArrayList<>())
                        .add(name));
        record.sources.replaceAll((source, made) -> {
            if (made.making()) {
                made.results().addAll(strays.getOrDefault(made.results().get(0), List.of()));
            }
            return new Made(made.size(), made.modifiedAt(), false, made.results());
        });
        return strays;
    }

    private void list(List<String> results) throws IOException {
        for (String result : results) {
            String folder = (root + result).substring(0, (root + result).lastIndexOf('/'));
            Optional<Entry> found = listed.add(folder) ? store.find(folder) : Optional.empty();
            if (found.isPresent() && found.get().kind() == Entry.Kind.DIRECTORY) {
                store.list(found.get()).stream()
                        .filter(entry -> entry.kind() == Entry.Kind.FILE)
                        .forEach(entry -> present.put(entry.location().substring(root.length()), entry.modifiedAt()));
            }
        }
    }

    /** Rewrites the part files in a folder that list a result which is gone, or which this job will list anew. */
    public <T> void dropStaleRows(String folder, RecordFormat<T> format, Function<T, String> resultOf)
            throws IOException {
        Replacement.finishIn(output, folder);
        for (String name : output.list(folder)) {
            if (!name.startsWith("part-")) {
                continue;
            }
            List<T> rows;
            try (Stream<T> all = format.read(output.open(folder + "/" + name))) {
                rows = new ArrayList<>(all.toList());
            } catch (UncheckedIOException e) {
                throw new IOException(
                        "Cannot read " + folder + "/" + name + " in " + output + ": " + e.getMessage(), e);
            }
            list(rows.stream().map(resultOf).toList());
            if (rows.removeIf(row -> !present.containsKey(resultOf.apply(row)) || kept.contains(resultOf.apply(row)))) {
                java.nio.file.Path draft =
                        Files.createTempDirectory("splitwright").resolve(name);
                try {
                    format.write(draft, rows);
                    Replacement.write(output, folder, name, Files.readAllBytes(draft));
                } finally {
                    FileUtil.fullyDelete(draft.toFile().getParentFile());
                }
            }
        }
    }

    /** Before a job that adds. An output that is absent has no older record to outdate. */
    public void begin() throws IOException {
        if (output.has("")) {
            record.save(options);
        }
    }

    /** After the job, even one that failed. */
    public void end() throws IOException {
        listed.clear();
        present.clear();
        settle(Set.of());
        record.save(options);
    }
}
