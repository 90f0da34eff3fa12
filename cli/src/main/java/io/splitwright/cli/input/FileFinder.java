package io.splitwright.cli.input;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.Plan;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.ListedFile;
import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.format.plain.OpenStream;
import io.splitwright.runtime.format.plain.PlainCodecs;
import io.splitwright.runtime.format.plain.PlainInput;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.LocalDisk;
import io.splitwright.runtime.format.store.LocalStore;
import io.splitwright.runtime.format.store.OpenFile;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Store;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.runtime.hadoop.plan.PlannedSplit;
import io.splitwright.runtime.hadoop.plan.Planner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;

/** Finds the files that paths stand for, and opens them. Hadoop starts only for what the JDK cannot do. */
final class FileFinder implements InputStorage.Opener {
    private static final Store DISK =
            new LocalStore(LocalDisk.DEFAULT, new LocalStore.Traits(128 << 20, 0, true, bytes -> {}));
    private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");
    /** Only Hadoop has these codecs, or cuts them. */
    private static final Pattern HADOOPS = Pattern.compile("(?i)\\.(bz2|deflate|snappy|lz4)$");

    private final InputPolicy policy;
    private final StorageOptions options;
    private final boolean goesBack;
    /** By location, so that a file that is named twice is read once. */
    private final Map<String, Piece> files = new LinkedHashMap<>();

    private final Map<PassedOver, Long> passedOver = new EnumMap<>(PassedOver.class);
    private @Nullable OpenStream stream;
    private @Nullable Stores stores;

    FileFinder(InputPolicy policy, StorageOptions options, boolean goesBack) {
        this.policy = policy;
        this.options = options;
        this.goesBack = goesBack;
    }

    void addAll(List<String> paths) throws IOException {
        Set<String> named = Set.copyOf(paths);
        for (String path : paths) {
            if (isStray(path, named)) {
                passedOver.merge(PassedOver.UNDERSCORE, 1L, Long::sum);
            } else {
                add(path);
            }
        }
    }

    /** A shell's {@code out/*} names an output's mark of success and its rejected records, and means neither. */
    private static boolean isStray(String path, Set<String> named) {
        String sibling = path.replaceFirst("(^|/)_rejected$", "$1_SUCCESS")
                .replaceFirst("(^|/)_([^/]+)\\.rejected\\.jsonl$", "$1$2");
        return (!sibling.equals(path) && named.contains(sibling))
                || (named.size() > 1 && path.matches("(.*/)?_SUCCESS"));
    }

    private void add(String text) throws IOException {
        Optional<Path> local = options.local(text);
        if (local.isEmpty()
                || (Files.notExists(local.get()) && WILDCARD.matcher(text).find())) {
            addThroughHadoop(text);
            return;
        }
        Path path = local.get();
        UsageError.require(!Files.notExists(path), "There is no file or folder " + text + ".");
        UsageError.require(Files.isReadable(path), "There is no permission to read " + text + ".");
        if (text.equals("-") || !(Files.isRegularFile(path) || Files.isDirectory(path))) {
            UsageError.require(stream == null, "Only one input can be a pipe, and " + text + " is a second.");
            stream = new OpenStream(text.equals("-") ? System.in : Files.newInputStream(path), goesBack);
            add(OpenStream.PIECE);
            return;
        }
        Path absolute = path.toAbsolutePath();
        Entry entry = DISK.find(LocalDisk.DEFAULT.location(
                        absolute.equals(absolute.normalize()) ? absolute : path.toRealPath()))
                .orElseThrow(() -> new UsageError("There is no file or folder " + text + "."));
        if (entry.kind() == Entry.Kind.DIRECTORY) {
            addFolder(entry);
        } else {
            add(new ListedFile(entry, entry.parent().length()).piece(0, entry.length()));
        }
    }

    private void add(Piece file) {
        files.putIfAbsent(file.location(), file);
    }

    private void addFolder(Entry folder) throws IOException {
        Listing.Result listed = PlainInput.list(DISK, folder, policy, new PlainCodecs());
        listed.files().forEach(file -> add(file.piece(0, file.entry().length())));
        listed.passedOver().forEach((why, count) -> passedOver.merge(why, count, Long::sum));
    }

    private void addThroughHadoop(String text) throws IOException {
        Job job = Job.getInstance(options.configuration());
        FileInputFormat.setInputPaths(job, options.hadoopPath(text));
        Plan plan = Planner.plan(job, policy, file -> Optional.of("it is only listed"));
        plan.splits().stream()
                .flatMap(split -> ((PlannedSplit) split).pieces().stream())
                .sorted(Comparator.comparing(Piece::location))
                .forEach(this::add);
        plan.passedOver().forEach((why, count) -> passedOver.merge(why, count, Long::sum));
        stores = new Stores(options.configuration());
    }

    List<Piece> files() {
        return List.copyOf(files.values());
    }

    Map<PassedOver, Long> passedOver() {
        return passedOver;
    }

    Codecs codecs() {
        return stores != null
                        || options.settings().get("io.compression.codecs").isPresent()
                        || files.keySet().stream().anyMatch(HADOOPS.asPredicate())
                ? new HadoopCodecs(options.configuration())
                : new PlainCodecs();
    }

    @Override
    public OpenFile open(String location, long length, long start, long end) throws IOException {
        InputStorage.Opener opener =
                location.equals(OpenStream.PIECE.location()) ? stream : stores == null ? DISK : stores;
        return Objects.requireNonNull(opener).open(location, length, start, end);
    }
}
