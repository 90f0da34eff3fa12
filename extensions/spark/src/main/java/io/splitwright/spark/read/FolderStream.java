package io.splitwright.spark.read;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.hadoop.fs.Stores;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.Undeclared;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.connector.read.streaming.ReadLimit;
import org.apache.spark.sql.connector.read.streaming.SupportsTriggerAvailableNow;
import org.apache.spark.sql.execution.streaming.Offset;
import org.apache.spark.sql.execution.streaming.Source;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** A stream of the files that appear in a folder, each read once. Spark's own would list them its way, and lose some. */
public final class FolderStream implements Source, SupportsTriggerAvailableNow {
    private static final Setting<Long> MAX_FILES = Setting.ofLong("maxFilesPerTrigger", 1, Integer.MAX_VALUE);
    private static final Setting<Long> MAX_BYTES = Setting.ofSize("maxBytesPerTrigger");
    private static final Setting<Boolean> LATEST_FIRST = Setting.ofBoolean("latestFirst");

    private final SourceOptions options;
    private final Path path;
    private final StructType schema;
    private final Function<Relations.Parts, Dataset<Row>> frames;
    private final Relations relations;
    private final BatchLog log;
    private final long maxFiles;
    private final long maxBytes;
    private final Comparator<SourceFile> order;

    private List<SourceFile> listed = List.of();
    private boolean listsNoMore;

    /** {@code frames} makes the streaming DataFrame of a batch. */
    public FolderStream(
            SourceOptions options,
            Path path,
            StructType schema,
            Path checkpoint,
            Function<Relations.Parts, Dataset<Row>> frames)
            throws IOException {
        for (String name : List.of("cleanSource", "fileNameOnly", "maxFileAge")) {
            if (options.get(name).isPresent()) {
                throw new IllegalArgumentException("A stream of the data source splitwright has no option " + name
                        + ". It reads each path once, and leaves the file where it is.");
            }
        }
        Settings given = Settings.of(Stream.of(MAX_FILES, MAX_BYTES, LATEST_FIRST)
                .map(Setting::name)
                .collect(
                        Collectors.toMap(name -> name, name -> options.get(name).orElse(""))));
        this.options = options;
        this.path = path;
        this.schema = schema;
        this.frames = frames;
        this.relations = new Relations(options, schema);
        this.log = new BatchLog(Stores.directory(checkpoint, options.conf()));
        this.maxFiles = MAX_FILES.get(given, Long.MAX_VALUE);
        this.maxBytes = MAX_BYTES.get(given, Long.MAX_VALUE);
        Comparator<SourceFile> oldestFirst =
                Comparator.comparingLong(file -> file.whole().modifiedAt());
        this.order = LATEST_FIRST.get(given, false) ? oldestFirst.reversed() : oldestFirst;
    }

    @Override
    public StructType schema() {
        return schema;
    }

    @Override
    public synchronized void prepareForTriggerAvailableNow() {
        listed = list();
        listsNoMore = true;
    }

    @Override
    public ReadLimit getDefaultReadLimit() {
        return maxFiles == Long.MAX_VALUE && maxBytes == Long.MAX_VALUE
                ? ReadLimit.allAvailable()
                : ReadLimit.maxFiles((int) Math.min(maxFiles, Integer.MAX_VALUE));
    }

    @Override
    public synchronized @Nullable Offset latestOffset(
            org.apache.spark.sql.connector.read.streaming.@Nullable Offset start, ReadLimit limit) {
        listed = listsNoMore ? listed : list();
        boolean takesAll = limit.equals(ReadLimit.allAvailable());
        List<String> batch = new ArrayList<>();
        long bytes = 0;
        for (SourceFile file : listed.stream()
                .filter(each -> !log.has(each.location()))
                .sorted(order)
                .toList()) {
            bytes += file.whole().fileLength();
            if (!takesAll && !batch.isEmpty() && (batch.size() >= maxFiles || bytes > maxBytes)) {
                break;
            }
            batch.add(file.location());
        }
        if (!batch.isEmpty()) {
            Undeclared.run(() -> log.add(batch));
        }
        return log.last() < 0 ? null : new BatchNumber(log.last());
    }

    @Override
    public Option<Offset> getOffset() {
        return Option.apply(latestOffset(null, getDefaultReadLimit()));
    }

    @Override
    public synchronized Dataset<Row> getBatch(Option<Offset> start, Offset end) {
        Set<String> batch =
                log.between(start.isEmpty() ? -1 : Long.parseLong(start.get().json()), Long.parseLong(end.json()));
        List<SourceFile> known = listed;
        // After a restart Spark also asks for the last finished batch, whose files may be gone, but does not read it.
        return frames.apply(relations.ofBatch(path, () -> {
            List<SourceFile> files = among(known, batch);
            return files.size() == batch.size() ? files : requireAll(among(list(), batch), batch);
        }));
    }

    private static List<SourceFile> among(List<SourceFile> files, Set<String> batch) {
        return files.stream().filter(file -> batch.contains(file.location())).toList();
    }

    private List<SourceFile> requireAll(List<SourceFile> files, Set<String> batch) throws FileNotFoundException {
        Set<String> gone = new TreeSet<>(batch);
        files.forEach(file -> gone.remove(file.location()));
        if (!gone.isEmpty()
                && options.get("ignoreMissingFiles")
                        .filter(Boolean::parseBoolean)
                        .isEmpty()) {
            throw new FileNotFoundException(
                    "The stream had begun on " + gone.iterator().next()
                            + ", which is gone. Put it back or, to go on without it, set the option ignoreMissingFiles.");
        }
        return files;
    }

    private List<SourceFile> list() {
        return Undeclared.get(() -> relations.files.any(List.of(path)));
    }

    @Override
    public void stop() {}

    @Override
    public String toString() {
        return "splitwright[" + path + "]";
    }

    private static final class BatchNumber extends Offset {
        private final long number;

        BatchNumber(long number) {
            this.number = number;
        }

        @Override
        public String json() {
            return Long.toString(number);
        }
    }
}
